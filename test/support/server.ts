import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** Starts the real `fieldbook serve` on loopback, on a free port unless the arguments name one. */
export async function startServer(...args: string[]) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(process.execPath, ['lib/cli/main.js', 'serve', ...port, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error('fieldbook serve printed no address. Has "npm run build" run?');
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url, port: new URL(url).port, pid: child.pid, stop };
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
