// Runs every property test for longer, on a new seed. Usage: npm run fuzz -- [runs] [seed]
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

const [FUZZ_RUNS = '3000', FUZZ_SEED = String(randomInt(2 ** 31))] = process.argv.slice(2);
console.log(`${FUZZ_RUNS} runs of each property, with the seed ${FUZZ_SEED}`);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', 'test/rules', '--testTimeout=3600000'];
process.exitCode =
  spawnSync(process.execPath, vitest, { stdio: 'inherit', env: { ...process.env, FUZZ_RUNS, FUZZ_SEED } }).status ?? 1;
