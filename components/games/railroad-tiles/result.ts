import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { STAR_SCORES } from '../../../src/games/railroad-tiles/challenges.ts';
import { soloOf } from '../../../src/games/railroad-tiles/result.ts';
import { LINES, linesOf, monumentsOf, scoreOf } from '../../../src/games/railroad-tiles/sheet.ts';
import { sheetOf, type Sheet } from '../../../src/games/railroad-tiles/state.ts';
import { base } from '../../ui/base.ts';
import '../../ui/chart.ts';
import { figure } from '../../ui/phrases.ts';
import './board.ts';
import { findingButtons, findingsOf, findingsStyles, type Finding } from './findings.ts';
import { LINE_NAMES } from './names.ts';
import { picture } from './pictures.ts';
import type { PlayTable } from './seat-view.ts';
import { scoredSets, setsStyles } from './sets.ts';

@customElement('railroad-tiles-result')
export class RailroadTilesResult extends LitElement {
  static override styles = [
    base,
    setsStyles,
    findingsStyles,
    css`
      table {
        width: 100%;
        border-collapse: collapse;
        table-layout: fixed;
        font-size: min(var(--small), 18px);
      }
      th,
      td {
        padding: 4px 2px;
        border-bottom: 1px dotted var(--rule);
        text-align: end;
      }
      tr > :first-child {
        width: 36%;
        font-weight: 400;
        text-align: start;
      }
      .best {
        color: var(--accent);
        font-weight: 700;
      }
      tfoot tr > * {
        border-top: 2px solid var(--ink);
        border-bottom: 0;
        font: 700 1.3em var(--serif);
      }
      .stars {
        justify-content: space-evenly;
        text-align: center;
      }
      .stars .picture {
        display: block;
        width: 52px;
        height: 52px;
        margin-inline: auto;
      }
    `,
  ];

  @property({ attribute: false }) table!: PlayTable;
  @state() private shown: { seat: string; key?: string } | undefined;

  protected override render(): TemplateResult {
    const { state } = this.table;
    const solo = soloOf(state);
    return html`<div class="stack">
      ${solo ? this.#stars(solo.soloStars) : this.#scoresheet()} ${state.sheets.map((sheet) => this.#seat(sheet))}
      ${this.#chart()}
    </div>`;
  }

  #stars(earned: number): TemplateResult {
    return html`<div class="card row stars" role="img" aria-label="${earned} of ${STAR_SCORES.length} stars">
      ${STAR_SCORES.map((score, index) => html`<b>${picture('star', index < earned ? undefined : 'var(--rule)')}${score}</b>`)}
    </div>`;
  }

  #scoresheet(): TemplateResult {
    const { state, name } = this.table;
    const lines = state.sheets.map((sheet) => linesOf(state, sheet));
    const row = (label: string, values: readonly number[]): TemplateResult =>
      html`<tr>
        <th scope="row">${label}</th>
        ${values.map((value) => html`<td class=${value > 0 && value === Math.max(...values) ? 'best' : ''}>${figure(value)}</td>`)}
      </tr>`;
    return html`<div class="card">
      <table aria-label="Scoresheet">
        <thead>
          <tr>
            <th scope="col"><span class="label">Points</span></th>
            ${state.sheets.map(({ seat }) => html`<th scope="col" class="clip"><bdi>${name(seat)}</bdi></th>`)}
          </tr>
        </thead>
        <tbody>
          ${LINES.map((line) =>
            row(
              LINE_NAMES[line],
              lines.map((points) => points[line]),
            ),
          )}
        </tbody>
        <tfoot>
          ${row(
            'Total',
            state.sheets.map((sheet) => scoreOf(state, sheet)),
          )}
        </tfoot>
      </table>
    </div>`;
  }

  #seat(sheet: Sheet): TemplateResult {
    const { table, shown } = this;
    const { seat, tableau } = sheet;
    const findings = sheet.full && Object.keys(tableau.tiles).length > 0 ? findingsOf(table.state, sheet) : [];
    const chosen = findings.find(({ key }) => shown?.seat === seat && shown.key === key);
    const choose = (finding?: Finding): void => {
      this.shown = { seat, key: finding?.key };
      table.say(finding?.text ?? '');
    };
    return html`<div class="card stack">
      <h3><bdi>${table.name(seat)}</bdi></h3>
      ${scoredSets(monumentsOf(sheet))}
      ${findings.length > 0 ? html`<railroad-tiles-board still .tableau=${tableau} .lit=${chosen?.cells} .openings=${chosen?.openings}></railroad-tiles-board>${findingButtons(findings, chosen, choose)}` : nothing}
    </div>`;
  }

  #chart(): TemplateResult | typeof nothing {
    const { steps, state, name } = this.table;
    const rounds = steps
      .filter((step) => step.status === 'counted' && step.entry.type === 'end-round')
      .map(({ before }) => before);
    if (rounds.length === 0) return nothing;
    const series = state.sheets.map((last) => ({
      name: name(last.seat),
      values: [...rounds, state].map((at) => scoreOf(at, sheetOf(at, last.seat) ?? last)),
    }));
    return html`<div class="card">
      <fb-chart
        heading="Points, round by round"
        across="Round"
        .labels=${[...rounds.map(({ round }) => String(round)), 'End']}
        .series=${series}
      ></fb-chart>
    </div>`;
  }
}
