import { html } from 'lit';
import { game } from '../../../src/games/cartographers/game.ts';
import { defineScreens } from '../../app/screens.ts';
import './play.ts';
import { setupScreen } from './setup.ts';
import { words } from './words.ts';

export const screens = defineScreens({
  game,
  words,
  setup: setupScreen,
  play: (table) => html`<cartographers-play .table=${table}></cartographers-play>`,
  extras: () => import('./extras.ts'),
});
