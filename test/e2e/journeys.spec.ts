import { readdirSync } from 'node:fs';
import { keyboard, thumb, type Hand, type Journey } from '../support/hands.ts';
import { expectSound, lastLine, sidewaysScrollers } from '../support/screen.ts';
import { expect, test } from './fixtures.ts';

const files = readdirSync('test/e2e/journeys');
const journeys: Journey[] = (await Promise.all(files.map((file) => import(`./journeys/${file}`)))).flatMap(
  (module) => module.journeys,
);

const openSetup = (hand: Hand, { title }: Journey) =>
  hand.press(hand.page.getByRole('listitem').getByRole('link', { name: new RegExp(`^${title}`) }));

async function start(hand: Hand) {
  await hand.press('Start');
  await lastLine(hand.page).waitFor();
}

async function playThrough(hand: Hand, journey: Journey, look = async () => {}) {
  const { page } = hand;
  await page.goto('./');
  await openSetup(hand, journey);
  await hand.type(page.getByLabel('Add a player'), journey.names.join(','));
  await hand.press('Add');
  await journey.setUp?.(hand);
  await look();
  await start(hand);
  await look();
  await journey.firstEntry(hand);
  await journey.reachTurn?.(hand);
  const [before, said] = [hand.taps, await lastLine(page).innerText()];
  await journey.turn(hand);
  const turn = hand.taps - before;
  await expect(lastLine(page)).not.toHaveText(said);
  await look();
  await journey.finish(hand);
  await expect(page.getByRole('button', { name: 'Rematch' })).toBeVisible();
  await look();
  return turn;
}

for (const journey of journeys) {
  test.describe(`${journey.title}, the ${journey.way} way`, () => {
    test('by touch, in the taps that the docs give', async ({ page }) => {
      const turn = await playThrough(thumb(page), journey, () => expectSound(page));
      const returning = thumb(page);
      await page.goto('./');
      await openSetup(returning, journey);
      await start(returning);
      await journey.firstEntry(returning);
      await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeEnabled();
      expect({ firstEntry: returning.taps, turn }).toEqual(journey.taps);
    });

    test('by keyboard alone, at 320 px with 200% text', async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width: 320, height: 640 });
      await page.addInitScript(() =>
        addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%')),
      );
      await playThrough(keyboard(page), journey, async () => expect(await sidewaysScrollers(page)).toEqual([]));
    });
  });
}
