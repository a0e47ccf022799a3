export { game } from './game.ts';
export { launchPrice, mergerPrice, priceAfterPayout } from './prices.ts';
export type { CompanyId, Entry, Landmark, Mode, Phase, Route, Setup, Stop, Train } from './schema.ts';
export type { Doubt, LostAtlas, Refusal, State } from './state.ts';
