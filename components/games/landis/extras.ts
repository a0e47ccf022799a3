import { html, nothing, type TemplateResult } from 'lit';
import { MOST } from '../../../src/games/landis/schema.ts';
import type { Landis } from '../../../src/games/landis/state.ts';
import type { Box } from '../../../src/storage/box.ts';
import { boxForm } from '../../app/box-form.ts';
import type { GameExtras } from '../../app/screens.ts';
import type { Table } from '../../app/table.ts';
import '../../ui/chart.ts';
import './box-map.ts';
import { BOX_KEYS } from './box-values.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { insights } from './insights.ts';
import './record.ts';
import { livesOverVoyage } from './voyage.ts';

function result(table: Table<Landis>): TemplateResult {
  const moments = livesOverVoyage(table.steps);
  const chart = html`<div class="card">
    <fb-chart
      heading="Lives over the voyage"
      across="Landing"
      .labels=${moments.map(({ label }) => label)}
      .series=${[{ name: 'Lives', colour: 'var(--red)', values: moments.map(({ lives }) => lives) }]}
    ></fb-chart>
  </div>`;
  return html`<landis-record .table=${table}>${moments.length > 1 ? chart : nothing}</landis-record>`;
}

function boxPage(box: Box): TemplateResult {
  const lives = { kind: 'number', min: 1, max: MOST.lives } as const;
  return html`${boxForm(box, [
      { ...lives, key: BOX_KEYS.lives, label: 'Starting lives' },
      { ...lives, key: BOX_KEYS.topLives, label: 'Top of the life track', hint: 'Only if it is above the start.' },
      { kind: 'text', key: BOX_KEYS.fourthName, label: 'Name of the fourth kind of planet', maxLength: MOST.kindName },
    ])} <landis-box-map .box=${box}></landis-box-map>`;
}

export const extras: GameExtras<Landis> = { result, forms, help, insights, box: boxPage };
