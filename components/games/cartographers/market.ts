import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { checkItem, isMerchant, starsForgone } from '../../../src/games/cartographers/market.ts';
import {
  ITEMS,
  STALLS,
  type Entry,
  type Item,
  type Merchant,
  type Stall,
} from '../../../src/games/cartographers/schema.ts';
import { seasonsLeft, type Season } from '../../../src/games/cartographers/seasons.ts';
import type { Price } from '../../../src/games/cartographers/state.ts';
import { unspentCoins } from '../../../src/games/cartographers/tracks.ts';
import { base } from '../../ui/base.ts';
import '../../ui/choice.ts';
import '../../ui/counter.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { capitalised, count } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { keepMerchant, keepPrice, merchantsInBox, priceInBox } from './box-values.ts';
import { CLARIFICATIONS, titled } from './names.ts';
import { picture } from './pictures.ts';
import { SheetElement } from './sheet-element.ts';
import { stallsText } from './words.ts';

export const STALL_OPTIONS = STALLS.map((value) => ({ value, label: String(value) }));
export const STALL_HINT = 'Count the market sheet’s stalls in reading order.';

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
        grid-template-columns: repeat(auto-fit, minmax(min(100%, max(5.5rem, 30%)), 1fr));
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
      .barred {
        border-style: dashed;
        background: none;
        box-shadow: none;
        color: var(--soft-ink);
      }
      .barred .icon {
        opacity: 0.4;
      }
      .merchant {
        flex: 2 1 10rem;
        font-size: var(--small);
      }
      .pass {
        flex: 1 1 5rem;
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
  /** The stalls tapped so far, while the merchant card is being asked for. */
  @state() private stalls: Stall[] | undefined;

  get #merchant(): Stall[] | undefined {
    return this.table.state.seen.merchants[this.season]?.slice();
  }

  #priceOf(item: Item): Partial<Price> {
    const [seen, kept] = [this.table.state.seen.prices[item], priceInBox(this.table.box, item)];
    return { cost: seen?.cost ?? kept.cost, stall: seen?.stall ?? kept.stall };
  }

  #look(item: Item | undefined): void {
    this.item = item;
    this.given = {};
  }

  async #trade(entry: Entry): Promise<void> {
    const { item, given, table } = this;
    if (!(await table.enter(entry))) return;
    if (item) keepPrice(table.box, item, given);
    this.#look(undefined);
    emit(this, 'traded');
  }

  async #meet(stalls: Merchant): Promise<void> {
    const { table, sheet } = this;
    this.stalls = [...stalls];
    const merchant = stalls.toSorted();
    if (!isMerchant(merchant) || !(await table.enter({ type: 'merchant', seat: sheet.seat, merchant }))) return;
    keepMerchant(table.box, merchant);
    this.stalls = undefined;
  }

  protected override render(): TemplateResult {
    const merchant = this.#merchant;
    const wares = ITEMS.map((item) => ({ item, price: this.#priceOf(item) }));
    // As on the paper, as far as the stalls are known.
    wares.sort((a, b) => (a.price.stall ?? 10) - (b.price.stall ?? 10));
    return html`<div class="stack stalls" role="group" aria-label="${capitalised(this.season)} market">
        <div class="wares">${wares.map(({ item, price }) => this.#ware(item, price))}</div>
        <div class="row wrap">
          <button class="merchant" @click=${() => (this.stalls = [])}>
            ${picture('stall')}${merchant ? `Stalls ${stallsText(merchant)}` : 'Which merchant?'}
          </button>
          <button class="primary pass" @click=${() => this.#trade({ type: 'pass', seat: this.sheet.seat, merchant })}>
            Pass
          </button>
        </div>
      </div>
      ${this.item ? this.#purchase(this.item) : nothing} ${this.stalls ? this.#merchants(this.stalls) : nothing}`;
  }

  /** A barred item still opens, so that its refusal can say why, and a wrong price can be mended. */
  #ware(item: Item, price: Partial<Price>): TemplateResult {
    const checked = checkItem(this.sheet, item, price, this.#merchant);
    const code = checked.ok ? undefined : checked.refusal.code;
    const { cost } = price;
    const tag = cost === undefined ? '' : `${count(cost, 'coin')}, −${starsForgone(cost, this.season)}★`;
    return html`<button class=${code ? 'barred' : ''} @click=${() => this.#look(item)}>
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
    const { cost, stall } = { ...this.#priceOf(item), ...this.given };
    const entry = { type: 'buy', seat: sheet.seat, item, cost: cost ?? 0, stall, merchant } as const;
    const alert = table.refusal(entry);
    const give = (given: Partial<Price>): void => void (this.given = { ...this.given, ...given });
    const close = (): void => {
      keepPrice(table.box, item, this.given);
      this.#look(undefined);
    };
    const left = seasonsLeft(season);
    return html`<fb-sheet heading=${titled(item)} .alert=${alert} @close=${close}>
      <div class="stack loose">
        <p class="row about">${picture(item)}<span class="grow">${CLARIFICATIONS[item]}</span></p>
        <fb-counter
          label="Cost"
          hint="${this.who} has ${count(unspentCoins(sheet), 'coin')}"
          max="99"
          .value=${cost}
          @change=${(event: ValueEvent<number>) => give({ cost: event.value })}
        ></fb-counter>
        ${merchant ? html`<fb-choice chips label="Its stall" hint=${STALL_HINT} .options=${STALL_OPTIONS} .value=${stall} @change=${(event: ValueEvent<Stall>) => give({ stall: event.value })}></fb-choice>` : nothing}
        <p role="status">
          ${
            cost === undefined
              ? 'Give the cost printed on the market sheet. My box keeps it.'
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

  #merchants(stalls: Stall[]): TemplateResult {
    const { table, sheet } = this;
    const card = (merchant: Merchant): TemplateResult => {
      const barred = table.refusal({ type: 'merchant', seat: sheet.seat, merchant: [...merchant] });
      const wares = ITEMS.filter((item) => merchant.some((stall) => stall === this.#priceOf(item).stall));
      return html`<button
        class=${barred ? 'barred' : ''}
        @click=${() => (barred ? table.say(barred, 'alert') : this.#meet(merchant))}
      >
        <span>Stalls ${stallsText(merchant)} <small>${wares.map(titled).join(', ')}</small></span>
      </button>`;
    };
    return html`<fb-sheet heading="Merchant card" .alert=${table.alert} @close=${() => (this.stalls = undefined)}>
      <div class="stack">
        ${merchantsInBox(table.box).map(card)}
        <fb-choice
          chips
          multiple
          label="The three open stalls"
          hint="${STALL_HINT} My box keeps the card."
          .options=${STALL_OPTIONS}
          .value=${stalls}
          @change=${(event: ValueEvent<Stall[]>) => this.#meet(event.value)}
        ></fb-choice>
      </div>
    </fb-sheet>`;
  }
}
