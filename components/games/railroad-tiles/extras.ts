import { html } from 'lit';
import type { RailroadTiles } from '../../../src/games/railroad-tiles/state.ts';
import { boxForm } from '../../app/box-form.ts';
import type { GameExtras } from '../../app/screens.ts';
import type { Field } from '../../ui/fields.ts';
import { count } from '../../ui/phrases.ts';
import { columnsKey, USUAL, usualColumns } from './box-values.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { insights } from './insights.ts';
import './result.ts';
import { COLUMN_OPTIONS } from './setup.ts';

const number = (key: keyof typeof USUAL, label: string, min = 0): Field => ({
  kind: 'number',
  key,
  label,
  min,
  max: 10,
  initial: USUAL[key],
});

export const extras: GameExtras<RailroadTiles> = {
  result: (table) => html`<railroad-tiles-result .table=${table}></railroad-tiles-result>`,
  forms,
  help,
  insights,
  box: (box) =>
    boxForm(box, [
      number('active-tokens', 'Active tokens in a usual round'),
      number('most-for-pawn', 'Most points for one pawn', 1),
      number('star-value', 'Points for a star left over'),
      number('objectives-drawn', 'Objectives to draw', 1),
      ...[1, 2, 3, 4].map((players): Field => ({
        kind: 'choices',
        key: columnsKey(players),
        label: `Columns for ${count(players, 'player')}`,
        options: COLUMN_OPTIONS,
        initial: usualColumns(players),
      })),
    ]),
};
