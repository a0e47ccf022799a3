import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { rankFor, thresholdsFor } from '../../../src/games/landis/ranks.ts';
import { scoreOf } from '../../../src/games/landis/result.ts';
import type { SpaceMap } from '../../../src/games/landis/space-map.ts';
import { icon } from '../../ui/icons.ts';
import { count, signed } from '../../ui/phrases.ts';
import { mapIn } from './box-values.ts';
import { LandisElement } from './element.ts';
import { rankName, routeName } from './names.ts';
import { planetChain } from './routes.ts';
import { landisStyles } from './styles.ts';
import { missionsOf, type FlownMission } from './voyage.ts';

/** Where the points came from, mission by mission, and where they stand among the ranks. A chart may be slotted between. */
@customElement('landis-record')
export class VoyageRecord extends LandisElement {
  static override styles = [
    ...landisStyles,
    css`
      .missions {
        padding-block: 2px;
        --huge: 1.5rem;
        --planet: 28px;
      }
      .missions li {
        padding-block: 6px;
      }
      .missions li + li {
        border-top: 1px solid var(--rule);
      }
      .total {
        color: var(--accent);
      }
      .ranks {
        padding: 4px;
      }
      .ranks li {
        padding: 4px var(--gap);
        border-radius: var(--gap);
        color: var(--soft-ink);
      }
      .ranks [aria-current='true'] {
        color: var(--ink);
        background: color-mix(in srgb, var(--gold) 18%, var(--card));
        font-weight: 700;
      }
      .stripes {
        width: 40px;
        height: 20px;
        color: var(--gold);
        stroke-width: 2.5;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { state, steps, box } = this.table;
    const map = mapIn(box);
    const flown = missionsOf(steps);
    const corrected = flown.reduce(
      (rest, { mission, complete }) => rest - (complete ? mission.points : 0),
      state.points,
    );
    const line = (label: string, value: string | number, look = ''): TemplateResult =>
      html`<li class="row ${look}"><b class="grow">${label}</b><span class="figure">${value}</span></li>`;
    return html`<div class="stack">
      <ol class="card missions" aria-label="Missions">
        ${flown.map((mission, index) => this.#mission(map, mission, index + 1))}
        ${corrected === 0 ? nothing : line('Corrections', signed(corrected))}
        ${scoreOf(state) < state.points ? line('Lost with the ship', signed(-state.points)) : nothing}
        ${line('Points', scoreOf(state), 'total')}
      </ol>
      <slot></slot>
      ${this.#ranks()}
    </div>`;
  }

  #mission(map: SpaceMap, flown: FlownMission, number: number): TemplateResult {
    const { mission, landings, perfect, livesBefore, livesAfter, complete } = flown;
    const notes = [
      !complete && `Unfinished, worth ${mission.points}`,
      landings > 0 && `${perfect} of ${count(landings, 'landing')} perfect`,
      `Lives ${livesBefore} to ${livesAfter}`,
    ];
    return html`<li class="row">
      <div class="grow">
        <div class="row wrap">
          <b>Mission ${number}</b><span class="unseen">${routeName(mission.planets)}</span>
          ${planetChain(map, mission.planets)}
        </div>
        <p class="hint">${notes.filter(Boolean).join(' · ')}</p>
      </div>
      <span class="figure">${complete ? mission.points : '–'}</span>
    </li>`;
  }

  #ranks(): TemplateResult {
    const { state } = this.table;
    const players = state.crew.length;
    const reached = rankFor(players, scoreOf(state));
    const rows = thresholdsFor(players).map((least, index) => {
      const rank = index + 1;
      return html`<li class="row" aria-current=${rank === reached}>
        <svg class="icon stripes" viewBox="0 0 40 20" aria-hidden="true">
          <path d="M2 3${'l5 7-5 7m6-14'.repeat(rank)}" />
        </svg>
        <span class="grow">${rankName(rank)}</span>${rank === reached ? icon('check') : nothing}<span>${least}</span>
      </li>`;
    });
    return html`<ol class="card ranks" aria-label="Ranks for ${players} players">
      ${rows.reverse()}
    </ol>`;
  }
}
