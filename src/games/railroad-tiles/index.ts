export { game } from './game.ts';
export { monumentPoints, type Monuments } from './monuments.ts';
export type { Challenge, Entry, Monument, Objective, Pawn, Setup, Tile } from './schema.ts';
export type { Doubt, RailroadTiles, Refusal, State } from './state.ts';
