import { buy, coins, hornhelm, JOURNAL_TRACK, paint, score } from '../../rules/cartographers/setups.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee'];
const setup = { ...hornhelm(...NAMES), sheet: 'a', printed: { journalTrack: JOURNAL_TRACK } };

/** For the browser benchmark: a play of any length that is still going on, and the taps of one more entry. */
export const longPlay = {
  setup,
  entries: (length: number) =>
    Array.from({ length }, (_, index) =>
      index % 2 ? { type: 'correct', what: 'filled-coins', seat: 'ana', value: 1 } : coins('ana', 1),
    ),
  /** Makes any taps that come first, and gives the control whose tap makes the entry. */
  control: async (page) => page.getByRole('button', { name: 'Gain a coin', exact: true }),
};

/** A map in summer, with four of the costliest cards to score. Rows G to K are empty but for what is printed. */
export const paintedPlay = {
  setup: {
    ...setup,
    edicts: { a: 'stoneside-forest', b: 'shoreside-expanse', c: 'greengold-plains', d: 'lost-barony' },
    painters: ['ana', 'ben', 'cy', 'dee'],
  },
  entries: [
    paint('ana', 'forest', 'B5 B6 B7 B8 C8 A1 A2 A3'),
    paint('ana', 'water', 'C2 C3 D3 D4 E9 E10'),
    paint('ana', 'village', 'C5 C6 D6 D7 E1 F1 F2'),
    score('ana', 'spring', 6, 6, 0),
    buy('ana', 'compass', 1),
    paint('ana', 'farm', 'E5 E6 E7 F5 A9 A10 B10'),
    paint('ana', 'monster', 'E3 F3 F4'),
    paint('ana', 'hero', 'D11'),
  ],
  grid: (page) => page.getByRole('group', { name: /’s map$/ }),
};
