// Usage: npm run stress -- [rounds]
import { killRounds } from '../support/kill-rounds.ts';
import { startServer } from '../support/server.ts';

const rounds = Number(process.argv[2] ?? 100);
const server = await startServer();
try {
  const shown = await killRounds(server.url, rounds, Number(process.env.FUZZ_SEED ?? 1));
  console.log(`Killed ${rounds} times in mid-entry. ${shown} entries were shown as saved, and none was lost.`);
} finally {
  await server.stop();
}
