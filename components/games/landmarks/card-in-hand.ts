import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { waterAfter } from '../../../src/games/landmarks/card-answers.ts';
import { cardName } from '../../../src/games/landmarks/card.ts';
import type { Hex } from '../../../src/games/landmarks/island.ts';
import { tidyWord } from '../../../src/games/landmarks/spelling.ts';
import type { Box } from '../../../src/storage/box.ts';
import { base } from '../../ui/base.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { count } from '../../ui/phrases.ts';
import { playLayout } from '../../ui/play-layout.ts';
import { checksEnglish, type Hand } from './box-values.ts';
import './card-view.ts';
import { roomForError } from './card-words.ts';
import { clueStyles, ClueWatch, wordInput } from './clue-field.ts';

/** A card with the Pathfinder's own notes on it: the explored hexes and their words. Fires `change` with the hand. */
@customElement('landmarks-card-in-hand')
export class CardInHand extends LitElement {
  static override styles = [
    base,
    playLayout,
    clueStyles,
    css`
      .state {
        padding: 0 4px;
      }
      landmarks-card-view {
        flex: 1 0 auto;
        --inset: var(--gap);
      }
    `,
  ];

  @property({ attribute: false }) hand!: Hand;
  @property({ attribute: false }) box!: Box;
  @state() private chosen: Hex | undefined;
  @state() private word = '';

  readonly #clue = new ClueWatch(this, () => ({
    clue: this.word,
    island: [...this.hand.card.starting, ...this.#otherMarks].map(({ word }) => word),
    english: checksEnglish(this.box),
  }));

  get #otherMarks(): Hand['marks'] {
    return this.hand.marks.filter(({ hex }) => hex !== this.chosen);
  }

  get #chosenMark(): Hand['marks'][number] | undefined {
    return this.hand.marks.find(({ hex }) => hex === this.chosen);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('hand');
    if (before && cardName(before.card.starting) !== cardName(this.hand.card.starting)) this.chosen = undefined;
  }

  #pick({ value: hex }: ValueEvent<Hex>): void {
    // A word that was being changed does not follow to the next hex, but a new clue does.
    if (this.#chosenMark) this.word = '';
    const fixed = this.hand.card.starting.some((start) => start.hex === hex);
    this.chosen = fixed || hex === this.chosen ? undefined : hex;
    this.word = this.#chosenMark?.word || this.word;
  }

  #mark(event: Event): void {
    event.preventDefault();
    if (!this.chosen) return void this.renderRoot.querySelector('input')?.blur();
    const [mark, old] = [{ hex: this.chosen, word: tidyWord(this.word) }, this.#chosenMark];
    this.#set(old ? this.hand.marks.map((other) => (other === old ? mark : other)) : [...this.hand.marks, mark]);
  }

  #set(marks: Hand['marks']): void {
    emit(this, 'change', { ...this.hand, marks } satisfies Hand);
    [this.chosen, this.word] = [undefined, ''];
  }

  protected override render(): TemplateResult {
    const { card, marks } = this.hand;
    const water = waterAfter(
      card,
      marks.map(({ hex }) => hex),
    );
    const tiles = water && `${count(water.tiles, 'tile')} left, limit ${water.waterLimit}`;
    const action = this.#chosenMark
      ? 'Save the word'
      : this.chosen
        ? `Mark ${this.chosen} as explored`
        : 'Tap the hex that the Party chose';
    return html`<div class="state">
        <landmarks-card-view
          marked
          .card=${card}
          .landmarks=${[...card.starting, ...marks]}
          .chosen=${this.chosen}
          .word=${this.word.trim()}
          .aside=${(marks.length === 0 ? roomForError(card) : undefined) ?? tiles}
          @pick=${this.#pick}
        ></landmarks-card-view>
      </div>
      <form class="actions" @submit=${this.#mark}>
        ${this.#clue.render()}
        ${wordInput('Clue', 'Try a clue, or note its word', this.word, (word) => (this.word = word))}
        <div class="even">
          ${this.#chosenMark ? html`<button type="button" class="danger" @click=${() => this.#set(this.#otherMarks)}>Not explored</button>` : nothing}
          <button class="primary" aria-disabled=${!this.chosen}>${action}</button>
        </div>
      </form>`;
  }
}
