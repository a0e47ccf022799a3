import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { goOffline, lastLine, setUp, tap } from '../support/screen.ts';
import { expect, test } from './fixtures.ts';

test('works offline from a sub-path of a plain static host', async ({ page }) => {
  const files = sirv('dist');
  const host = createServer((request, response) => {
    if (!request.url.startsWith('/games/book/')) return void response.writeHead(404).end();
    request.url = request.url.slice('/games/book'.length);
    files(request, response);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${host.address().port}/games/book/`);
  await goOffline(page);
  host.close();
  host.closeAllConnections();

  await page.reload();
  await setUp(page, 'Landmarks', ['Ana', 'Ben']);
  await tap(page, 'Start', 'Trap');
  await expect(lastLine(page)).toContainText('5 tiles left');
});

test('is installable, with every icon that it names', async ({ page, context, request }) => {
  await page.goto('./');
  const { data, errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect([errors, manifest.display]).toEqual([[], 'standalone']);
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  for (const path of [apple, ...manifest.icons.map(({ src }) => src)])
    expect((await request.get(path)).headers()['content-type']).toBe('image/png');
});

test('loads no game before one is chosen', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Start a play' })).toBeVisible();
  expect(await page.evaluate(() => customElements.get('landmarks-play') === undefined)).toBe(true);
});

test.describe(() => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test('its policy stops a request to another origin', async ({ page }) => {
    const asked = [];
    const other = createServer((request, response) => response.end(String(asked.push(request.url))));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    await page.goto('./');
    const outcome = await page.evaluate(
      (url) =>
        fetch(url, { mode: 'no-cors' }).then(
          () => 'sent',
          () => 'stopped',
        ),
      `http://127.0.0.1:${other.address().port}/`,
    );
    other.close();
    expect([outcome, asked]).toEqual(['stopped', []]);
  });
});
