import { standard } from '../../rules/landmarks/setups.ts';
import { button, saved, tap } from '../../support/screen.ts';

/** For the browser benchmark: a play of any length that is still going on, and the taps of one more entry. */
export const longPlay = {
  setup: standard,
  entries: (length: number) =>
    Array.from({ length }, (_, index) =>
      index % 2 ? { type: 'correct', what: 'tiles', value: 7 } : { type: 'explore', found: 'nothing' },
    ),
  /** Makes any taps that come first, and gives the control whose tap makes the entry. */
  control: async (page) => {
    // The box has only 32 tiles, so each round is taken back before the next.
    if (await page.getByRole('img', { name: /^6 tiles left/ }).count()) await tap(page, 'Undo').then(() => saved(page));
    return button(page, 'Nothing');
  },
};
