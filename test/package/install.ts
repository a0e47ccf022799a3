// Installs Fieldbook outside the checkout, from `npm pack` and from the last commit by git URL, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { catalogue } from '../../src/games/catalogue.ts';
import { launchOptions } from '../support/browser.ts';
import { startLandmarks, tap, water } from '../support/screen.ts';
import { share } from '../support/sharing.ts';

const CONSUMER = `
import { replay, type Game } from 'fieldbook/play';
import { checkClue } from 'fieldbook/games/landmarks';
import { rankFor } from 'fieldbook/games/landis';
${catalogue.map(({ id }, index) => `import { game as game${index} } from 'fieldbook/games/${id}';`).join('\n')}
const games: Pick<Game, 'id'>[] = [${catalogue.map((_, index) => `game${index}`).join(', ')}];
// @ts-expect-error This passes only if the types arrived.
export const wrong = () => rankFor('many');
console.log(games.map(({ id }) => id).join(), replay(game0, []).ok, typeof checkClue);
`;

const scratch = mkdtempSync(join(tmpdir(), 'fieldbook-'));
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function check(name: string, source: string) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private": true, "type": "module"}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  const held = readdirSync(join(folder, 'node_modules/fieldbook')).filter((item) => item !== 'node_modules');
  assert.deepEqual(held.sort(), ['LICENSE', 'NOTICES.md', 'README.md', 'dist', 'lib', 'package.json']);

  writeFileSync(join(folder, 'use.ts'), CONSUMER);
  run(
    folder,
    process.execPath,
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'use.ts',
  );
  assert.equal(
    run(folder, process.execPath, 'use.js').trim(),
    `${catalogue.map(({ id }) => id).join()} false function`,
  );
  const command = join(folder, 'node_modules/.bin/fieldbook');
  for (const file of readdirSync('test/samples/foreign'))
    assert.match(run(folder, command, 'convert', resolve('test/samples/foreign', file), '--to', 'csv'), /Zoë/);

  const server = spawn(command, ['serve', '--port', '0'], { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await startLandmarks(page, ['Ana', 'Ben'], /http:\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    await tap(page, 'Trap');
    await water(page, 5, 6);
    await share(page);
    await page.getByText('1 phone').waitFor();
  } finally {
    await browser.close();
    server.kill();
  }
  console.log(
    `Installed from ${name}: the exports load with their types, convert reads, and serve serves the app and the relay.`,
  );
}

try {
  run('.', 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
  await check('pack', join(scratch, readdirSync(scratch)[0]));
  await check('git', `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
