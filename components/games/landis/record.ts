import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { scoreOf } from '../../../src/games/landis/result.ts';
import type { SpaceMap } from '../../../src/games/landis/space-map.ts';
import { count, signed } from '../../ui/phrases.ts';
import { mapIn } from './box-values.ts';
import { LandisElement } from './element.ts';
import { ranks, ranksStyles } from './ranks.ts';
import { routeName } from './names.ts';
import { planetChain } from './routes.ts';
import { landisStyles } from './styles.ts';
import { missionsOf, type FlownMission } from './voyage.ts';

/** Where the points came from, mission by mission, and where they stand among the ranks. A chart may be slotted between. */
@customElement('landis-record')
export class VoyageRecord extends LandisElement {
  static override styles = [
    ...landisStyles,
    ranksStyles,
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
      ${ranks(state)}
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
}
