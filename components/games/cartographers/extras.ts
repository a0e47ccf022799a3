import { html } from 'lit';
import type { Cartographers } from '../../../src/games/cartographers/state.ts';
import type { GameExtras } from '../../app/screens.ts';
import { boxPage } from './box-page.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { insights } from './insights.ts';
import './result.ts';

export const extras: GameExtras<Cartographers> = {
  result: (table) => html`<cartographers-result .table=${table}></cartographers-result>`,
  forms,
  help,
  insights,
  box: boxPage,
};
