import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { freePort } from './server.ts';

/** A real Redis on loopback, which keeps nothing. */
export async function startRedis(port?: number) {
  port ??= await freePort();
  const child = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(child, 'spawn').catch(() =>
    Promise.reject(new Error('This needs redis-server on PATH: "sudo apt-get install redis-server".')),
  );
  const exited = once(child, 'exit');
  for await (const line of createInterface(child.stdout)) if (line.includes('Ready to accept')) break;
  child.stdout.resume();
  return { url: `redis://127.0.0.1:${port}`, port, stop: () => (child.kill(), exited) };
}
