import { css, html, nothing, type TemplateResult } from 'lit';
import { EDICTS } from '../../../src/games/cartographers/cards.ts';
import { SCORED_IN, THRESHOLDS, type Season } from '../../../src/games/cartographers/seasons.ts';
import type { Cartographers } from '../../../src/games/cartographers/state.ts';
import type { Table } from '../../app/table.ts';
import { bump } from '../../ui/bump.ts';
import { capitalised } from '../../ui/phrases.ts';
import { edictCard, edictStyles } from './edict-card.ts';
import { picture } from './pictures.ts';

export const seasonStyles = [
  edictStyles,
  css`
    .season {
      gap: 4px;
      padding: 4px var(--gap) 6px;
    }
    .season h2 {
      flex: 1 1 auto;
      color: var(--accent);
    }
    .clock {
      flex: none;
      gap: 2px;
      font-weight: 700;
      white-space: nowrap;
    }
    .clock button {
      margin-inline-start: 2px;
    }
    .clock .icon {
      width: 18px;
    }
    .over {
      color: var(--red);
    }
  `,
];

/** The time that has passed against the season's threshold, and a button for each amount that can be added. */
export function clock(
  table: Table<Cartographers>,
  season: Season,
  amounts: readonly number[],
): TemplateResult | typeof nothing {
  if (!table.setup.countTime) return nothing;
  const [time = 0, threshold] = [table.state.time[season], THRESHOLDS[table.setup.seasons][season]];
  return html`<div class="row clock">
    <span
      class="row clock ${time >= threshold ? 'over' : ''}"
      role="img"
      aria-label="Time ${time} of ${threshold}"
      ${bump(time)}
      >${picture('time')}${time}/${threshold}</span
    >
    ${amounts.map((amount) => html`<button class="square" aria-label="Add ${amount} time" @click=${() => table.enter({ type: 'time', season, time: amount })}>+${amount}</button>`)}
  </div>`;
}

export function seasonCard(table: Table<Cartographers>, season: Season): TemplateResult {
  const { edicts, seasons, countTime } = table.setup;
  return html`<section class="card stack season">
    <div class="row wrap">
      <h2>${capitalised(season)}</h2>
      ${countTime ? clock(table, season, [1, 2]) : html`<span class="hint">Ends at time ${THRESHOLDS[seasons][season]}</span>`}
    </div>
    ${SCORED_IN[season].map((edict) => edictCard(edicts[edict], edict))}
  </section>`;
}

export function otherEdicts({ setup }: Table<Cartographers>, season: Season): TemplateResult {
  const others = EDICTS.filter((edict) => !SCORED_IN[season].includes(edict));
  return html`<section class="card stack season">
    <h3 class="label">Not scored this season</h3>
    ${others.map((edict) => edictCard(setup.edicts[edict], edict))}
  </section>`;
}
