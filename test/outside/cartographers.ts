import { readFileSync } from 'node:fs';
import { scoreCard } from '../../src/games/cartographers/index.ts';
import { outsideFile } from '../support/outside.ts';

const cases = JSON.parse(readFileSync(outsideFile('cartographers-cases.json'), 'utf8'));
const wrong = cases.filter((board) => scoreCard(board.card, board).stars !== board.expected);

for (const board of wrong) {
  console.error(`${board.card} (${board.source}): ${scoreCard(board.card, board).stars}, not ${board.expected}`);
  console.error(board.grid.join('\n'));
}
console.log(`Cartographers: ${cases.length - wrong.length} of ${cases.length} boards score as expected.`);
if (wrong.length > 0 || cases.length === 0) process.exitCode = 1;
