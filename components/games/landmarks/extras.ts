import { html, nothing } from 'lit';
import { isIslandShape, MAT_COLUMNS } from '../../../src/games/landmarks/island.ts';
import type { Landmarks } from '../../../src/games/landmarks/state.ts';
import { boxForm } from '../../app/box-form.ts';
import type { GameExtras } from '../../app/screens.ts';
import { columnsIn, ENGLISH_CHECKS, USUAL_MAP_AMULETS } from './box-values.ts';
import { keptCardList } from './card-choice.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { insights } from './insights.ts';
import './result.ts';

export const extras: GameExtras<Landmarks> = {
  result: (table) => html`<landmarks-result .table=${table}></landmarks-result>`,
  forms,
  help,
  insights,
  box: (box) =>
    html`${boxForm(box, [
      { kind: 'toggle', ...ENGLISH_CHECKS, initial: true },
      {
        kind: 'number',
        key: 'team-card-amulets',
        label: 'Amulets on a red card',
        hint: 'Not counting the second team’s own.',
        max: 9,
        initial: USUAL_MAP_AMULETS,
      },
      {
        kind: 'text',
        key: 'island-columns',
        label: 'Hexes in each column of the mat',
        hint: 'From left to right.',
        maxLength: 26,
        initial: MAT_COLUMNS.join('-'),
      },
    ])}
    ${isIslandShape(columnsIn(box)) ? nothing : html`<p class="alert" role="alert">Give 3 to 9 columns of 1 to 9 hexes, odd and even by turns.</p>`}
    ${keptCardList({ box })}`,
};
