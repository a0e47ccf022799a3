import { card, complete, full, mission, pass, section, takeoff } from '../../rules/landis/voyages.ts';

const oneMission = [
  ...[mission('AF', 1), takeoff('ana'), section('E', 3, 'rocky'), card('ana', 3)],
  ...[pass('ben'), section('F', 4), card('ben', 1), pass('cy'), card('cy', 3), complete],
];
const underWay = [mission('AKQ'), takeoff('ana'), section('E', 3, 'rocky')];

/** For the browser benchmark: a play of any length that is still going on, and the taps of one more entry. */
export const longPlay = {
  setup: full,
  entries(length: number) {
    const missions = Math.max(0, Math.floor((length - underWay.length) / oneMission.length));
    const flown = [...Array.from({ length: missions }, () => oneMission).flat(), ...underWay];
    return [...flown, ...Array.from({ length: length - flown.length }, () => card('ana', '?'))];
  },
  /** A "?" draws its own replacement, so it can be played any number of times. */
  control: async (page) => page.getByRole('button', { name: /^Play \?/ }),
};
