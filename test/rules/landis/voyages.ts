import { tableOf } from '../../support/plays.ts';

export const crew = tableOf('Ana', 'Ben', 'Cy');

/** Five lives, like every mission's points in these tests, is a test value: the rulebook gives neither. */
export const full = { seats: crew.seats, way: 'full', laika: 'ana', lives: 5 };
export const light = { ...full, way: 'light' };

export const mission = (planets: string, points = 30) => ({ type: 'mission', planets: [...planets], points });
export const takeoff = (seat: string) => ({ type: 'takeoff', seat });
export const section = (to: string, distance: number, kind = 'plain') => ({ type: 'section', to, distance, kind });
export const card = (seat: string, card: number | '?') => ({ type: 'card', seat, card });
export const pass = (to: string) => ({ type: 'pass', to });
export const wildcard = (wildcard: string) => ({ type: 'wildcard', wildcard });
export const recover = (wildcard: string) => ({ type: 'recover', wildcard });
export const landing = (distance: number, off = 0, kind = 'plain') => ({ type: 'landing', distance, off, kind });
export const correct = (what: string, fields: object) => ({ type: 'correct', what, ...fields });
export const sacrifice = { type: 'sacrifice' };
export const landShort = { type: 'land-short' };
export const complete = { type: 'complete' };
export const stand = { type: 'stand' };

/** Ana has taken off from A towards B, on a mission that ends at Z. */
export const underWay = (distance: number, kind = 'plain') => [
  mission('AZ'),
  takeoff('ana'),
  section('B', distance, kind),
];

export const rulebookMission = [
  { type: 'battery', seat: 'ana', level: 'very-low' },
  { type: 'battery', seat: 'ben', level: 'medium' },
  { type: 'battery', seat: 'cy', level: 'high' },
  mission('AKQ'),
  section('E', 3, 'rocky'),
  { type: 'ready', seat: 'ana', ready: false },
  { type: 'ready', seat: 'ben', ready: true },
  { type: 'ready', seat: 'cy', ready: false },
  takeoff('ben'),
  ...[card('ben', 3), section('F', 4), card('ben', 4), card('ben', '?'), pass('cy')],
  ...[section('J', 6), wildcard('draw'), card('cy', 4), card('cy', 2)],
  ...[section('K', 3, 'volcanic'), card('cy', 2), pass('ana'), card('ana', 1)],
  ...[section('O', 2), card('ana', 2), pass('ben')],
  ...[section('Q', 5, 'comet'), card('ben', 1), pass('cy'), card('cy', 5)],
  complete,
];
