import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { checkItem, isAtMarket, starsForgone } from '../../../src/games/cartographers/market.ts';
import { ITEMS, type Entry, type Item, type Stall } from '../../../src/games/cartographers/schema.ts';
import { seasonsLeft, type Season } from '../../../src/games/cartographers/seasons.ts';
import { seasonOf, type Price, type Sheet } from '../../../src/games/cartographers/state.ts';
import { unspentCoins } from '../../../src/games/cartographers/tracks.ts';
import { base } from '../../ui/base.ts';
import '../../ui/choice.ts';
import type { Option } from '../../ui/choice.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { capitalised, count } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { keepPrice } from './box-values.ts';
import './merchant-sheet.ts';
import { CLARIFICATIONS, STALL_HINT, titled } from './names.ts';
import { picture } from './pictures.ts';
import { SheetElement } from './sheet-element.ts';
import { stallsText } from './words.ts';

/** Costs are offered up to the player's coins, and at least this far, so that a refusal can say what is missing. */
const COSTS_OFFERED = 5;

const numbered = (values: readonly number[]): Option[] =>
  [...new Set(values)].sort((a, b) => a - b).map((value) => ({ value, label: String(value) }));

/** One player's turn at a market: the merchant card, the nine items, and a pass. Fires `traded`. */
@customElement('cartographers-market')
export class Market extends SheetElement {
  static override styles = [
    base,
    css`
      .stack.stalls {
        gap: 6px;
      }
      .wares {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, max(5.25rem, 30%)), 1fr));
        gap: 4px;
      }
      .wares button {
        justify-content: start;
        gap: 4px;
        min-height: 48px;
        padding: 2px 2px 2px 6px;
        font-size: var(--tiny);
        text-align: start;
      }
      .icon {
        color: var(--accent);
      }
      small {
        display: block;
        color: var(--soft-ink);
        font-size: var(--tiny);
        font-weight: 400;
      }
      .spent .icon {
        opacity: 0.4;
      }
      .choices {
        gap: 4px;
      }
      .choices button {
        flex: 1 1 auto;
        min-height: var(--target);
        padding-inline: 6px;
        font-size: var(--small);
      }
      .choices .primary {
        flex-basis: 4.5rem;
        font-size: 1rem;
      }
      .about .icon {
        width: 44px;
        height: 44px;
        stroke-width: 1.4;
      }
    `,
  ];

  @property() season: Season = 'summer';
  @state() private item: Item | undefined;
  /** What the player has typed for `item`. Only this goes into My box. */
  @state() private given: Partial<Price> = {};
  @state() private askingMerchant = false;

  get #merchant(): Stall[] | undefined {
    return this.table.state.seen.merchants[this.season]?.slice();
  }

  #look(item: Item | undefined): void {
    this.item = item;
    this.given = {};
  }

  async #trade(...entries: readonly Entry[]): Promise<void> {
    const { item, given, table } = this;
    if (!(await table.enter(...entries))) return;
    if (item) keepPrice(table.box, item, given);
    this.#look(undefined);
    emit(this, 'traded');
  }

  protected override render(): TemplateResult {
    const { table, sheet, season } = this;
    const merchant = this.#merchant;
    const pass = ({ seat }: Sheet): Entry => ({ type: 'pass', seat, merchant });
    // A phone that shares the play keeps out of the others' lanes.
    const waiting = table.shared
      ? []
      : table.state.sheets.filter((other) => seasonOf(other) === season && isAtMarket(table.state, other));
    const wares = ITEMS.map((item) => ({ item, price: this.priceOf(item) }));
    // As on the paper, as far as the stalls are known.
    wares.sort((a, b) => (a.price.stall ?? 10) - (b.price.stall ?? 10));
    return html`<div class="stack stalls" role="group" aria-label="${capitalised(this.season)} market">
        <div class="wares">${wares.map(({ item, price }) => this.#ware(item, price))}</div>
        <div class="row wrap choices">
          <button @click=${() => (this.askingMerchant = true)}>
            ${picture('stall')}${merchant ? `Stalls ${stallsText(merchant)}` : 'Which merchant?'}
          </button>
          ${waiting.length > 1 ? html`<button @click=${() => this.#trade(...waiting.map(pass))}>${waiting.length < table.state.sheets.length ? 'The rest pass' : 'All pass'}</button>` : nothing}
          <button class="primary" @click=${() => this.#trade(pass(sheet))}>Pass</button>
        </div>
      </div>
      ${this.item ? this.#purchase(this.item) : nothing}
      ${this.askingMerchant ? html`<cartographers-merchant .table=${table} .sheet=${sheet} @close=${() => (this.askingMerchant = false)}></cartographers-merchant>` : nothing}`;
  }

  /** A barred item still opens, so that its refusal can say why, and a wrong price can be mended. */
  #ware(item: Item, price: Partial<Price>): TemplateResult {
    const checked = checkItem(this.sheet, item, price, this.#merchant);
    const code = checked.ok ? undefined : checked.refusal.code;
    const { cost } = price;
    const tag = cost === undefined ? '' : `${count(cost, 'coin')}, −${starsForgone(cost, this.season)}★`;
    return html`<button class=${code ? 'spent' : ''} @click=${() => this.#look(item)}>
      ${picture(item)}
      <span
        >${titled(item)}
        <small>${code === 'item-already-owned' ? 'Owned' : code === 'stall-closed' ? 'Closed' : tag}</small></span
      >
    </button>`;
  }

  #purchase(item: Item): TemplateResult {
    const { table, sheet, season } = this;
    const merchant = this.#merchant;
    const { cost, stall } = { ...this.priceOf(item), ...this.given };
    const entry = { type: 'buy', seat: sheet.seat, item, cost: cost ?? 0, stall, merchant } as const;
    const alert = table.refusal(entry);
    const give = (given: Partial<Price>): void => void (this.given = { ...this.given, ...given });
    const close = (): void => {
      keepPrice(table.box, item, this.given);
      this.#look(undefined);
    };
    const [left, coins, known] = [seasonsLeft(season), unspentCoins(sheet), this.priceOf(item)];
    const costs = numbered([...Array(Math.max(coins, COSTS_OFFERED) + 1).keys(), known.cost ?? 0]);
    const stalls = merchant && numbered(known.stall ? [...merchant, known.stall] : merchant);
    return html`<fb-sheet heading=${titled(item)} .alert=${alert} @close=${close}>
      <div class="stack loose">
        <p class="row about">${picture(item)}<span class="grow">${CLARIFICATIONS[item]}</span></p>
        <fb-choice
          chips
          label="Cost"
          hint="${this.who} has ${count(coins, 'coin')}."
          .options=${costs}
          .value=${cost}
          @change=${(event: ValueEvent<number>) => give({ cost: event.value })}
        ></fb-choice>
        ${stalls ? html`<fb-choice chips label="Its stall" hint=${STALL_HINT} .options=${stalls} .value=${stall} @change=${(event: ValueEvent<Stall>) => give({ stall: event.value })}></fb-choice>` : nothing}
        <p role="status">
          ${
            cost === undefined
              ? 'Tap the cost printed on the market sheet. My box keeps it.'
              : html`Spending ${count(cost, 'coin')} gives up
                  <b>${count(starsForgone(cost, season), 'star')}</b>
                  ${left > 1 ? `over the ${left} seasons left` : 'in winter'}.`
          }
        </p>
      </div>
      <div slot="actions" class="even">
        <button
          class="primary"
          aria-disabled=${cost === undefined || alert !== undefined}
          @click=${() => cost !== undefined && this.#trade(entry)}
        >
          Buy
        </button>
      </div>
    </fb-sheet>`;
  }
}
