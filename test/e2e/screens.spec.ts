import { readdirSync } from 'node:fs';
import { catalogue } from '../../src/games/catalogue.ts';
import { dumpDatabase } from '../support/database.ts';
import { expectSound, importFiles, lastLine, sidewaysScrollers, tap } from '../support/screen.ts';
import { expect, test } from './fixtures.ts';

const INSIGHTS = {
  landmarks: 'How parties die',
  landis: 'Landis ranks',
  cartographers: 'Average stars by edict',
  'railroad-tiles': 'Monument sets',
  'lost-atlas': 'Revenue by Landmark',
};

for (const { id, title } of catalogue) {
  test(`${title}: the sample, its sheets and My box are sound, and nothing of it is kept`, async ({ page }) => {
    test.slow();
    await page.goto('./');
    await page.getByRole('link', { name: `Sample play of ${title}` }).click();
    await expect(page.getByText('A sample: nothing is kept')).toBeVisible();
    await expect(page.getByText(/set aside\./)).toHaveCount(0);
    await expectSound(page);
    await tap(page, 'Undo');
    await expect(lastLine(page)).toContainText('Undone');
    for (const taps of [['Rules'], ['Log'], ['More', 'Correct a value']]) {
      await tap(page, ...taps);
      await expect(page.getByRole('dialog')).toHaveCount(1);
      await expectSound(page);
      await tap(page, 'Close');
    }
    for (const [width, height] of [
      [640, 360],
      [1180, 820],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(lastLine(page)).toBeInViewport();
      expect(await sidewaysScrollers(page)).toEqual([]);
    }
    await page.goto(`./#/box/${id}`);
    await expect(page.getByText('New plays start from these values')).toBeVisible();
    await expectSound(page);
    const { plays, entries, people, box } = (await dumpDatabase(page)).tables;
    expect([plays, entries, people, box].flatMap(({ rows }) => rows)).toEqual([]);
  });

  test(`${title}: its recorded plays give statistics of its own`, async ({ page }) => {
    const files = readdirSync(`test/plays/${id}`).filter((name) => name.endsWith('.json'));
    await importFiles(page, ...files.map((name) => `test/plays/${id}/${name}`));
    await page.goto('./#/history/statistics');
    await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: title });
    await expect(page.getByRole('table', { name: INSIGHTS[id] })).toContainText(/[1-9]/);
    await expectSound(page);
  });
}

test('the pages around the plays are sound', async ({ page }) => {
  for (const [path, sign] of [
    ['', 'Start a play'],
    ['history', 'Your plays are kept here'],
    ['import', 'Choose a file'],
    ['join', 'Scan'],
    ['box', 'Export'],
    ['play/none', 'not on this device'],
  ]) {
    await page.goto(`./#/${path}`);
    await expect(page.getByText(sign)).toBeVisible();
    await expectSound(page);
  }
});

test('a notch and a home bar cover nothing', async ({ page, context }) => {
  await (
    await context.newCDPSession(page)
  ).send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 40, bottom: 30, left: 20, right: 20 } });
  await page.goto('./#/sample/landmarks');
  const [back, undo, redo] = await Promise.all(
    ['Back', 'Undo', 'Redo'].map((name) => page.getByRole('button', { name }).boundingBox()),
  );
  expect([back.y >= 40, undo.x >= 20, redo.x + redo.width <= 340, undo.y + undo.height <= 610]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});
