import { html, type TemplateResult } from 'lit';
import { isFull, type LostAtlas } from '../../../src/games/lost-atlas/state.ts';
import type { Table } from '../../app/table.ts';
import { charts } from './charts.ts';
import { insights } from './insights.ts';

/** Under the standings: how worth grew, what the Landmarks paid, and for those who ask, the closing books. */
export function result(table: Table<LostAtlas>): TemplateResult {
  const [worth, prices] = isFull(table.state) ? charts(table) : [];
  return html`${worth}
    ${insights([table.result]).map(
      ({ title, rows }) =>
        html`<section class="card stack" aria-label=${title} ?hidden=${rows.length === 0}>
          <h3 class="label">${title}</h3>
          ${rows.map(({ label, value }) => html`<p class="row"><span class="grow">${label}</span><b>${value}</b></p>`)}
        </section>`,
    )}
    <details>
      <summary style="padding-block:12px">Holdings and prices</summary>
      <div class="stack">
        <lost-atlas-holdings .state=${table.state} .name=${table.name}></lost-atlas-holdings>${prices}
      </div>
    </details>`;
}
