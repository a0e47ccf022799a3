import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CARD_FACTS, cardsIn, drawEdicts, EDICTS, STACKS, withEdict } from '../../../src/games/cartographers/cards.ts';
import type { Card, Deck, Edict, Edicts } from '../../../src/games/cartographers/cards.ts';
import { base } from '../../ui/base.ts';
import { emit } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import '../../ui/sheet.ts';
import { edictCard, edictStyles } from './edict-card.ts';
import { STACK_NAMES, titled } from './names.ts';
import { diagram } from './pictures.ts';

/** The four edicts, drawn or picked. Fires `change` with them. */
@customElement('cartographers-edicts')
export class EdictPicker extends LitElement {
  static override styles = [
    base,
    edictStyles,
    css`
      .slot {
        padding: 6px;
      }
      .cards {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
        gap: 6px;
      }
      .cards button {
        justify-content: start;
        padding: 4px 6px;
        font-size: var(--small);
        text-align: start;
      }
      .cards .sketch {
        flex: none;
        width: 34px;
      }
    `,
  ];

  @property({ attribute: false }) edicts!: Edicts;
  @property({ attribute: false }) decks: readonly Deck[] = [];
  /** The edicts still to pick, the first of them now. */
  @state() private picking: readonly Edict[] = [];
  @state() private picked: readonly Card[] = [];

  #begin(edicts: readonly Edict[]): void {
    this.picking = edicts;
    this.picked = [];
  }

  #pick(edict: Edict, card: Card): void {
    emit(this, 'change', withEdict(this.edicts, edict, card));
    this.picking = this.picking.slice(1);
    this.picked = [...this.picked, card];
    // The button that was pressed leaves with its stack.
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.cards button')?.focus());
  }

  protected override render(): TemplateResult {
    const [edict] = this.picking;
    return html`<div class="stack" role="group" aria-labelledby="label">
        <span id="label" class="label">Edicts</span>
        <div class="even">
          <button @click=${() => this.#begin(EDICTS)}>${icon('pencil')}Pick all four</button>
          <button @click=${() => emit(this, 'change', drawEdicts(this.decks, Math.random))}>
            ${icon('again')}Draw again
          </button>
        </div>
        ${EDICTS.map((slot) => html`<button class="slot" @click=${() => this.#begin([slot])}>${edictCard(this.edicts[slot], slot)}</button>`)}
      </div>
      ${edict ? this.#cards(edict) : nothing}`;
  }

  #cards(edict: Edict): TemplateResult {
    const open = STACKS.filter((stack) => !this.picked.some((card) => CARD_FACTS[card].stack === stack));
    return html`<fb-sheet heading="Edict ${edict.toUpperCase()}" @close=${() => this.#begin([])}>
      <div class="stack">
        <p class="hint" role="status">Tap the card under ${edict.toUpperCase()}. Each stack gives one.</p>
        ${open.map(
          (stack) =>
            html`<h3 class="label">${STACK_NAMES[stack]}</h3>
              <div class="even cards">
                ${cardsIn(stack, this.decks).map((card) => html`<button @click=${() => this.#pick(edict, card)}>${diagram(card)}${titled(card)}</button>`)}
              </div>`,
        )}
      </div>
    </fb-sheet>`;
  }
}
