import { launchOptions } from '../support/browser.ts';
import { downloaded, saved, startLandmarks, tap, water } from '../support/screen.ts';
import { join, share } from '../support/sharing.ts';
import { expect, test } from './fixtures.ts';

// Localhost counts as secure, and so would hide what a LAN address lacks.
test.use({
  launchOptions: launchOptions('--host-resolver-rules=MAP table.test 127.0.0.1', '--no-proxy-server'),
  baseURL: ({ server }, use) => use(`http://table.test:${server.port}/`),
});

test('on plain http, plays are kept, shared, exported and imported, and the rest asks for https', async ({
  page,
  browser,
}) => {
  await startLandmarks(page);
  expect(await page.evaluate(() => [isSecureContext, 'subtle' in crypto, 'serviceWorker' in navigator])).toEqual([
    false,
    false,
    false,
  ]);
  await tap(page, 'Trap');
  await saved(page);
  await page.reload();

  const other = await (await browser.newContext()).newPage();
  await join(other, await share(page), 'Ben');
  await tap(other, 'Treasure');
  await water(page, 4, 6);
  await other.context().close();

  await tap(page, 'Exit', 'Export', /^Text/);
  await expect(page.getByText('Copied.', { exact: true })).toBeVisible();
  const { path } = await downloaded(page, /^BG Stats file/);
  await page.goto('./#/import');
  await page.locator('input[type=file]').setInputFiles(path);
  await expect(page.getByText('1 known')).toBeVisible();

  await page.goto('./#/join');
  await tap(page, 'Scan');
  await expect(page.getByRole('alert')).toContainText('https');
  await page.goto('./#/settings');
  await expect(page.getByText(/need an https address/)).toHaveCount(2);
});
