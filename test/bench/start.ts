import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { staticFiles } from '../../src/cli/static-files.ts';
import { median, repeated, withPhones } from './tools.ts';

async function coldStart(phone, url: string, path: string[]) {
  const page = await phone({ url, installed: false });
  await page.devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 94_000,
  });
  await page.addInitScript((selectors) => (window.ready = window.painted(() => window.reach(...selectors))), path);
  await page.goto('./');
  const time = await page.evaluate(async () => (await window.ready) - performance.timeOrigin);
  await page.context().close();
  return time;
}

/** A first visit at 1.6 Mbit/s and 150 ms, until something can be tapped, in turns with a page of one button. */
export async function measure() {
  const outDir = mkdtempSync(join(tmpdir(), 'fieldbook-'));
  await build({ configFile: false, root: 'test/bench/bare', logLevel: 'error', build: { outDir } });
  const host = createServer(staticFiles(outDir));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const runs = await withPhones((phone, server) =>
    repeated(9, async () => [
      await coldStart(phone, server.url, ['fb-shell', 'fb-home', 'a.game']),
      await coldStart(phone, `http://127.0.0.1:${host.address().port}/`, ['one-button', 'button']),
    ]),
  );
  host.close();
  rmSync(outDir, { recursive: true });
  const [ours, bare] = [0, 1].map((at) => median(runs.map((run) => run[at])));
  return [
    { what: 'Cold start', value: ours, unit: 'ms' },
    { what: 'Cold start of one button on the same stack', value: bare, unit: 'ms' },
    { what: 'Cold start against one button', value: ours / bare, unit: '×', target: 1.2 },
  ];
}
