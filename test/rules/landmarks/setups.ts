import { tableOf } from '../../support/plays.ts';

const table = { way: 'light', columns: [4, 5, 6, 7, 6, 5, 4] };

export const standard = { ...table, seats: tableOf('Ana', 'Ben').seats, mode: 'standard', pathfinder: 'ana' };
export const beginner = { ...standard, mode: 'beginner' };
export const teams = {
  ...table,
  seats: tableOf('Ana', 'Ben', 'Cy', 'Dee').seats,
  mode: 'teams',
  teams: { green: { pathfinder: 'ana', party: ['cy'] }, blue: { pathfinder: 'ben', party: ['dee'] } },
  first: 'green',
  mapAmulets: 1,
};

export const finds = (list: string) => list.split(' ').map((found) => ({ type: 'explore', found }));

export const startingWords = [
  { type: 'starting-word', word: 'Pie', hex: 'C3' },
  { type: 'starting-word', word: 'Café', hex: 'D3' },
  { type: 'starting-word', word: 'Dollar', hex: 'E3' },
];
