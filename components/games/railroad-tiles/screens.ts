import { html } from 'lit';
import { game } from '../../../src/games/railroad-tiles/game.ts';
import { defineScreens } from '../../app/screens.ts';
import './play.ts';
import { setupScreen } from './setup.ts';
import { words } from './words.ts';

export const screens = defineScreens({
  game,
  words,
  setup: setupScreen,
  play: (table) => html`<railroad-tiles-play .table=${table}></railroad-tiles-play>`,
  extras: () => import('./extras.ts'),
});
