export type { Card } from './cards.ts';
export { game } from './game.ts';
export type { Entry, Item, Setup } from './schema.ts';
export { scoreCard, type CardScore, type Drawing, type Position } from './score-card.ts';
export type { Season } from './seasons.ts';
export type { Cartographers, Doubt, Refusal, State } from './state.ts';
