export { game } from './game.ts';
export { rankFor } from './ranks.ts';
export type { Card, Entry, Kind, Setup, Wildcard } from './schema.ts';
export type { Doubt, Landis, Refusal, State } from './state.ts';
