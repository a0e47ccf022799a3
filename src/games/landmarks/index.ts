export { game } from './game.ts';
export type { Entry, Find, Mode, Setup, Team } from './schema.ts';
export type { Doubt, Landmarks, Refusal, State } from './state.ts';
