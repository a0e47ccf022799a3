import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { judgeMission, missionMet } from '../../../src/games/railroad-tiles/challenges.ts';
import { nextWorth } from '../../../src/games/railroad-tiles/monuments.ts';
import { COUNTS, type Challenge, type Count } from '../../../src/games/railroad-tiles/schema.ts';
import {
  CITY_POINTS,
  countsOf,
  FREE_OPENINGS,
  isWorkedOut,
  leadersOf,
  linesOf,
  OBJECTIVE_POINTS,
  supplyOf,
} from '../../../src/games/railroad-tiles/sheet.ts';
import { base } from '../../ui/base.ts';
import '../../ui/choice.ts';
import '../../ui/counter.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { signed } from '../../ui/phrases.ts';
import { playLayout } from '../../ui/play-layout.ts';
import '../../ui/sheet.ts';
import { aside, asideStyles, conditions } from './aside.ts';
import { CHALLENGE_NAMES, COUNT_NAMES } from './names.ts';
import { picture, type Thing } from './pictures.ts';
import { SeatView, showSeat } from './seat-view.ts';
import { scoredSets, setsStyles } from './sets.ts';

const PICTURES: Readonly<Record<Count, Thing>> = {
  pawns: 'car',
  cities: 'town',
  rectangle: 'rectangle',
  objectives: 'objective',
  stars: 'star',
  openings: 'opening',
  arch: 'arch',
  temple: 'temple',
  tower: 'tower',
};

export const MISSION_OPTIONS = [
  { value: true, label: 'Met' },
  { value: false, label: 'Failed' },
];

/** One seat's counts at the end, each with what it scores. */
@customElement('railroad-tiles-final-sheet')
export class FinalSheet extends SeatView {
  static override styles = [
    base,
    playLayout,
    asideStyles,
    setsStyles,
    css`
      .state {
        padding-block: 0;
      }
      .state > * {
        width: min(100%, 36rem);
        margin-inline: auto;
      }
      .counts {
        padding: 0 3px 0 var(--gap);
        line-height: 1.1;
      }
      .counts li {
        min-height: 47px;
      }
      .counts li + li {
        border-top: 1px dotted var(--rule);
      }
      .counts li > .grow {
        flex-basis: 6rem;
      }
      .counts .hint {
        display: block;
        font-size: var(--tiny);
      }
      fb-counter {
        margin-inline-start: auto;
      }
      .counts .figure {
        min-width: 144px;
        margin-inline-start: auto;
        font-size: 1.5rem;
        text-align: center;
      }
      .onward button {
        flex: 1 1 auto;
        max-width: 100%;
      }
      .onward .primary {
        flex: 2 1 7rem;
      }
    `,
  ];

  /** What has to be settled before the play can be scored. */
  @state() private asking: 'tie' | 'mission' | undefined;

  protected override render(): TemplateResult {
    const { table, sheet } = this;
    const { sheets, setup } = table.state;
    const { seat } = sheet;
    const counts = countsOf(sheet);
    // With a phone each, the others fill in their own sheets.
    const next = table.shared?.seat === seat ? undefined : sheets[sheets.indexOf(sheet) + 1]?.seat;
    const copyTiles = (): unknown =>
      sheet.full
        ? this.copy(true)
        : this.enter({ type: 'way', seat, way: 'full' }).then((made) => made && this.copy(true));
    return html`<div class="state">
        <ul class="card counts" aria-label="Final sheet">
          ${COUNTS.map((what) => this.#row(what, counts[what]))}
        </ul>
        <div class="card stack">${scoredSets(counts)}</div>
        ${setup.challenge ? this.#mission(setup.challenge) : nothing}
        <div class="unless-aside">${conditions(setup.objectives)}</div>
      </div>
      <div class="actions">
        ${aside(table.state, sheet)}
        <div class="row wrap onward">
          <button @click=${copyTiles}>${picture('rectangle')}${sheet.full ? 'Tiles' : 'Copy tiles'}</button>
          ${
            next === undefined
              ? html`<button class="primary" @click=${this.#finish}>${icon('flag')}Finish</button>`
              : html`<button class="primary" @click=${() => showSeat(table, next)}>
                  <span class="clip">Next: ${table.name(next)}</span>${icon('next')}
                </button>`
          }
        </div>
      </div>
      ${this.asking === 'tie' ? this.#tie() : this.asking && setup.challenge ? this.#verdict(setup.challenge) : nothing}`;
  }

  #hint(what: Count): string {
    const { state } = this.table;
    if (what === 'arch' || what === 'temple' || what === 'tower')
      return `Next +${nextWorth(countsOf(this.sheet), what)} · ${supplyOf(state)[what]} left`;
    const rule = {
      pawns: 'Scored in play',
      cities: `${CITY_POINTS} each`,
      rectangle: '1 a tile',
      objectives: `${OBJECTIVE_POINTS} each, if met`,
      stars: `${state.setup.starValue} each, if left`,
      openings: `−1 each past ${FREE_OPENINGS}`,
    }[what];
    const points = linesOf(state, this.sheet)[what];
    return points === 0 ? rule : `${rule}: ${signed(points)}`;
  }

  #row(what: Count, value: number): TemplateResult {
    const { sheet } = this;
    const workedOut = isWorkedOut(sheet, what);
    const set = (event: ValueEvent<number>): unknown =>
      this.enter({ type: 'count', seat: sheet.seat, what, value: event.value });
    return html`<li class="row wrap">
      ${picture(PICTURES[what])}
      <span class="grow"
        ><b>${COUNT_NAMES[what]}</b>
        <span class="hint">${this.#hint(what)}${workedOut && what in sheet.overruled ? ' · corrected' : ''}</span></span
      >
      ${workedOut ? html`<span class="figure">${value}</span>` : html`<fb-counter hide-label label=${COUNT_NAMES[what]} .value=${value} @change=${set}></fb-counter>`}
    </li>`;
  }

  #mission(challenge: Challenge): TemplateResult {
    const { table, sheet } = this;
    const declare = ({ value }: ValueEvent<boolean>): unknown =>
      this.enter({ type: 'mission', seat: sheet.seat, met: value });
    return html`<div class="card row wrap" style="padding-block:4px">
      <p class="grow" style="flex-basis:7rem">
        <b>Mission</b><br /><span class="hint">${CHALLENGE_NAMES[challenge].hint}</span>
      </p>
      ${
        judgeMission(table.state, sheet)
          ? html`<b>${missionMet(table.state, sheet) ? 'Met' : 'Failed'}</b>`
          : html`<fb-choice
              hide-label
              label="Mission"
              .options=${MISSION_OPTIONS}
              .value=${sheet.mission}
              @change=${declare}
            ></fb-choice>`
      }
    </div>`;
  }

  #finish(): void {
    const { table, sheet } = this;
    const undecided = table.setup.challenge && sheet.mission === undefined && !judgeMission(table.state, sheet);
    this.asking = undecided ? 'mission' : leadersOf(table.state).length > 1 ? 'tie' : undefined;
    if (!this.asking) void this.enter({ type: 'finish' });
  }

  readonly #close = (): void => {
    this.asking = undefined;
  };

  #verdict(challenge: Challenge): TemplateResult {
    const { table, sheet } = this;
    const { label, hint } = CHALLENGE_NAMES[challenge];
    const finish = (met: boolean): unknown =>
      table.enter({ type: 'mission', seat: sheet.seat, met }, { type: 'finish' }).then(this.#close);
    return html`<fb-sheet heading="Was the mission met?" .alert=${table.alert} @close=${this.#close}>
      <p><b>${label}.</b> ${hint}.</p>
      <div slot="actions" class="even">
        <button @click=${() => finish(false)}>Failed</button>
        <button class="primary" @click=${() => finish(true)}>Met</button>
      </div>
    </fb-sheet>`;
  }

  #tie(): TemplateResult {
    const { state, name, alert } = this.table;
    const finish = (winner?: string): unknown => this.enter({ type: 'finish', winner }).then(this.#close);
    return html`<fb-sheet heading="A tie for first" .alert=${alert} @close=${this.#close}>
      <div class="stack">
        <p>Fieldbook does not know the base game’s tie-break. Share the win, or pick the winner.</p>
        ${leadersOf(state).map((seat) => html`<button @click=${() => finish(seat)}>${name(seat)} wins</button>`)}
        <button class="primary" @click=${() => finish()}>Share the win</button>
      </div>
    </fb-sheet>`;
  }
}
