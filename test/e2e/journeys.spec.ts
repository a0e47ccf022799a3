import { keyboard, thumb } from '../support/hands.ts';
import { journeys, openSetup, playThrough, start } from '../support/journeys.ts';
import { expectSound, sidewaysScrollers } from '../support/screen.ts';
import { expect, test } from './fixtures.ts';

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
