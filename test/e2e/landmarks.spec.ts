import { fieldbook } from '../support/command.ts';
import { button, choose, downloaded, expectSound, goOffline, lastLine, saved, setUp, tap } from '../support/screen.ts';
import { expect, test } from './fixtures.ts';

const hex = (name: string) => new RegExp(`^${name},`);

test('a whole standard game, offline, reloaded in the middle, and exported', async ({ page }) => {
  await page.goto('./');
  await goOffline(page);
  await page.reload();
  await setUp(page, 'Landmarks', ['Ana', 'Zoë', '=Ben']);
  await choose(page, 'Way to play', 'Full');
  await expectSound(page);
  await tap(page, 'Start');

  const word = page.getByRole('textbox', { name: /^Starting word|^Clue/ });
  const place = async (text, at, ...found) => {
    await word.fill(text);
    await tap(page, hex(at), ...found);
  };
  await place('pie', 'C3');
  await place('movie', 'D3');
  await place('dollar', 'E3');
  await place('American', 'D4', 'Amulet');
  await place('Canadian', 'D5', 'Trap');
  await expect(lastLine(page)).toHaveText('Trap: 4 tiles left, limit 6.');

  await place('heavy metal', 'D6', 'Treasure');
  await expect(lastLine(page)).toContainText('A clue is one word');
  await place('maple', 'A1');
  await expect(lastLine(page)).toContainText('A1 touches none');
  await expectSound(page);

  await page.reload();
  await expect(word).toHaveValue('maple');
  await expect(page.getByRole('img', { name: '4 tiles left, water limit 6' })).toBeVisible();
  await tap(page, 'Treasure');
  await expect(button(page, 'D6, MAPLE, a treasure')).toBeVisible();
  await place('syrup', 'D7', 'Curse');
  await place('waffle', 'C6', 'Treasure');
  await expect(page.getByRole('alert')).toContainText('Last tile! Find water or the exit.');
  await place('iron', 'B5', 'Exit');
  await expect(page.getByRole('heading', { name: 'Solid Success' })).toBeVisible();
  await expectSound(page);

  await page.getByRole('main').getByRole('button', { name: 'Export' }).click();
  const csv = await downloaded(page, /^CSV/);
  expect(
    csv.text
      .split('\r\n')
      .slice(1, 4)
      .map((row) => row.split(',').slice(2, 7).join()),
  ).toEqual(['Landmarks,Ana,2,1,true', 'Landmarks,Zoë,2,1,true', "Landmarks,'=Ben,2,1,true"]);
  const json = await downloaded(page, /^Fieldbook JSON/);
  expect(json.name).toMatch(/^fieldbook-landmarks-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(fieldbook(['replay', json.path, '--json']).stdout)).toMatchObject({
    status: 'finished',
    facts: { tiles: 0, waterLimit: 6, treasures: 2, curses: 1, amulets: 1 },
    setAside: [],
  });

  await tap(page, 'Close', 'Back');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('link', { name: /Landmarks.*Winner: Ana 2/ })).toBeVisible();
});

test('the last tile’s warning offers no exit to a Party that would lose there', async ({ page }) => {
  await page.goto('./');
  await setUp(page, 'Landmarks', ['Ana', 'Ben']);
  await tap(page, 'Start', 'Treasure', 'Curse', 'Trap', 'Trap');
  await expect(page.getByRole('alert')).toHaveText('Last tile! Only water can save the Party.');
});

test('team against team', async ({ page }) => {
  await page.goto('./');
  await setUp(page, 'Landmarks', ['Ana', 'Ben', 'Cy']);
  await choose(page, 'Mode', 'Teams');
  await tap(page, 'Start');
  await expect(page.getByRole('alert')).toHaveText('This mode takes 4 to 10 players, and the table has 3.');
  await page.getByLabel('Add a player').fill('Dee');
  await choose(page, 'First to play', 'Blue');
  await tap(page, 'Start');

  await expect(page.getByRole('heading', { name: 'Blue’s turn' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Green team' }).getByRole('img', { name: 'Amulets: 1' })).toBeVisible();
  await tap(page, 'Gold treasure', 'Gold treasure', 'Gold treasure');
  await expect(lastLine(page)).toHaveText('A card has 2 gold treasures, and both are claimed.');
  await expectSound(page);
  await tap(page, 'Blue treasure', 'Blue treasure', 'Green treasure', 'Curse', 'Blue treasure');
  await expect(page.getByRole('heading', { name: 'Blue wins' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem')).toHaveText([
    /Winner\s*Ben.*4/s,
    /Winner\s*Dee.*4/s,
    /3\s*Ana.*2/s,
    /3\s*Cy.*2/s,
  ]);
  await expectSound(page);

  await tap(page, 'Rematch', 'Start');
  await expect(page.getByRole('heading', { name: 'Blue’s turn' })).toBeVisible();
  await saved(page);
});
