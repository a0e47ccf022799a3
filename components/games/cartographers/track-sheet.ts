import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { JOURNAL_VALUES, type Printed } from '../../../src/games/cartographers/schema.ts';
import { base } from '../../ui/base.ts';
import { emit } from '../../ui/events.ts';
import '../../ui/sheet.ts';
import { journalValues, journalValueStyles } from './journal-values.ts';
import { CLARIFICATIONS, titled } from './names.ts';
import './numbers.ts';
import type { Blank } from './numbers.ts';
import { picture } from './pictures.ts';
import { SheetElement } from './sheet-element.ts';

export type Track = 'coins' | 'journal' | 'journal-spaces';

/** What a tap on a track opens: its printed values, and the journal's items and value. Fires `close`. */
@customElement('cartographers-track')
export class TrackSheet extends SheetElement {
  static override styles = [
    base,
    journalValueStyles,
    css`
      :host {
        display: contents;
      }
      .hint {
        display: block;
      }
    `,
  ];

  @property() track: Track = 'journal';

  readonly #close = (): void => emit(this, 'close');

  protected override render(): TemplateResult {
    const { coinTrack, journalTrack } = this.offered;
    if (this.track === 'journal') return this.#journal();
    if (this.track === 'coins') {
      const blanks = [{ name: '', label: 'Spaces on the coin track', offered: coinTrack }];
      return this.#ask('Coin track', 'Count its spaces, the starting coin’s too.', blanks, ([length]) => ({
        coinTrack: length,
      }));
    }
    const blanks = JOURNAL_VALUES.map((value, index) => ({
      name: `${value}★`,
      label: `The space that shows ${value}`,
      offered: journalTrack?.[index],
    }));
    return this.#ask('Journal track', 'Count spaces from the start of the track.', blanks, (spaces) => ({
      journalTrack: [...spaces],
    }));
  }

  #ask(
    heading: string,
    hint: string,
    blanks: Blank[],
    printed: (numbers: readonly number[]) => Printed,
  ): TemplateResult {
    const take = async (numbers: readonly number[]): Promise<undefined> => {
      if (await this.notePrinted(printed(numbers))) this.#close();
    };
    return html`<fb-sheet .heading=${heading} .alert=${this.table.alert} @close=${this.#close}>
      <div class="stack">
        <p class="hint">${hint} My box keeps the answer.</p>
        <cartographers-numbers
          autofocus
          action="Keep"
          .subject=${heading}
          .blanks=${blanks}
          .take=${take}
        ></cartographers-numbers>
      </div>
    </fb-sheet>`;
  }

  #journal(): TemplateResult {
    const { table, sheet } = this;
    return html`<fb-sheet heading="Journal: ${this.who}" .alert=${table.alert} @close=${this.#close}>
      <div class="stack loose">
        ${sheet.items.length === 0 ? html`<p class="hint">Points come from items, which the markets of summer, fall and winter sell.</p>` : nothing}
        ${sheet.items.map(
          (item) =>
            html`<p class="row">
              ${picture(item)}<span class="grow"
                ><b>${titled(item)}</b> <span class="hint">${CLARIFICATIONS[item]}</span></span
              >
            </p>`,
        )}
        ${sheet.items.length > 0 ? journalValues(table, sheet, this.#close) : nothing}
        <button @click=${() => emit(this, 'open', 'journal-spaces')}>
          ${sheet.printed.journalTrack ? 'Change' : 'Give'} the values’ spaces
        </button>
      </div>
    </fb-sheet>`;
  }
}
