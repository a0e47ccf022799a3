import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { spaceAt, type Card } from '../../../src/games/landmarks/card.ts';
import type { Hex } from '../../../src/games/landmarks/island.ts';
import {
  checkClueWord,
  checkFreeHex,
  checkHex,
  checkTile,
  openHexes,
  startingWordsToPlace,
} from '../../../src/games/landmarks/placing.ts';
import type { Entry, Find } from '../../../src/games/landmarks/schema.ts';
import {
  openCurses,
  pathfinderOf,
  STARTING_WORDS,
  type Landmarks,
  type Outcome,
} from '../../../src/games/landmarks/state.ts';
import { mustChooseToGoOn } from '../../../src/games/landmarks/teams.ts';
import { sentenceFor } from '../../app/core-words.ts';
import { trouble } from '../../app/page.ts';
import type { Table } from '../../app/table.ts';
import { base } from '../../ui/base.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon, strokeIcon } from '../../ui/icons.ts';
import { Loader } from '../../ui/loader.ts';
import { playLayout } from '../../ui/play-layout.ts';
import { Away } from './away.ts';
import { checksEnglish } from './box-values.ts';
import { clueStyles, ClueWatch, wordInput } from './clue-field.ts';
import { findButtons, findStyles } from './find-buttons.ts';
import { answerFromCard, answeringCard, answerUnasked, cardOf, enterRound, isOwnPhone } from './held-card.ts';
import './island.ts';
import { playStyles } from './play-styles.ts';
import { tracker, trail, trailStyles } from './tracker.ts';
import { TEAM_NAMES, words } from './words.ts';

const MAP = 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14';

/** A round: in the full way the clue and its hex, and in both ways what was found. */
@customElement('landmarks-play')
export class LandmarksPlay extends LitElement {
  static override styles = [base, playLayout, trailStyles, findStyles, clueStyles, playStyles];

  @property({ attribute: false }) table!: Table<Landmarks>;
  @state() private sheetOpen = false;

  readonly #cardScreens = new Loader(
    this,
    () => import('./card-screens.ts'),
    () => this.#hasCardButton || undefined,
  );
  readonly #clue = new ClueWatch(this, () => {
    const { setup, state, box } = this.table;
    if (setup.way === 'light') return undefined;
    const clue = this.#starting || state.placed ? '' : this.#word;
    return { clue, island: state.landmarks.map(({ word }) => word), english: checksEnglish(box) };
  });

  constructor() {
    super();
    new Away(this, () => this.requestUpdate());
  }

  get #word(): string {
    return this.table.recall('word', v.string()) ?? '';
  }

  /** A remembered hex lapses if an undo or another tab has closed it. */
  get #hex(): Hex | undefined {
    const hex = this.table.recall('hex', v.string());
    return hex !== undefined && openHexes(this.table.state).includes(hex) ? hex : undefined;
  }

  get #starting(): boolean {
    return this.table.setup.way === 'full' && startingWordsToPlace(this.table.state) > 0;
  }

  get #hasCardButton(): boolean {
    return Boolean(this.table.setup.card ?? this.table.shared ?? this.table.secret);
  }

  protected override updated(): void {
    // A second tab of this browser, behind the one in use, must not answer as well.
    if (!document.hidden) answerUnasked(this.table);
  }

  #passes(checked: Outcome<unknown>): boolean {
    if (!checked.ok) this.table.say(sentenceFor(checked.refusal, words.refusals), 'alert');
    return checked.ok;
  }

  /** The typed word and the chosen hex are cleared only once the entry is made, so a refusal keeps them. */
  async #enter(entry: Entry): Promise<void> {
    if (!(await enterRound(this.table, entry)) || this.table.setup.way === 'light') return;
    this.table.remember('word', undefined);
    this.table.remember('hex', undefined);
  }

  /** The tile is checked before `entryFor` may read the card, so that a refused tile reveals nothing. */
  #enterTile(entryFor: (clue: string, hex: Hex) => Entry): void {
    const [clue, hex] = [this.#word.trim(), this.#hex];
    if (!this.#passes(checkTile(this.table.state, clue, hex)) || hex === undefined) return;
    if (!this.#clue.doubted) return void this.#enter(entryFor(clue, hex));
    this.#clue.show();
    this.table.say('The clue is in doubt. Change it, or allow it.', 'alert');
  }

  #pick({ value: hex }: ValueEvent<Hex>): void {
    const { state } = this.table;
    const word = this.#word;
    if (state.placed) return void this.#passes(checkTile(state, word, hex));
    if (!this.#passes((this.#starting ? checkFreeHex : checkHex)(state, hex))) return;
    this.table.remember('hex', hex);
    if (word.trim() === '') this.renderRoot.querySelector('input')?.focus();
    else if (this.#starting) void this.#enter({ type: 'starting-word', word, hex });
    else this.#passes(checkClueWord(state, word));
  }

  #submitWord(event: Event): void {
    event.preventDefault();
    const [word, hex] = [this.#word, this.#hex];
    if (this.#starting && hex) void this.#enter({ type: 'starting-word', word, hex });
    else if (!this.#starting && !this.#passes(checkClueWord(this.table.state, word))) return;
    // A phone's keyboard would cover the island.
    if (matchMedia('(pointer: coarse)').matches) this.renderRoot.querySelector('input')?.blur();
  }

  #find(found: Find): void {
    const { state, setup } = this.table;
    if (state.placed) void enterRound(this.table, { type: 'answer', hex: state.placed.hex, found });
    else if (setup.way === 'light') void this.#enter({ type: 'explore', found });
    else this.#enterTile((clue, hex) => ({ type: 'explore', found, clue, hex }));
  }

  #explore(card: Card): void {
    this.#enterTile((clue, hex) => ({ type: 'explore', found: spaceAt(card, hex), clue, hex }));
  }

  #place(): void {
    this.#enterTile((clue, hex) => ({ type: 'place', clue, hex }));
  }

  protected override render(): TemplateResult {
    const { state, setup, name } = this.table;
    const full = setup.way === 'full';
    const outOfTiles = state.kind === 'teams' && mustChooseToGoOn(state);
    return html`<div class="state ${setup.way}" tabindex=${full ? nothing : 0} role="region" aria-label="Tracker">
        ${tracker(state, name, full)} ${full ? this.#island() : trail(this.table, 7)}
      </div>
      <div class="actions">
        ${full ? html`<div class="stack beside">${tracker(state, name)}${trail(this.table, 7)}</div>` : nothing}
        ${this.#warnings()} ${this.#clue.render(() => this.table.say(''))}
        ${outOfTiles ? this.#tilesOut() : html`${this.#topRow()}${this.#mainAction()}`}
        ${this.sheetOpen ? trouble(this.#cardScreens.error) : nothing}
      </div>
      ${this.sheetOpen && this.#cardScreens.value ? html`<landmarks-card-sheet .table=${this.table} @close=${() => (this.sheetOpen = false)}></landmarks-card-sheet>` : nothing}`;
  }

  #island(): TemplateResult {
    const { state, setup } = this.table;
    const [chosen, word] = [state.placed?.hex ?? this.#hex, state.placed?.word ?? this.#word.trim()];
    const card = this.#cardScreens.value && isOwnPhone(this.table) && cardOf(this.table);
    return card
      ? html`<landmarks-card-view
          .card=${card}
          .landmarks=${state.landmarks}
          .chosen=${chosen}
          .word=${word}
          @pick=${this.#pick}
        ></landmarks-card-view>`
      : html`<landmarks-island
          .columns=${setup.columns}
          .landmarks=${state.landmarks}
          .open=${openHexes(state)}
          .chosen=${chosen}
          .word=${word}
          @pick=${this.#pick}
        ></landmarks-island>`;
  }

  #warnings(): TemplateResult | typeof nothing {
    const { state } = this.table;
    if (state.kind !== 'coop') return nothing;
    // The exit is no way out for a Party that is cursed or empty-handed.
    const mayLeave = state.treasures > 0 && openCurses(state) === 0;
    const lastTile = html`<p class="row warning danger" role="alert">
      ${icon('warning')}Last tile! ${mayLeave ? 'Find water or the exit.' : 'Only water can save the Party.'}
    </p>`;
    const cursed = html`<div class="row warning cursed">
      <span class="grow">Cursed: find an amulet before leaving.</span>
      ${answeringCard(this.table) ? nothing : html`<button @click=${() => this.table.enter({ type: 'no-amulet-left' })}>None is left</button>`}
    </div>`;
    return html`${state.tiles === 1 ? lastTile : nothing}${openCurses(state) > 0 ? cursed : nothing}`;
  }

  #topRow(): TemplateResult | typeof nothing {
    const { state, setup, shared, name } = this.table;
    const full = setup.way === 'full';
    if (!full && !this.#hasCardButton) return nothing;
    const waiting = answeringCard(this.table)
      ? 'The tile is placed.'
      : `Wait for ${name(pathfinderOf(state))}’s phone, or tap what was found.`;
    // With a physical card the Pathfinder may answer aloud or on their phone, so both ways are offered.
    const mayPlace = full && shared && !setup.card && !cardOf(this.table) && !state.placed && !this.#starting;
    return html`<div class="row top">
      ${state.placed ? html`<p class="grow hint">${waiting}</p>` : full ? this.#wordField() : nothing}
      ${!full && setup.card && state.rounds === 0 ? html`<p class="hint">The card shows the 3 words to lay on the mat.</p>` : nothing}
      ${mayPlace ? html`<button @click=${this.#place}>Place</button>` : nothing}
      ${this.#hasCardButton ? html`<button class=${full ? '' : 'grow'} @click=${() => (this.sheetOpen = true)}>${strokeIcon(MAP)}Card</button>` : nothing}
    </div>`;
  }

  #mainAction(): TemplateResult {
    const { state, setup, shared } = this.table;
    const card = answeringCard(this.table);
    const button = (label: string, press: () => void): TemplateResult =>
      html`<button class="primary" @click=${press}>${label}</button>`;
    if (this.#starting)
      return html`<p class="hint prompt">Type a starting word from the map card, and tap its hex.</p>`;
    if (state.placed && card) return button(`Reveal ${state.placed.hex}`, () => answerFromCard(this.table));
    if (setup.way === 'full' && !state.placed) {
      const hex = this.#hex;
      if (card) return button(hex ? `Explore ${hex}` : 'Explore', () => this.#explore(card));
      if (shared && setup.card && !cardOf(this.table))
        return button(hex ? `Place on ${hex}` : 'Place', () => this.#place());
    }
    return findButtons(this.table, (found) => this.#find(found));
  }

  #wordField(): TemplateResult {
    const { state } = this.table;
    const number = STARTING_WORDS - startingWordsToPlace(state) + 1;
    const label = this.#starting
      ? `Starting word ${number} of 3`
      : state.kind === 'teams'
        ? `${TEAM_NAMES[state.turn]}’s clue`
        : 'Clue';
    const placeholder = this.#starting
      ? label
      : `${label}, then its hex${this.#hasCardButton ? '' : ', then the find'}`;
    return html`<form @submit=${this.#submitWord}>
      ${wordInput(label, placeholder, this.#word, (word) => this.table.remember('word', word))}
    </form>`;
  }

  #tilesOut(): TemplateResult {
    return html`<p class="prompt">The last blank tile is used. The rulebook does not say what follows.</p>
      <div class="even">
        <button @click=${() => this.table.enter({ type: 'tiles-out', choice: 'draw' })}>End in a draw</button>
        <button class="primary" @click=${() => this.table.enter({ type: 'tiles-out', choice: 'go-on' })}>Go on</button>
      </div>`;
  }
}
