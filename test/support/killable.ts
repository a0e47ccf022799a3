import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import { browserPath, QUIET_FLAGS } from './browser.ts';

/** A browser on a profile on disk. `kill` ends all of its processes at once, with no chance to tidy up. */
export async function launchKillable(profile: string) {
  const flags = ['--headless', '--remote-debugging-port=0', '--password-store=basic', `--user-data-dir=${profile}`];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const child = spawn(browserPath(), [...QUIET_FLAGS, ...flags], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let endpoint: string;
  for await (const line of createInterface(child.stderr)) if ((endpoint = /ws:\S+/.exec(line)?.[0])) break;
  child.stderr.resume();
  const browser = await chromium.connectOverCDP(endpoint);
  const page = await browser.contexts()[0].newPage();
  await page.addInitScript('window.__name = (named) => named');
  const kill = async () => {
    if (process.platform === 'win32') spawn('taskkill', ['/f', '/t', '/pid', String(child.pid)]);
    else process.kill(-child.pid, 'SIGKILL');
    await exited;
  };
  return { page, kill };
}
