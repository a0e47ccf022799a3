import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { attachCard } from '../../../src/games/landmarks/card-answers.ts';
import { parseCardCode } from '../../../src/games/landmarks/card-code.ts';
import type { Card } from '../../../src/games/landmarks/card.ts';
import type { Landmarks } from '../../../src/games/landmarks/state.ts';
import { describeError } from '../../app/page.ts';
import type { Table } from '../../app/table.ts';
import { base } from '../../ui/base.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { listOf } from '../../ui/phrases.ts';
import '../../ui/toggle.ts';
import { handsIn, keptCard } from './box-values.ts';
import './card-send.ts';
import './card-view.ts';
import { cardRefusal, roomForError, startingWordsOf } from './card-words.ts';
import { codeScanner } from './code-scanner.ts';
import { HandOver, handOverStyles } from './hand-over.ts';
import { answeringCard, cardOf, isOwnPhone, pathfindersOf } from './held-card.ts';

/** A play's card: look at it or send it, or take it in if this phone lacks it. Fires `close`. */
@customElement('landmarks-card-sheet')
export class CardSheet extends LitElement {
  static override styles = [
    base,
    handOverStyles,
    css`
      :host {
        display: contents;
      }
      landmarks-card-view {
        height: max(21rem, min(100dvh - 200px, 36rem));
        margin-inline: -12px;
        --inset: 12px;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table<Landmarks>;
  @state() private sending = false;
  @state() private alert: string | undefined;

  readonly #handOver = new HandOver(this);

  async #attach(card: Card): Promise<void> {
    const { table } = this;
    const entries = attachCard(table.state, card);
    this.alert = entries.ok ? table.refusal(...entries.value) : cardRefusal(entries.refusal);
    if (!entries.ok || this.alert) return;
    try {
      await table.keepSecret(card);
      if (entries.value.length > 0) await this.table.enter(...entries.value);
      emit(this, 'close');
    } catch (error) {
      this.alert = describeError(error);
    }
  }

  #read(code: string): void {
    const card = parseCardCode(code);
    if (card.ok) void this.#attach(card.value);
    else this.alert = cardRefusal(card.refusal);
  }

  protected override render(): TemplateResult {
    const { table } = this;
    const card = cardOf(table);
    if (!card) return this.#takeIn();
    const own = isOwnPhone(table);
    const done = (): void => (own ? emit(this, 'close') : this.#handOver.finish());
    return this.#handOver.render({
      heading: 'The map card',
      pathfinder: own ? undefined : listOf(pathfindersOf(table.setup).map(table.name), 'or'),
      body: () =>
        this.sending
          ? html`<landmarks-card-send .card=${card} @close=${() => (this.sending = false)}></landmarks-card-send>`
          : this.#look(card, own),
      actions: () =>
        html`<button @click=${() => (this.sending = !this.sending)}>
            ${this.sending ? 'Back to the card' : 'Send'}
          </button>
          <button class="primary" @click=${done}>Done</button>`,
    });
  }

  #look(card: Card, own: boolean): TemplateResult {
    const { table } = this;
    const full = table.setup.way === 'full';
    return html`<div class="stack">
      <landmarks-card-view
        still
        .card=${card}
        .landmarks=${table.state.landmarks}
        .untracked=${!full}
        .aside=${table.state.rounds === 0 ? roomForError(card) : undefined}
      ></landmarks-card-view>
      <fb-toggle
        label="This is the Pathfinder’s own phone"
        hint=${full ? 'No passing, and the card lies on the island.' : 'No passing.'}
        .value=${own}
        @change=${(event: ValueEvent<boolean>) => table.remember('own-phone', event.value)}
      ></fb-toggle>
      ${
        card.source === 'copied'
          ? html`<fb-toggle
              label="The card gives the answers"
              hint="Turn this off if it was copied wrongly."
              .value=${answeringCard(table) !== undefined}
              @change=${(event: ValueEvent<boolean>) => table.remember('by-hand', !event.value)}
            ></fb-toggle>`
          : nothing
      }
    </div>`;
  }

  #takeIn(): TemplateResult {
    const { box, state } = this.table;
    const starting = state.landmarks.filter(({ found }) => !found);
    const atHand = [handsIn(box)[0]?.card, keptCard(box, state.setup.mode, starting)].find(
      (card) => card && attachCard(state, card).ok,
    );
    return html`<fb-sheet heading="The map card" .alert=${this.alert} @close=${() => emit(this, 'close')}>
      <div class="stack">
        <p>
          This phone does not hold the card. If you are a Pathfinder, take it from the phone that does: there, tap Card
          and then Send.
        </p>
        ${atHand ? html`<button @click=${() => this.#attach(atHand)}>Use ${startingWordsOf(atHand)}</button>` : nothing}
        ${codeScanner((code) => this.#read(code))}
      </div>
    </fb-sheet>`;
  }
}
