import { html } from 'lit';
import { PRINTED_KEYS } from '../../../src/games/lost-atlas/revenue.ts';
import { isFull, type LostAtlas } from '../../../src/games/lost-atlas/state.ts';
import { boxForm } from '../../app/box-form.ts';
import type { GameExtras } from '../../app/screens.ts';
import type { Field } from '../../ui/fields.ts';
import { charts } from './charts.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { insights } from './insights.ts';
import { printedName } from './names.ts';
import { number } from './options.ts';
import './sheet.ts';

export { finalSheet } from './final-sheet.ts';
export { mapBuilding } from './map-building.ts';

function printedField(key: string): Field {
  const options = ['No', 'Yes'].map((label, value) => ({ label, value }));
  return key.startsWith('stop')
    ? { kind: 'choice', key, label: printedName(key), options }
    : number(key, printedName(key), undefined, { step: 10 });
}

export const extras: GameExtras<LostAtlas> = {
  result: (table) =>
    html`${isFull(table.state) ? charts(table) : ''}
      ${insights([table.result]).map(
        ({ title, rows }) =>
          html`<section class="card stack" ?hidden=${rows.length === 0}>
            <h3 class="label">${title}</h3>
            ${rows.map(({ label, value }) => html`<p class="row"><span class="grow">${label}</span><b>${value}</b></p>`)}
          </section>`,
      )} <lost-atlas-holdings .state=${table.state} .name=${table.name}></lost-atlas-holdings>`,
  forms,
  help,
  insights,
  box: (box) => boxForm(box, PRINTED_KEYS.map(printedField)),
};
