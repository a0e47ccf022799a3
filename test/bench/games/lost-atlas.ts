import { done, launch, long, next, pass, route, run, train } from '../../rules/lost-atlas/setups.ts';

const SEATS = ['ana', 'ben', 'cy'];
const MINORS = ['express', 'suburban', 'tunneling'];

const turns = (leadoff) => [
  ...MINORS.flatMap((id) => [...(leadoff ? [train(id, '2')] : []), run(id, route('2', [20, 30])), done(id)]),
  next,
];
const opening = [...MINORS.map((id, at) => launch(SEATS[at], id, 120)), next, ...turns(true), ...turns(false)];
const cycle = [...SEATS.map(pass), next, ...turns(false), ...turns(false)];

/** For the browser benchmark: a play of any length that is still going on, and the taps of one more entry. */
export const longPlay = {
  // A Micro game exports nothing, so its 2-trains run for ever.
  setup: { ...long, mode: 'micro', cycles: 10_000 },
  entries: (length: number) =>
    Array.from({ length }, (_, index) => opening[index] ?? cycle[(index - opening.length) % cycle.length]),
  /** Makes any taps that come first, and gives the control whose tap makes the entry. */
  control: async (page) => page.getByRole('button', { name: /^(Pay out|End turn|End the round|Pass)/ }),
};
