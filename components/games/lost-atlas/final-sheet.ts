import { html, type TemplateResult } from 'lit';
import { TRACK } from '../../../src/games/lost-atlas/prices.ts';
import type { EntryOf } from '../../../src/games/lost-atlas/schema.ts';
import { held, worthOf } from '../../../src/games/lost-atlas/shares.ts';
import '../../ui/counter.ts';
import { typed, type ValueEvent } from '../../ui/events.ts';
import type { Desk } from './desk.ts';
import { nameOf } from './names.ts';
import { token } from './pictures.ts';

/** The light way's score sheet: each player's cash, then each company's price and holders. */
export function finalSheet({ table }: Desk): TemplateResult {
  const { state, name } = table;
  const counter = (
    label: string,
    hint: string,
    value: number,
    subject: Omit<EntryOf<'count'>, 'type'>,
  ): TemplateResult =>
    html`<fb-counter
      label=${label}
      hint=${hint}
      .value=${value}
      @change=${(event: ValueEvent<number>) => table.enter({ type: 'count', ...subject, value: event.value })}
    ></fb-counter>`;
  return html`<section class="card stack tight" aria-label="Cash">
      <h3>Cash</h3>
      ${state.players.map((player) => counter(name(player.id), `Worth ${worthOf(state, player)}`, player.cash, { what: 'cash', seat: player.id }))}
    </section>
    ${state.companies.map(
      (company) =>
        html`<section class="card stack tight" aria-label=${nameOf(company.id)}>
          <div class="row wrap">
            ${token(company.id)}
            <h3 class="grow">${nameOf(company.id)}</h3>
            <select
              style="width:auto"
              aria-label="Price"
              @change=${(event: Event) => table.enter({ type: 'count', what: 'price', company: company.id, value: Number(typed(event)) })}
            >
              ${TRACK.map((price) => html`<option value=${price} .selected=${price === company.price}>${price || 'Price'}</option>`)}
            </select>
          </div>
          ${state.players.map((player) => counter(name(player.id), '', held(player, company), { what: 'shares', seat: player.id, company: company.id }))}
        </section>`,
    )}`;
}
