import { standard } from '../../rules/landmarks/setups.ts';

/** For the browser benchmark: a play of any length that is still going on, and the taps of one more entry. */
export const longPlay = {
  setup: standard,
  entries: (length: number) =>
    Array.from({ length }, (_, index) =>
      index % 2 ? { type: 'correct', what: 'tiles', value: 7 } : { type: 'explore', found: 'nothing' },
    ),
  /** Makes any taps that come first, and gives the control whose tap makes the entry. */
  control: async (page) => {
    const full = await page.getByRole('img', { name: /^7 tiles left/ }).count();
    return page.getByRole('button', { name: full ? 'Nothing' : 'Water', exact: true });
  },
};
