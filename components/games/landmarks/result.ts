import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { gradeOf } from '../../../src/games/landmarks/result.ts';
import { TEAMS } from '../../../src/games/landmarks/schema.ts';
import { TREASURES, type CoopState, type Landmarks, type State } from '../../../src/games/landmarks/state.ts';
import type { Table } from '../../app/table.ts';
import { base } from '../../ui/base.ts';
import '../../ui/chart.ts';
import type { Series } from '../../ui/chart.ts';
import { icon } from '../../ui/icons.ts';
import { count } from '../../ui/phrases.ts';
import './island.ts';
import { marks, marksStyles } from './marks.ts';
import { TEAM_INKS } from './pictures.ts';
import { tracker, trail, trailStyles } from './tracker.ts';
import { GRADES, TEAM_NAMES } from './words.ts';

@customElement('landmarks-result')
export class LandmarksResult extends LitElement {
  static override styles = [
    base,
    marksStyles,
    trailStyles,
    css`
      .grades {
        padding: 4px;
        --mark: 20px;
      }
      .grades li {
        padding: 4px var(--gap);
        border-radius: var(--gap);
        color: var(--soft-ink);
      }
      .grades [aria-current='true'] {
        color: var(--ink);
        background: color-mix(in srgb, var(--gold) 18%, var(--card));
        font-weight: 700;
      }
      .grades .marks {
        min-width: 90px;
      }
      landmarks-island {
        width: min(100%, 28rem);
        margin-inline: auto;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table<Landmarks>;

  protected override render(): TemplateResult {
    const { state, setup, name } = this.table;
    return html`<div class="stack">
      ${state.kind === 'coop' && state.ending === 'escaped' ? this.#grades(state) : tracker(state, name)}
      ${
        state.rounds > 0
          ? html`<div class="card">${trail(this.table, 60)}</div>
              <div class="card">${this.#chart()}</div>`
          : nothing
      }
      ${state.landmarks.length > 0 ? html`<landmarks-island still .columns=${setup.columns} .landmarks=${state.landmarks}></landmarks-island>` : nothing}
    </div>`;
  }

  #grades(state: CoopState): TemplateResult {
    const rows = Array.from({ length: TREASURES[state.setup.mode] }, (_, index) => index + 1).reverse();
    return html`<ol class="card grades" aria-label="Grades of success">
      ${rows.map(
        (grade) =>
          html`<li class="row" aria-current=${grade === gradeOf(state)}>
            ${marks('treasure', grade, 0)}<span class="unseen">${count(grade, 'treasure')}:</span
            ><span class="grow">${GRADES[grade]}</span>${grade === gradeOf(state) ? icon('check') : nothing}
          </li>`,
      )}
    </ol>`;
  }

  #chart(): TemplateResult {
    const { steps, state } = this.table;
    const rounds = steps.filter((step) => step.status === 'counted' && step.entry.type === 'explore');
    const states: State[] = [...rounds.slice(0, 1).map((step) => step.before), ...rounds.map((step) => step.after)];
    const coop = states.filter((at) => at.kind === 'coop');
    const teams = states.filter((at) => at.kind === 'teams');
    const series: Series[] =
      state.kind === 'coop'
        ? [
            { name: 'Tiles', colour: 'var(--blue)', values: coop.map((at) => at.tiles) },
            { name: 'Water limit', colour: 'var(--red)', values: coop.map((at) => at.waterLimit) },
            { name: 'Treasures', colour: 'var(--gold)', values: coop.map((at) => at.treasures) },
          ]
        : TEAMS.map((team) => ({
            name: TEAM_NAMES[team],
            colour: TEAM_INKS[team],
            values: teams.map((at) => at.sides[team].treasures),
          }));
    const heading = state.kind === 'coop' ? 'Water, round by round' : 'Treasures, round by round';
    return html`<fb-chart
      heading=${heading}
      across="Round"
      .labels=${states.map((_, round) => String(round))}
      .series=${series}
    ></fb-chart>`;
  }
}
