import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import type { Hex } from '../../../src/games/landmarks/island.ts';
import {
  checkClueWord,
  checkFreeHex,
  checkHex,
  openHexes,
  startingWordsToPlace,
} from '../../../src/games/landmarks/placing.ts';
import { COOP_FINDS, LONGEST_WORD, TEAM_FINDS, type Entry, type Find } from '../../../src/games/landmarks/schema.ts';
import { openCurses, STARTING_WORDS, type Landmarks, type Outcome } from '../../../src/games/landmarks/state.ts';
import { mustChooseToGoOn } from '../../../src/games/landmarks/teams.ts';
import { sentenceFor } from '../../app/core-words.ts';
import type { Table } from '../../app/table.ts';
import { base } from '../../ui/base.ts';
import { typed, type ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { playLayout } from '../../ui/play-layout.ts';
import './island.ts';
import { findPicture } from './pictures.ts';
import { tracker, trail, trailStyles } from './tracker.ts';
import { FINDS, TEAM_NAMES, words } from './words.ts';

/** A round: in the full way the clue and its hex, and in both ways what was found. */
@customElement('landmarks-play')
export class LandmarksPlay extends LitElement {
  static override styles = [
    base,
    playLayout,
    trailStyles,
    css`
      .light {
        justify-content: safe center;
        gap: var(--pad);
        width: min(100%, 36rem);
        margin-inline: auto;
      }
      .full {
        gap: 2px;
        padding: 0 4px;
      }
      .full > :first-child {
        padding-inline: var(--gap);
      }
      .state landmarks-island {
        flex: 1 1 0;
        min-height: 290px;
      }
      .finds {
        display: grid;
        grid-template-columns: repeat(4, minmax(0, 1fr));
        gap: 6px;
      }
      .finds button {
        flex-direction: column;
        gap: 3px;
        min-width: 0;
        min-height: clamp(60px, 13cqh, 104px);
        padding: 4px 0;
        font-size: min(var(--small), 18px);
      }
      .finds .picture {
        width: 32px;
        height: 32px;
      }
      .finds.coop :first-child {
        grid-column: span 2;
      }
      .finds.teams {
        grid-template-columns: repeat(3, minmax(0, 1fr));
      }
      .finds .spent {
        border-style: dashed;
        background: none;
        box-shadow: none;
        color: var(--soft-ink);
      }
      .spent .picture {
        opacity: 0.4;
      }
      @container table (max-width: 599px) {
        .finds.narrow {
          display: flex;
          gap: 3px;
          margin-inline: -6px;
        }
        .narrow button {
          flex: 1 1 0;
          min-height: 54px;
          gap: 2px;
          border-radius: 9px;
          font-size: 11px;
          letter-spacing: -0.03em;
          overflow-wrap: normal;
        }
        .narrow .picture {
          width: 24px;
          height: 24px;
        }
      }
      .warning {
        padding: 2px var(--gap);
        border-radius: var(--radius);
        background: color-mix(in srgb, currentColor 12%, var(--card));
        font-size: var(--small);
        font-weight: 600;
        line-height: 1.15;
        min-height: 30px;
      }
      .warning button {
        margin-inline-end: -6px;
        font-size: var(--small);
      }
      .cursed {
        color: var(--purple);
      }
      input {
        font-weight: 700;
        text-transform: uppercase;
      }
      ::placeholder {
        font-weight: 400;
        text-transform: none;
      }
      .prompt {
        min-height: 54px;
        align-content: center;
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table<Landmarks>;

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

  #passes(checked: Outcome<unknown>): boolean {
    if (!checked.ok) this.table.say(sentenceFor(checked.refusal, words.refusals), 'alert');
    return checked.ok;
  }

  /** The typed word and the chosen hex are cleared only once the entry is made, so a refusal keeps them. */
  async #enter(entry: Entry): Promise<void> {
    if (!(await this.table.enter(entry)) || this.table.setup.way === 'light') return;
    this.table.remember('word', undefined);
    this.table.remember('hex', undefined);
  }

  #pick({ value: hex }: ValueEvent<Hex>): void {
    const { state } = this.table;
    const word = this.#word;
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

  #find(found: Find): Promise<void> {
    const tile = this.table.setup.way === 'full' ? { clue: this.#word.trim(), hex: this.#hex } : {};
    return this.#enter({ type: 'explore', found, ...tile });
  }

  protected override render(): TemplateResult {
    const { state, setup, name } = this.table;
    const full = setup.way === 'full';
    const board = full
      ? html`<landmarks-island
          .columns=${setup.columns}
          .landmarks=${state.landmarks}
          .open=${openHexes(state)}
          .chosen=${this.#hex}
          .word=${this.#word.trim()}
          @pick=${this.#pick}
        ></landmarks-island>`
      : trail(this.table, 7);
    return html`<div class="state ${setup.way}" tabindex=${full ? nothing : 0} role="region" aria-label="Tracker">
        ${tracker(state, name, full)} ${board}
      </div>
      <div class="actions">
        ${this.#warnings()}
        ${
          state.kind === 'teams' && mustChooseToGoOn(state)
            ? this.#tilesOut()
            : html`${full ? this.#wordField() : nothing}
              ${this.#starting ? html`<p class="hint prompt">Type a starting word from the map card, and tap its hex.</p>` : this.#finds(full)}`
        }
      </div>`;
  }

  #warnings(): TemplateResult | typeof nothing {
    const { state } = this.table;
    if (state.kind !== 'coop') return nothing;
    const lastTile = html`<p class="row warning danger" role="alert">
      ${icon('warning')}Last tile! Find water or the exit.
    </p>`;
    const cursed = html`<div class="row warning cursed">
      <span class="grow">Cursed: find an amulet before leaving.</span>
      <button @click=${() => this.table.enter({ type: 'no-amulet-left' })}>None is left</button>
    </div>`;
    return html`${state.tiles === 1 ? lastTile : nothing}${openCurses(state) > 0 ? cursed : nothing}`;
  }

  #wordField(): TemplateResult {
    const { state } = this.table;
    const number = STARTING_WORDS - startingWordsToPlace(state) + 1;
    const label = this.#starting
      ? `Starting word ${number} of 3`
      : state.kind === 'teams'
        ? `${TEAM_NAMES[state.turn]}’s clue`
        : 'Clue';
    return html`<form @submit=${this.#submitWord}>
      <input
        aria-label=${label}
        placeholder=${this.#starting ? label : `${label}, then its hex, then the find`}
        dir="auto"
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="done"
        maxlength=${LONGEST_WORD}
        .value=${live(this.#word)}
        @input=${(event: Event) => this.table.remember('word', typed(event))}
      />
    </form>`;
  }

  #finds(narrow: boolean): TemplateResult {
    const { kind } = this.table.state;
    const button = (found: Find): TemplateResult => {
      // Still tappable, so that the refusal can say why.
      const spent = this.table.refusal({ type: 'explore', found }) !== undefined;
      return html`<button class=${spent ? 'spent' : ''} @click=${() => this.#find(found)}>
        ${findPicture(found)}${FINDS[found].label}
      </button>`;
    };
    return html`<div class="finds ${kind} ${narrow ? 'narrow' : ''}" role="group" aria-label="What was found">
      ${(kind === 'coop' ? COOP_FINDS : TEAM_FINDS).map(button)}
    </div>`;
  }

  #tilesOut(): TemplateResult {
    return html`<p class="prompt">The last blank tile is used. The rulebook does not say what follows.</p>
      <div class="even">
        <button @click=${() => this.table.enter({ type: 'tiles-out', choice: 'draw' })}>End in a draw</button>
        <button class="primary" @click=${() => this.table.enter({ type: 'tiles-out', choice: 'go-on' })}>Go on</button>
      </div>`;
  }
}
