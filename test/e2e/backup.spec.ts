import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dumpDatabase, writeDatabase } from '../support/database.ts';
import {
  button,
  downloaded,
  expectSound,
  importFiles,
  pickFiles,
  saved,
  startLandmarks,
  tap,
  water,
} from '../support/screen.ts';
import { expect, test } from './fixtures.ts';

test('one file restores plays, people and My box on another device', async ({ page, browser, baseURL }) => {
  await startLandmarks(page);
  await tap(page, 'Trap', 'More', 'My box');
  await page.getByLabel('Hexes in each column').fill('3-4-3');
  await page.goto('./#/settings');
  await expect(page.getByText('1 play is not backed up')).toBeVisible();
  await expect(page.getByText(/The browser has (not )?agreed to keep/)).toBeVisible();
  await expectSound(page);
  const { path } = await downloaded(page, 'Back up');
  await expect(page.getByText('The last backup was on')).toBeVisible();
  await expect(page.getByText('not backed up')).toHaveCount(0);

  const other = await (await browser.newContext({ baseURL })).newPage();
  await importFiles(other, path);
  await other.getByRole('link', { name: /Ana · Ben/ }).click();
  await water(other, 5, 6);
  await tap(other, 'Treasure');
  await saved(other);
  await pickFiles(other, path);
  await expect(button(other, 'Nothing to add')).toBeDisabled();
  await other.goto('./#/box/landmarks');
  await expect(other.getByLabel('Hexes in each column')).toHaveValue('3-4-3');
  await other.context().close();
});

test('the reminder comes between plays only, and can be put off', async ({ page }) => {
  const reminder = page.getByText(/plays are only on this device/);
  await importFiles(page, 'test/samples/foreign/plays.csv', 'test/samples/foreign/bgg.xml');
  await startLandmarks(page);
  await tap(page, 'Back');
  await expect(page.getByRole('heading', { name: 'In progress' })).toBeVisible();
  await expect(reminder).toHaveCount(0);
  await page.getByRole('link', { name: /Ana · Ben/ }).click();
  await tap(page, 'Exit', 'Back');
  await expect(reminder).toBeVisible();
  await tap(page, 'Later');
  await expect(reminder).toHaveCount(0);
});

test.describe(() => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1' });

  test('an iPhone is given the install steps and the reason', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('link', { name: 'How to install' }).click();
    await expect(page.getByText(/7 days without a visit\. An installed app is spared/)).toBeVisible();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
  });
});

test('a newer file and an oversized one are refused by name, and nothing changes', async ({ page }, testInfo) => {
  await pickFiles(page, { name: 'later.json', text: '{"format": "fieldbook", "version": 7}' });
  await expect(page.getByRole('alert')).toContainText(/later\.json.*version 7/);
  const huge = testInfo.outputPath('huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 101 * 1024 * 1024);
  await pickFiles(page, huge);
  await expect(page.getByRole('alert')).toContainText(/huge\.json.*at most 100 MB/);
  expect((await dumpDatabase(page)).tables.plays.rows).toEqual([]);
});

for (const format of readdirSync('test/samples').filter((name) => name.startsWith('version-'))) {
  const sample = (name: string) => JSON.parse(readFileSync(`test/samples/${format}/${name}.json`, 'utf8'));

  test(`the database of ${format} opens whole`, async ({ page }) => {
    test.slow();
    await page.goto('./icon.svg');
    await writeDatabase(page, sample('database'));
    for (const { id } of sample('backup').plays) {
      await page.goto(`./#/play/${id}`);
      await page.reload();
      await expect(button(page, /^(Undo|Edit)$/)).toBeVisible();
      await expect(page.getByText(/set aside\.|damaged|cannot be opened/)).toHaveCount(0);
    }
    await page.goto('./#/settings');
    expect(JSON.parse((await downloaded(page, 'Back up')).text)).toMatchObject({
      ...sample('backup'),
      version: expect.any(Number),
    });
  });
}
