import { html, type TemplateResult } from 'lit';
import { game } from '../../../src/games/landis/game.ts';
import type { Landis } from '../../../src/games/landis/state.ts';
import { defineScreens } from '../../app/screens.ts';
import type { Table } from '../../app/table.ts';
import './flight.ts';
import './hangar.ts';
import './landings.ts';
import { setupScreen } from './setup.ts';
import { words } from './words.ts';

function play(table: Table<Landis>): TemplateResult {
  const { mission } = table.state;
  if (!mission) return html`<landis-hangar .table=${table}></landis-hangar>`;
  return mission.way === 'full'
    ? html`<landis-flight .table=${table} .mission=${mission}></landis-flight>`
    : html`<landis-landings .table=${table} .mission=${mission}></landis-landings>`;
}

export const screens = defineScreens({ game, words, setup: setupScreen, play, extras: () => import('./extras.ts') });
