import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { judgeMission } from '../../../src/games/railroad-tiles/challenges.ts';
import type { Cell } from '../../../src/games/railroad-tiles/grid.ts';
import { nextWorth } from '../../../src/games/railroad-tiles/monuments.ts';
import { columnOf, nextToChoose, tokenCount } from '../../../src/games/railroad-tiles/rounds.ts';
import { MONUMENTS, PAWNS, ROUTES, type Entry, type Pawn } from '../../../src/games/railroad-tiles/schema.ts';
import { monumentsOf, supplyOf } from '../../../src/games/railroad-tiles/sheet.ts';
import { ACTION_POINTS, ROUNDS } from '../../../src/games/railroad-tiles/state.ts';
import { journeys, travel, type Move } from '../../../src/games/railroad-tiles/travel.ts';
import { held } from '../../../src/games/railroad-tiles/turn.ts';
import { base } from '../../ui/base.ts';
import { bump } from '../../ui/bump.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { count, listOf } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { aside, asideStyles } from './aside.ts';
import { aMonument, CHALLENGE_NAMES, named } from './names.ts';
import './pawn-sheet.ts';
import { picture } from './pictures.ts';
import { boardLayout, SeatView, showSeat } from './seat-view.ts';
import { scoredSets, setsPicture, setsStyles } from './sets.ts';
import { nextOrderText, stationStyles, tokenPicker } from './station.ts';
import { turnStyles } from './turn-styles.ts';

type Source = Pawn | 'star';

/** A seat's action points, what they can buy, and the tokens and stars that give more. */
@customElement('railroad-tiles-turn')
export class Turn extends SeatView {
  static override styles = [base, boardLayout, asideStyles, setsStyles, stationStyles, turnStyles];

  @state() private placing: Source | undefined;
  @state() private addingTokens = false;

  protected override render(): TemplateResult {
    const { table, sheet, placing } = this;
    const sources: Source[] = [...PAWNS.filter((pawn) => table.state.tokens[pawn] > 0), 'star'];
    return html`${sheet.full ? this.#tableau() : this.#tracker()}
      <div class="actions">
        ${aside(table.state, sheet)}
        <div class="deeds">${this.#moves()}${this.#discoveries()}</div>
        <div class="sources">${this.#missingToken()}${sources.map((source) => this.#source(source))}</div>
        ${this.#next()}
      </div>
      ${placing ? html`<railroad-tiles-pawn-sheet .table=${table} .sheet=${sheet} .source=${placing} @close=${() => (this.placing = undefined)}></railroad-tiles-pawn-sheet>` : nothing}
      ${this.addingTokens ? this.#tokens() : nothing}`;
  }

  /** The tokens are easily passed over on the way to a column, and without them there is no pawn to place. */
  #missingToken(): TemplateResult | typeof nothing {
    const { tokens, setup } = this.table.state;
    if (tokenCount(tokens) >= setup.usualTokens) return nothing;
    return html`<button class="source" @click=${() => (this.addingTokens = true)}>${icon('plus')}Add tokens</button>`;
  }

  #tokens(): TemplateResult {
    const close = (): boolean => (this.addingTokens = false);
    return html`<fb-sheet heading="This round’s tokens" .alert=${this.table.alert} @close=${close}>
      ${tokenPicker(this.table)}
      <div slot="actions" class="even"><button class="primary" @click=${close}>Done</button></div>
    </fb-sheet>`;
  }

  #points(): TemplateResult {
    const points = this.sheet.actionPoints;
    return html`<span class="figure" ${bump(points)}>${points}</span>
      <b>action ${points === 1 ? 'point' : 'points'}</b>`;
  }

  #tracker(): TemplateResult {
    const { table, sheet } = this;
    const pips = Array.from(
      { length: Math.min(12, Math.max(ACTION_POINTS, sheet.actionPoints)) },
      (_, index) => html`<i class=${index < sheet.actionPoints ? 'left' : ''}></i>`,
    );
    return html`<div class="state light" tabindex="0" role="group" aria-label="The turn">
      <div class="card">
        <p class="row wrap points">${this.#points()}<span class="grow"></span><span class="row pips">${pips}</span></p>
        <p class="hint">
          Column ${columnOf(table.state, sheet.seat)} · ${count(sheet.counts.stars, 'star')} ·
          ${count(sheet.counts.pawns, 'point')} from pawns
        </p>
      </div>
      <div class="card stack">${scoredSets(monumentsOf(sheet))}</div>
      ${this.#reminders()}
    </div>`;
  }

  #reminders(): TemplateResult[] {
    const { state } = this.table;
    const { challenge, objectives } = state.setup;
    const failed = judgeMission(state, this.sheet)?.met === false;
    return [
      challenge && `Mission${failed ? ' failed' : ''}: ${CHALLENGE_NAMES[challenge].hint}`,
      objectives.length > 0 && `Objectives: ${objectives.map(named).join(', ')}`,
      nextToChoose(state) === undefined && nextOrderText(this.table),
    ].flatMap((text) => (text ? html`<p class="hint" style="text-align:center">${text}</p>` : []));
  }

  #tableau(): TemplateResult {
    const { tableau, actionPoints, railMoves } = this.sheet;
    const offRails = this.table.setup.challenge === 'orient-express' && railMoves === 0;
    // While the mission stands, the long way round by road is offered before any train.
    const ways = new Map([...journeys(tableau), ...(offRails ? journeys(tableau, ['highway']) : [])]);
    return html`<div class="state full">
      <div class="row wrap points">${this.#points()}${setsPicture(monumentsOf(this.sheet))}</div>
      <railroad-tiles-board
        .tableau=${tableau}
        .ways=${ways}
        .points=${actionPoints}
        @pick=${({ value }: ValueEvent<Cell>) => this.#go(value, ways.get(value))}
      ></railroad-tiles-board>
    </div>`;
  }

  #go(to: Cell, way: readonly Move[] = []): unknown {
    const { seat, tableau, actionPoints } = this.sheet;
    if (way.length > actionPoints && actionPoints > 0)
      return this.table.say(
        `That tile is ${count(way.length, 'action point')} away, and ${this.table.name(seat)} has ${actionPoints}.`,
        'alert',
      );
    if (way.length > 0) return this.table.enter(...way.map((move): Entry => ({ type: 'move', seat, ...move })));
    // No way leads there, so the move is made only for the rules to say why.
    const byRail = travel(tableau, { by: 'railroad', to });
    return byRail.ok || byRail.refusal.code !== 'not-connected'
      ? this.enter({ type: 'move', seat, by: 'railroad', to })
      : this.table.say('No Highway or Railroad takes the Archaeologist to that tile.', 'alert');
  }

  /** An entry that would be refused is drawn faint, and still answers a tap with the rule. */
  #button(
    entry: Entry,
    label: string,
    content: TemplateResult,
    tap: () => unknown = () => this.enter(entry),
  ): TemplateResult {
    const refusal = this.table.refusal(entry);
    return html`<button
      class=${refusal ? 'refused' : ''}
      aria-label=${label}
      @click=${refusal ? () => this.table.say(refusal, 'alert') : tap}
    >
      ${content}
    </button>`;
  }

  #moves(): TemplateResult | TemplateResult[] {
    const { seat, full } = this.sheet;
    if (full) return html`<button @click=${() => this.copy(true)}>${picture('rectangle')}Tiles</button>`;
    const routes = this.table.setup.challenge === 'orient-express' ? ROUTES : [undefined];
    return routes.map((by) =>
      this.#button(
        { type: 'move', seat, by },
        by ? `Move by ${named(by)}` : 'Move',
        html`${picture('archaeologist')}Move${by ? html`<small>${named(by)}</small>` : nothing}`,
      ),
    );
  }

  #discoveries(): TemplateResult[] {
    const [monuments, supply] = [monumentsOf(this.sheet), supplyOf(this.table.state)];
    return MONUMENTS.map((monument) => {
      const worth = nextWorth(monuments, monument);
      return this.#button(
        { type: 'discover', seat: this.sheet.seat, monument },
        `Discover ${aMonument(monument)}: worth ${worth}, ${supply[monument]} left`,
        html`<span class="row">${picture(monument)}+${worth}</span>${named(monument)}<small
            >${supply[monument]} left</small
          >`,
      );
    });
  }

  #source(from: Source): TemplateResult {
    const entry: Entry = { type: 'extra-point', seat: this.sheet.seat, from };
    const left = held(this.table.state, this.sheet, from);
    const what = from === 'star' ? 'a star' : `the ${named(from)} token`;
    return html`<div class="source">
      ${this.#button(entry, from === 'star' ? 'Place a pawn for a star' : `Place a ${named(from)}`, html`<span class="row">${picture(from)}${left > 1 ? left : nothing}</span><small>Place</small>`, () => (this.placing = from))}
      ${this.#button(entry, `+1 action for ${what}`, html`<b>+1</b><small>action</small>`)}
    </div>`;
  }

  #next(): TemplateResult {
    const { table } = this;
    const next = nextToChoose(table.state);
    if (next !== undefined)
      return html`<button
        class=${table.shared?.seat === undefined ? 'primary' : ''}
        @click=${() => showSeat(table, next)}
      >
        <span class="clip">Next: ${table.name(next)}</span>${icon('next')}
      </button>`;
    const { round, sheets } = table.state;
    // Any phone can end the round for all of them, and points that are unspent then lapse.
    const busy = table.shared ? sheets.filter((other) => other !== this.sheet && other.actionPoints > 0) : [];
    return html`<button
      class="onward ${busy.length > 0 ? '' : 'primary'}"
      @click=${() => this.enter({ type: 'end-round' })}
    >
      <span class="row">${round === ROUNDS ? 'To the final sheet' : `End round ${round}`}${icon('next')}</span>
      ${busy.length > 0 ? html`<small class="clip">Points unspent: ${listOf(busy.map(({ seat }) => table.name(seat)))}</small>` : nothing}
    </button>`;
  }
}
