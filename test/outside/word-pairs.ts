// Prints the clue checker's figures on pairs that it was not built from, and fails if they miss the targets.
import { readFileSync } from 'node:fs';
import { FALSE_SEAMS, TRUE_SEAMS } from '../../src/build/word-data-rulings.ts';
import { outsideFile } from '../support/outside.ts';
import { judge, TARGETS } from '../support/word-pairs.ts';

const pairs = JSON.parse(readFileSync(outsideFile('word-pairs.json'), 'utf8'));
const { kinds, related, others, wrong } = await judge(pairs);

const line = (name, { flagged, of }) =>
  `${name.padEnd(24)}${String(flagged).padStart(4)} of ${String(of).padEnd(4)}${((100 * flagged) / of).toFixed(1).padStart(6)}%`;
console.log('Word pairs flagged by checkClue');
for (const [kind, tally] of kinds) console.log(line(`  ${kind}`, tally));
console.log(`${line('Related', related)}  (at least ${100 * TARGETS.related}%)`);
console.log(`${line('Others', others)}  (at most ${100 * TARGETS.others}%)`);
if (process.argv.includes('--wrong')) console.log(wrong.join('\n'));

const ruled = pairs
  .flatMap(({ board, clue }) => [board, clue])
  .filter((word) => FALSE_SEAMS.has(word) || TRUE_SEAMS.has(word));
const faults = [
  related.flagged < TARGETS.related * related.of && 'Too few related pairs are flagged.',
  others.flagged > TARGETS.others * others.of && 'Too many other pairs are flagged.',
  ruled.length > 0 && `The word data has rulings on words of the test pairs: ${ruled.join(', ')}.`,
].filter(Boolean);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
