export { checkClue, type ClueCheck, type ClueDoubt, type ClueOptions, type ClueRefusal } from './clue.ts';
export { game } from './game.ts';
export type { Entry, Find, Mode, Setup, Team } from './schema.ts';
export type { Doubt, Landmarks, Refusal, State } from './state.ts';
