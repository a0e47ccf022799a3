// One whole journey in Firefox and in WebKit. Usage: npm run test:browsers -- [firefox] [webkit]
// Needs Debian's firefox-esr, webkit2gtk-driver and xvfb. Screenshots go to test-results/browsers/.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { catalogue } from '../../src/games/catalogue.ts';
import { startServer } from '../support/server.ts';
import * as drivers from './drivers.ts';

/** Runs in the page: the last visible element of this kind whose name begins so, through every shadow root. */
const FIND = `((selector, name) => {
  const roots = [document], found = [];
  for (const root of roots) for (const element of root.querySelectorAll('*')) {
    if (element.shadowRoot) roots.push(element.shadowRoot);
    const label = (element.getAttribute('aria-label') ?? element.textContent).replace(/\\s+/g, ' ').trim();
    if (element.matches(selector) && label.startsWith(name) && element.getClientRects().length > 0) found.push(element);
  }
  return found.at(-1);
})`;

async function journey(browser, server, picture) {
  async function until(code: string, what: string) {
    for (const last = Date.now() + 60_000; Date.now() < last; await sleep(100)) {
      const value = await browser.run(code);
      if (value) return value;
    }
    await picture('failure');
    throw new Error(`${browser.name}: ${what} never came.`);
  }
  const find = (selector: string, name: string) => `${FIND}(${JSON.stringify(selector)}, ${JSON.stringify(name)})`;
  const see = (name: string, selector = '*') => until(`!!${find(selector, name)}`, name);
  const withElement = async (selector: string, name: string, code: string) => (
    await see(name, selector),
    browser.run(`((element) => { ${code} })(${find(selector, name)})`)
  );
  async function tap(...names: string[]) {
    for (const name of names) {
      await withElement('a, button:enabled', name, `element.scrollIntoView({ block: 'nearest' })`);
      // A sheet slides in.
      await sleep(400);
      const [x, y] = await withElement(
        'a, button:enabled',
        name,
        'const { x, y, width, height } = element.getBoundingClientRect(); return [x + width / 2, y + height / 2]',
      );
      await browser.click(Math.round(x), Math.round(y));
    }
  }
  const open = (path: string) => browser.run(`void (location.hash = '#/${path}')`);

  await browser.go(server.url);
  await see('Start a play');
  await picture('home');
  await tap('Landmarks');
  await withElement('input', 'Add a player', `element.value = 'Ana, Ben'; element.dispatchEvent(new Event('input'))`);
  await tap('Start', 'Trap', 'Treasure', 'Nothing', 'Undo');
  await see('4 tiles left, water limit 6');
  await see('Saved');
  await browser.reload();
  await tap('More', 'Share with the table');
  await see('Connected.');
  await picture('share');
  await tap('Close', 'Exit', 'Export');
  await browser.run(
    `void (window.files = [], URL.createObjectURL = (file) => (files.push(file), 'blob:'), HTMLAnchorElement.prototype.click = () => {})`,
  );
  await tap('CSV', 'Picture');
  await until(`files.map(({ type, size }) => size > 200 && type).join() === 'text/csv,image/png'`, 'The two exports');
  await tap('Close');
  await picture('result');

  await open('import');
  await see('Choose a file');
  const file = JSON.stringify(readFileSync('test/samples/foreign/bgg.xml', 'utf8'));
  await withElement(
    'input[type=file]',
    '',
    `const files = new DataTransfer(); files.items.add(new File([${file}], 'plays.xml')); element.files = files.files; element.dispatchEvent(new Event('change'))`,
  );
  await tap('Import 2 plays', 'See the plays');
  await see('3 plays');
  await tap('Statistics');
  await see('Most played');
  await picture('statistics');

  await open('settings');
  await see('Ready to work offline');
  await server.stop();
  await browser.reload();
  for (const { id } of catalogue) {
    await open('');
    await see('Start a play');
    await open(`sample/${id}`);
    await see('A sample');
    await picture(id);
    await tap('Undo');
    await see('Undone');
  }
}

mkdirSync('test-results/browsers', { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(drivers)) {
  const home = mkdtempSync(join(tmpdir(), 'fieldbook-'));
  const [server, browser] = [await startServer(), await drivers[name](home)];
  try {
    await journey(browser, server, async (what: string) =>
      writeFileSync(`test-results/browsers/${name}-${what}.png`, await sleep(400).then(browser.picture), 'base64'),
    );
    console.log(`${browser.name}: played, reloaded, shared, exported, imported, and opened each game offline.`);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
