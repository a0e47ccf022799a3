import fc from 'fast-check';
import { CARD_FACTS, CARDS, STACKS } from '../../../src/games/cartographers/cards.ts';
import { scoreCard } from '../../../src/games/cartographers/index.ts';
import { drawings } from '../../rules/cartographers/boards.ts';

const boards = fc.sample(drawings, { seed: 1, numRuns: 200 });
const ROUNDS = 10;

/** Processor time, which a busy machine disturbs less than the clock. */
function millisecondsFor(cards) {
  const run = () => boards.forEach((board) => cards.forEach((card) => scoreCard(card, board)));
  run();
  const start = process.cpuUsage();
  for (let round = 0; round < ROUNDS; round++) run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / ROUNDS / boards.length;
}

const costs = new Map(CARDS.map((card) => [card, millisecondsFor([card])]));
const slowest = STACKS.map(
  (stack) => CARDS.filter((card) => CARD_FACTS[card].stack === stack).sort((a, b) => costs.get(b) - costs.get(a))[0],
);
const mean = (4 * [...costs.values()].reduce((a, b) => a + b)) / CARDS.length;

console.log(`Cartographers, scoring four cards (target 1 ms), over ${boards.length} random boards:`);
console.log(`  the average four: ${mean.toFixed(3)} ms`);
console.log(`  the slowest of each stack (${slowest.join(', ')}): ${millisecondsFor(slowest).toFixed(3)} ms`);
