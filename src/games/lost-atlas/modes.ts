import { MINORS, type Minor, type Mode, type Module, type Setup } from './schema.ts';

/** Each player's starting cash, by the number of players that a mode takes. */
export const STARTING_CASH: Readonly<Record<Mode, Readonly<Record<number, number>>>> = {
  long: { 3: 300, 4: 275, 5: 220 },
  short: { 2: 450, 3: 300, 4: 275 },
  micro: { 2: 225, 3: 225 },
  expansion: { 6: 265, 7: 225 },
};

export function playersOf(mode: Mode): { least: number; most: number } {
  const counts = Object.keys(STARTING_CASH[mode]).map(Number);
  return { least: Math.min(...counts), most: Math.max(...counts) };
}

export interface Usual extends Pick<Setup, 'cash' | 'cycles' | 'trains'> {
  readonly minors: number;
  readonly landmarks: number;
  /** The minors that a roster is taken from. */
  readonly roster: readonly Minor[];
}

/** What the box gives a mode. A setup copies it, and the table may change it there. */
export function usualFor(mode: Mode, players: number, modules: readonly Module[]): Usual {
  const micro = players < 3 ? [4, 1, 4, 6, 3, 3, 3] : [4, 1, 6, 9, 5, 4, 4];
  // Cycles, Landmarks, minors, minors on a crowded map, then the trains from 2 to 6.
  const [cycles = 0, landmarks = 0, plain = 0, crowded = 0, two = 0, three = 0, four = 0, five = 0, six = 0] = {
    long: [6, 3, 12, 16, 7, 5, 4, 3, 2],
    short: [4, 2, 8, 12, 6, 4, 3, 2, 1],
    expansion: [5, 3, 16, 16, 9, 5, 5, 3, 2],
    micro,
  }[mode];
  const extra = players < 4 ? 0 : 1;
  const minors = modules.includes('crowded-map') ? crowded : plain;
  return {
    cash: STARTING_CASH[mode][players] ?? 0,
    cycles,
    trains: { 2: two, 3: three + extra, 4: four, 5: five, 6: six + extra },
    minors,
    landmarks: modules.includes('landmarks') ? landmarks : 0,
    roster: MINORS.slice(0, minors > 12 || modules.includes('new-companies') ? 16 : 12),
  };
}
