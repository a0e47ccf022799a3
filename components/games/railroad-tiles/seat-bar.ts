import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { columnOf } from '../../../src/games/railroad-tiles/rounds.ts';
import { scoreOf } from '../../../src/games/railroad-tiles/sheet.ts';
import { ROUNDS, sheetOf, type Sheet } from '../../../src/games/railroad-tiles/state.ts';
import { base } from '../../ui/base.ts';
import { bump } from '../../ui/bump.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { count, figure } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import '../../ui/toggle.ts';
import { conditions, scoreSoFar } from './aside.ts';
import { CHALLENGE_NAMES } from './names.ts';
import { picture } from './pictures.ts';
import { SeatView, showSeat } from './seat-view.ts';
import { columnsPicture, stationStyles, tokenPicker } from './station.ts';

/** The round and the seats in turn order. The round opens into the station, and the chosen seat into its sum. */
@customElement('railroad-tiles-seat-bar')
export class SeatBar extends SeatView {
  static override styles = [
    base,
    stationStyles,
    css`
      :host {
        flex: none;
      }
      .bar {
        gap: 4px;
        max-width: 46rem;
        margin-inline: auto;
        padding: 0 var(--pad) 4px;
      }
      .bar button {
        flex: 1 1 0;
        flex-direction: column;
        gap: 0;
        padding: 3px 4px;
        font-size: min(var(--tiny), 16px);
      }
      .bar .round {
        flex: none;
        color: var(--accent);
        background: var(--well);
      }
      .bar .clip {
        max-width: 100%;
      }
      .bar .row {
        gap: 2px;
      }
      .bar .figure {
        font-size: min(1.25rem, 24px);
      }
      .bar .picture,
      .bar .icon {
        width: 12px;
        height: 12px;
        stroke-width: 3.5;
      }
      .bar .picture {
        margin-inline-start: 3px;
      }
    `,
  ];

  @state() private open: 'round' | 'score' | undefined;

  readonly #close = (): void => {
    this.open = undefined;
  };

  protected override render(): TemplateResult {
    const { state } = this.table;
    const inRounds = state.phase === 'rounds';
    const sheets = inRounds ? state.order.flatMap((seat) => sheetOf(state, seat) ?? []) : state.sheets;
    return html`<div class="row bar" role="group" aria-label=${inRounds ? 'Turn order' : 'Players'}>
        ${
          inRounds
            ? html`<button
                class="round"
                aria-label="Round ${state.round} of ${ROUNDS}"
                @click=${() => (this.open = 'round')}
              >
                Round<span class="row"><span class="figure" ${bump(state.round)}>${state.round}</span>/${ROUNDS}</span>
              </button>`
            : nothing
        }
        ${sheets.map((sheet) => this.#seat(sheet, inRounds))}
      </div>
      ${this.open === 'score' ? this.#score() : this.open && inRounds ? this.#round() : nothing}`;
  }

  #seat(sheet: Sheet, inRounds: boolean): TemplateResult {
    const { state, name } = this.table;
    const { seat, counts } = sheet;
    const [shown, score, column] = [sheet === this.sheet, scoreOf(state, sheet), columnOf(state, seat)];
    return html`<button
      aria-pressed=${shown}
      aria-label="${name(seat)}: ${count(score, 'point')}${inRounds ? `, ${count(counts.stars, 'star')}` : ''}${column ? `, column ${column}` : ''}"
      @click=${() => (shown ? (this.open = 'score') : showSeat(this.table, seat))}
    >
      <span class="row clip">${column ? icon('check') : nothing}<bdi class="clip">${name(seat)}</bdi></span>
      <span class="row clip">
        <span class="figure" ${bump(score)}>${figure(score)}</span>
        ${inRounds ? html`${picture('star', shown ? 'currentColor' : undefined)}${counts.stars}` : nothing}
      </span>
    </button>`;
  }

  #round(): TemplateResult {
    const { table } = this;
    const { objectives, challenge } = table.setup;
    return html`<fb-sheet heading="Round ${table.state.round} of ${ROUNDS}" .alert=${table.alert} @close=${this.#close}>
      <div class="stack">
        ${tokenPicker(table)}${columnsPicture(table)}
        ${challenge ? html`<p class="hint"><b>Mission:</b> ${CHALLENGE_NAMES[challenge].hint}.</p>` : nothing}
        ${conditions(objectives)}
        <button @click=${() => this.enter({ type: 'skip-rounds' }).then(this.#close)}>Skip to the final sheet</button>
      </div>
    </fb-sheet>`;
  }

  #score(): TemplateResult {
    const { table, sheet } = this;
    const changeWay = ({ value }: ValueEvent<boolean>): unknown =>
      this.enter({ type: 'way', seat: sheet.seat, way: value ? 'full' : 'light' }).then(
        (made) => made && this.#close(),
      );
    return html`<fb-sheet heading=${table.name(sheet.seat)} .alert=${table.alert} @close=${this.#close}>
      ${scoreSoFar(table.state, sheet)}
      <fb-toggle
        label="Full way"
        hint="Copy the tiles, and Fieldbook scores them."
        .value=${sheet.full}
        @change=${changeWay}
      ></fb-toggle>
    </fb-sheet>`;
  }
}
