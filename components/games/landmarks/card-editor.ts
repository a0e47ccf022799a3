import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CardSchema, checkCard, countOn, findsOf, treasuresOf, type Card } from '../../../src/games/landmarks/card.ts';
import { hexesOf, type Hex } from '../../../src/games/landmarks/island.ts';
import type { Find } from '../../../src/games/landmarks/schema.ts';
import { tidyWord } from '../../../src/games/landmarks/spelling.ts';
import { STARTING_WORDS } from '../../../src/games/landmarks/state.ts';
import type { Box } from '../../../src/storage/box.ts';
import { base } from '../../ui/base.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { cardRefusal } from './card-words.ts';
import { clueStyles, wordInput } from './clue-field.ts';
import { HandOver, handOverStyles } from './hand-over.ts';
import './island.ts';
import { findPicture } from './pictures.ts';
import { FINDS, MODES } from './words.ts';

/** Copies a physical card in: choose what to mark, and tap its hexes. Fires `save` with the card, and `close`. */
@customElement('landmarks-card-editor')
export class CardEditor extends LitElement {
  static override styles = [
    base,
    clueStyles,
    handOverStyles,
    css`
      :host {
        display: contents;
      }
      landmarks-island {
        height: clamp(290px, 100dvh - 310px, 440px);
      }
      .brushes {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(2.75rem, 1fr));
        gap: 3px;
        margin-inline: -12px;
      }
      .brushes button {
        flex-direction: column;
        justify-content: start;
        gap: 1px;
        padding: 5px 0 3px;
        border-radius: 9px;
        font-size: 0.6875rem;
        letter-spacing: -0.03em;
      }
      .icon {
        height: 24px;
      }
      .words {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 6rem), 1fr));
        gap: 4px;
      }
      .words input {
        padding-inline: var(--gap);
      }
    `,
  ];

  @property({ attribute: false }) box!: Box;
  /** The card to change, or an empty one of the right mode. */
  @property({ attribute: false }) card!: Card;
  @state() private draft: Card | undefined;
  @state() private brush: Find | 'word' = 'word';
  @state() private alert: string | undefined;

  readonly #handOver = new HandOver(this);

  /** A new card is kept as it is tapped in, so that a closed sheet or a reload loses nothing. */
  get #draftKey(): string | undefined {
    return this.card.starting.length === 0 ? `secret/draft/${this.card.mode}` : undefined;
  }

  get #card(): Card {
    const kept = this.#draftKey && this.box.get(this.#draftKey, CardSchema);
    return this.draft ?? (kept && kept.columns.join() === this.card.columns.join() ? kept : this.card);
  }

  #change(changes: Partial<Card>): void {
    this.draft = { ...this.#card, ...changes };
    this.alert = undefined;
    if (this.#draftKey) this.box.set(this.#draftKey, this.draft);
  }

  /** A second tap with the same brush clears the hex. */
  #mark(hex: Hex): void {
    const { brush } = this;
    const { [hex]: held, ...spaces } = this.#card.spaces;
    const starting = this.#card.starting.filter((start) => start.hex !== hex);
    if (brush !== 'word') this.#change({ starting, spaces: held === brush ? spaces : { ...spaces, [hex]: brush } });
    else if (starting.length < this.#card.starting.length) this.#change({ starting });
    else if (starting.length < STARTING_WORDS) this.#change({ starting: [...starting, { hex, word: '' }], spaces });
    else this.alert = 'A card has 3 starting words. Tap one to take it off first.';
  }

  #save(): void {
    const starting = this.#card.starting.map(({ hex, word }) => ({ hex, word: tidyWord(word) }));
    const checked = checkCard({ ...this.#card, starting });
    if (!checked.ok) return void (this.alert = cardRefusal(checked.refusal));
    if (this.#draftKey) this.box.set(this.#draftKey, undefined);
    emit(this, 'save', checked.value);
    this.#handOver.finish();
  }

  protected override render(): TemplateResult {
    return this.#handOver.render({
      heading: `Copy a card: ${MODES[this.card.mode]}`,
      pathfinder: 'the Pathfinder',
      alert: this.alert,
      body: () => this.#form(this.#card),
      actions: () => html`<button class="primary" @click=${this.#save}>Keep this card</button>`,
    });
  }

  #form(card: Card): TemplateResult {
    const write = (hex: Hex, word: string): void =>
      this.#change({ starting: this.#card.starting.map((start) => (start.hex === hex ? { hex, word } : start)) });
    return html`<div class="stack">
      <landmarks-island
        .columns=${card.columns}
        .landmarks=${card.starting}
        .spaces=${card.spaces}
        .open=${hexesOf(card.columns)}
        @pick=${(event: ValueEvent<Hex>) => this.#mark(event.value)}
      ></landmarks-island>
      <div class="brushes" role="group" aria-label="What to mark">
        ${this.#brush('word', card.starting.length, STARTING_WORDS)}
        ${findsOf(card.mode).map((found) => (found === 'nothing' ? nothing : this.#brush(found, countOn(card, found), treasuresOf(card.mode)[found])))}
      </div>
      ${
        card.starting.length === 0
          ? html`<p class="hint">
              Tap the hexes of the 3 starting words, then mark the rest. A second tap clears a hex.
            </p>`
          : html`<div class="words">
              ${card.starting.map(({ hex, word }) => wordInput(`Word on ${hex}`, `Word ${hex}`, word, (text) => write(hex, text)))}
            </div>`
      }
    </div>`;
  }

  #brush(brush: Find | 'word', marked: number, needed: number | undefined): TemplateResult {
    const chosen = brush === this.brush;
    return html`<button aria-pressed=${chosen} @click=${() => (this.brush = brush)}>
      ${brush === 'word' ? icon('pencil') : findPicture(brush, chosen ? 'currentColor' : undefined)}
      <span>${brush === 'word' ? 'Word' : FINDS[brush].label.split(' ')[0]}</span>
      <span>${marked}${needed ? ` of ${needed}` : ''}</span>
    </button>`;
  }
}
