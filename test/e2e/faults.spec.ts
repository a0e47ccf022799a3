import { dumpDatabase, storedEntries, writeDatabase } from '../support/database.ts';
import { killRounds } from '../support/kill-rounds.ts';
import { button, downloaded, expectSound, saved, setUp, startLandmarks, tap, water } from '../support/screen.ts';
import { expect, test } from './fixtures.ts';

const found = (log) => log.flatMap(({ entry }) => entry?.found ?? []);
const notSaved = (page, cause: RegExp) =>
  expect(page.getByRole('alert').filter({ hasText: /^Not saved/ })).toContainText(cause);

/** `dropConnections` closes the database under the app, as iOS does; while `refuseOpen` is set, no open succeeds. */
function sabotage() {
  const [open, connections] = [indexedDB.open.bind(indexedDB), []];
  window.dropConnections = () => connections.splice(0).forEach((connection) => connection.close());
  indexedDB.open = (...args) => {
    if (sessionStorage.refuseOpen) throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    const request = open(...args);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
}

test('what was shown as saved survives the browser being killed', async ({ server }) => {
  test.slow();
  expect(await killRounds(server.url, 3)).toBeGreaterThan(2);
});

test('a lost connection is reopened, and the entry is saved', async ({ page }) => {
  await page.addInitScript(sabotage);
  await startLandmarks(page);
  await page.evaluate(() => window.dropConnections());
  await tap(page, 'Trap');
  await saved(page);
  expect(found(await storedEntries(page))).toEqual(['trap']);
});

test('while the database will not open, entries stay on screen, go into a file, and outlast a reload', async ({
  page,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  await page.addInitScript(sabotage);
  await startLandmarks(page);
  await page.evaluate(() => ((sessionStorage.refuseOpen = 1), window.dropConnections()));
  await tap(page, 'Trap', 'Treasure');
  await notSaved(page, /storage is not answering/);
  await water(page, 4, 6);
  await expectSound(page);
  expect(found(JSON.parse((await downloaded(page, 'Save as a file')).text).plays[0].log)).toEqual(['trap', 'treasure']);
  await tap(page, 'Log');
  await expect(page.getByText('(not saved)')).toHaveCount(2);

  await page.reload();
  await expect(page.getByRole('alert')).toContainText('storage is not answering');
  await page.evaluate(() => delete sessionStorage.refuseOpen);
  await tap(page, 'Try again');
  await water(page, 4, 6);
  await saved(page);
  expect(found(await storedEntries(page))).toEqual(['trap', 'treasure']);
});

test('a database that never opens does not stop the evening', async ({ page }) => {
  await page.addInitScript(`sessionStorage.refuseOpen = 1; (${sabotage})()`);
  await page.goto('./');
  await tap(page, 'Play without saving');
  await expect(page.getByText('nothing will be kept')).toBeVisible();
  await setUp(page, 'Landmarks', ['Ana', 'Ben']);
  await tap(page, 'Start', 'Trap');
  await water(page, 5, 6);
});

test('a full disk is named, and the entry is saved once there is room', async ({ page, context, server }) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(server.url).origin;
  await startLandmarks(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  // Chromium trusts the room that it last saw for up to 30 seconds.
  await expect(async () => {
    await tap(page, 'Trap', 'Undo');
    await expect(page.getByText(/no room left/)).toBeVisible({ timeout: 1500 });
  }).toPass({ timeout: 60_000 });
  await tap(page, 'Treasure');
  await notSaved(page, /no room left/);
  expect(found(await storedEntries(page))).not.toContain('treasure');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await saved(page);
  expect(found(await storedEntries(page)).at(-1)).toBe('treasure');
});

test('with no IndexedDB it runs, says that nothing is kept, and exports', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await startLandmarks(page);
  await expect(page.getByText('nothing will be kept')).toBeVisible();
  await tap(page, 'Treasure', 'Exit', 'Export');
  expect(found(JSON.parse((await downloaded(page, /^Fieldbook JSON/)).text).plays[0].log)).toEqual([
    'treasure',
    'exit',
  ]);
});

test('two tabs stay current and lose no tap, and fast taps keep their order', async ({ page, context }) => {
  await startLandmarks(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await water(other, 7, 7);
  const at = Date.now() + 1000;
  const burst = async (tab, names: string[]) => {
    const buttons = await Promise.all(names.map((name) => button(tab, name).elementHandle()));
    await tab.evaluate(
      async ([targets, from]) => {
        await new Promise((resolve) => setTimeout(resolve, from - Date.now()));
        for (const target of targets) await target.click();
      },
      [buttons, at],
    );
  };
  await Promise.all([burst(page, ['Treasure', 'Amulet', 'Treasure']), burst(other, ['Nothing', 'Nothing'])]);
  for (const tab of [page, other]) await water(tab, 2, 7);
  for (const tab of [page, other]) await saved(tab);
  const log = await storedEntries(page);
  expect(found(log).filter((find) => find !== 'nothing')).toEqual(['treasure', 'amulet', 'treasure']);
  expect(log.map(({ clock }) => clock)).toEqual([1, 2, 3, 4, 5, 6]);
});

test.describe('damage', () => {
  async function damage(page, table: string, spoil) {
    await startLandmarks(page);
    await tap(page, 'Trap', 'Treasure');
    await saved(page);
    await page.goto('./#/settings');
    const { rows } = (await dumpDatabase(page)).tables[table];
    await writeDatabase(page, { tables: { [table]: { rows: spoil(rows) } } });
    await page.goto('./#/history');
    await page.reload();
  }

  test('a damaged summary is shown as such, and opening the play mends it', async ({ page }) => {
    await damage(page, 'plays', ([row]) => [
      { ...row, id: 'whole', title: 'Whole' },
      { ...row, seats: 7, date: null },
    ]);
    await expect(page.getByRole('link', { name: /^Whole/ })).toBeVisible();
    await expectSound(page);
    await page.getByRole('link', { name: /A damaged play/ }).click();
    await water(page, 4, 6);
    await tap(page, 'Back');
    await expect(page.getByText('2 plays')).toBeVisible();
  });

  test('a damaged entry is left out, and is in the raw export', async ({ page }) => {
    await damage(page, 'entries', (rows) =>
      rows.filter(({ entry }) => entry.entry?.found === 'trap').map((row) => ({ ...row, entry: 'rubble' })),
    );
    await page.getByRole('link', { name: /^Landmarks/ }).click();
    await water(page, 6, 7);
    await expect(page.getByText('1 stored entry is damaged')).toBeVisible();
    await tap(page, 'Export');
    expect(JSON.parse((await downloaded(page, /^Export what is stored/)).text).plays[0].damaged).toEqual(['rubble']);
  });

  test('a play without its setup can be exported raw, and only then deleted', async ({ page }) => {
    await damage(page, 'entries', (rows) =>
      rows.filter(({ entry }) => entry.type === 'setup').map((row) => ({ ...row, entry: { bits: 1 } })),
    );
    await page.getByRole('link', { name: /^Landmarks/ }).click();
    await expect(page.getByText('The play is damaged')).toBeVisible();
    await expect(button(page, 'Delete it for good')).toHaveCount(0);
    expect(found(JSON.parse((await downloaded(page, 'Export what is stored')).text).plays[0].log)).toEqual([
      'trap',
      'treasure',
    ]);
    await tap(page, 'Delete it for good');
    await expect(page.getByText('0 plays')).toBeVisible();
  });

  test('rubble among people, values and settings takes nothing down', async ({ page }) => {
    await damage(page, 'people', (rows) => [
      { ...rows[0], name: { a: 1 } },
      { ...rows[1], mergedInto: rows[1].id, modifiedAt: 3 },
    ]);
    const keys = ['group', 'recent', 'setup/landmarks', 'last-import', 'last-backup', 'relay', 'device'];
    const box = [{ game: 'landmarks', key: 'columns', value: { a: 1 }, modifiedAt: 'never' }];
    await writeDatabase(page, {
      tables: { settings: { rows: keys.map((key) => ({ key, value: { a: 1 } })) }, box: { rows: box } },
    });
    for (const [path, sign] of [
      ['history/people', '1 play'],
      ['import', 'Choose a file'],
      ['settings', 'no backup yet'],
      ['new/landmarks', 'Players, in seat order'],
    ]) {
      await page.goto(`./#/${path}`);
      await expect(page.getByText(sign)).toBeVisible();
    }
  });
});

test.describe(() => {
  test.use({ expectedErrors: /unforeseen/, serviceWorkers: 'block' });

  test('an unexpected error shows a way out', async ({ page }) => {
    await startLandmarks(page);
    await page.evaluate(() => void Promise.reject(new Error('unforeseen')));
    await expect(page.getByRole('alert')).toContainText('What was saved is safe');
    await tap(page, 'Home');
    await expect(page.getByRole('heading', { name: 'In progress' })).toBeVisible();
  });

  test('a part that cannot be loaded says so, and a reload goes on', async ({ page }) => {
    await page.route(/settings-page/, (route) => route.abort());
    await page.goto('./#/settings');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await page.unrouteAll();
    await tap(page, 'Reload');
    await expect(page.getByRole('heading', { name: 'Backup' })).toBeVisible();
  });
});
