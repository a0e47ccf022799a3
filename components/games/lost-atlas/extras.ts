import { html } from 'lit';
import { PRINTED_KEYS } from '../../../src/games/lost-atlas/revenue.ts';
import { isFull, type LostAtlas } from '../../../src/games/lost-atlas/state.ts';
import { boxForm } from '../../app/box-form.ts';
import type { GameExtras } from '../../app/screens.ts';
import { charts } from './charts.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { insights } from './insights.ts';
import { printedField } from './options.ts';
import './sheet.ts';

export { finalKeys, finalSheet } from './final-sheet.ts';
export { mapBuilding } from './map-building.ts';

export const extras: GameExtras<LostAtlas> = {
  result: (table) =>
    html`${isFull(table.state) ? charts(table) : ''}
      ${insights([table.result]).map(
        ({ title, rows }) =>
          html`<section class="card stack" aria-label=${title} ?hidden=${rows.length === 0}>
            <h3 class="label">${title}</h3>
            ${rows.map(({ label, value }) => html`<p class="row"><span class="grow">${label}</span><b>${value}</b></p>`)}
          </section>`,
      )} <lost-atlas-holdings .state=${table.state} .name=${table.name}></lost-atlas-holdings>`,
  forms,
  help,
  insights,
  box: (box) => boxForm(box, PRINTED_KEYS.map(printedField)),
};
