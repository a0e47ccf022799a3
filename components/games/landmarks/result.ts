import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { checkFit } from '../../../src/games/landmarks/card-answers.ts';
import { readCard } from '../../../src/games/landmarks/card.ts';
import { gradeOf } from '../../../src/games/landmarks/result.ts';
import { TEAMS } from '../../../src/games/landmarks/schema.ts';
import { foundBy, TREASURES, type CoopState, type Landmarks, type State } from '../../../src/games/landmarks/state.ts';
import type { Table } from '../../app/table.ts';
import { base } from '../../ui/base.ts';
import '../../ui/chart.ts';
import type { Series } from '../../ui/chart.ts';
import { ladder, ladderStyles } from '../../ui/ladder.ts';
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
    ladderStyles,
    marksStyles,
    trailStyles,
    css`
      .ladder .marks {
        min-width: 90px;
        --mark: 20px;
      }
      .map {
        padding-inline: 0;
      }
      figcaption {
        padding-inline: var(--pad);
      }
      landmarks-island {
        width: min(100%, 28rem);
        margin-inline: auto;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table<Landmarks>;

  protected override render(): TemplateResult {
    const { state, name } = this.table;
    return html`<div class="stack">
      ${state.kind === 'coop' && state.ending === 'escaped' ? this.#grades(state) : tracker(state, name)} ${this.#map()}
      ${
        state.rounds > 0
          ? html`<div class="card">${trail(this.table, 60)}</div>
              <div class="card">${this.#chart()}</div>`
          : nothing
      }
    </div>`;
  }

  #map(): TemplateResult | typeof nothing {
    const { state, setup, revealed } = this.table;
    const read = readCard(revealed);
    const card = read && checkFit(read, setup).ok ? read : undefined;
    if (!card && state.landmarks.length === 0) return nothing;
    const whose = card?.source === 'generated' ? 'Fieldbook’s own card' : card ? 'The map card' : 'The island';
    return html`<figure class="card stack map">
      <figcaption class="label">
        ${whose}${state.landmarks.some(({ found }) => found) ? ', and the path taken' : ''}
      </figcaption>
      <landmarks-island
        still
        numbered
        .columns=${setup.columns}
        .landmarks=${state.landmarks}
        .spaces=${card?.spaces}
      ></landmarks-island>
    </figure>`;
  }

  #grades(state: CoopState): TemplateResult {
    const rows = Array.from({ length: TREASURES[state.setup.mode] }, (_, index) => index + 1).reverse();
    return ladder(
      'Grades of success',
      rows.map((grade) => ({
        mark: html`${marks('treasure', grade, 0)}<span class="unseen">${count(grade, 'treasure')}:</span>`,
        title: GRADES[grade],
        earned: grade === gradeOf(state),
      })),
    );
  }

  #chart(): TemplateResult {
    const { steps, state } = this.table;
    const rounds = steps.filter((step) => step.status === 'counted' && foundBy(step.entry));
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
