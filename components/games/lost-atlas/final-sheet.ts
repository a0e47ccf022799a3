import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { TRACK } from '../../../src/games/lost-atlas/prices.ts';
import { held, worthOf } from '../../../src/games/lost-atlas/shares.ts';
import { playerOf, uses, type Company, type Player } from '../../../src/games/lost-atlas/state.ts';
import '../../ui/counter.ts';
import { typed, type ValueEvent } from '../../ui/events.ts';
import { stat } from './company-card.ts';
import { action, deed, END_ROUND, keys, toggle, type Desk } from './desk.ts';
import { nameOf } from './names.ts';
import { token } from './pictures.ts';
import { firstNames, signs } from './short-names.ts';

/** The player whose page is open; with none, it is the page of prices. */
function pageOf({ table }: Desk): Player | undefined {
  return playerOf(table.state, table.recall('page', v.string()) ?? table.shared?.seat);
}

function prices({ table, open }: Desk): TemplateResult {
  return html`<section class="card stack tight charter" aria-label="Prices">
    <p class="hint">Give each company’s last price. Then count each player’s cash and shares.</p>
    ${table.state.companies.map(
      ({ id, price }) =>
        html`<label class="row">
          ${token(id)}<b class="grow">${nameOf(id)}</b>
          <select
            @change=${(event: Event) => table.enter({ type: 'count', what: 'price', company: id, value: Number(typed(event)) })}
          >
            ${TRACK.map((cell) => html`<option value=${cell} .selected=${live(cell === price)}>${cell || 'Price'}</option>`)}
          </select>
        </label>`,
    )}
    ${action('Add a company', () => open({ sheet: 'launch' }), 'quiet')}
  </section>`;
}

function holding({ table }: Desk, player: Player, company: Company): TemplateResult {
  const { id, size, price } = company;
  const shares = held(player, company);
  const set = (value: number): unknown =>
    table.enter({ type: 'count', what: 'shares', seat: player.id, company: id, value });
  // Tycoons Rejoice lets a president go past 60%.
  const most = id === 'metropolitan' ? size : (size * (uses(table.state, 'events') ? 4 : 3)) / 5;
  const numbers = Array.from({ length: most }, (_, less) => less + 1);
  return html`<div class="row wrap tight holding" role="group" aria-label="Shares of ${nameOf(id)}">
    ${token(id)}<span class="title"
      >${nameOf(id)}
      <small
        >${!price ? 'No price yet' : shares ? `${shares} × ${price} = ${shares * price}` : `at ${price}`}</small
      ></span
    >
    <span class="row wrap numbers">
      ${numbers.map((many) => toggle(many, many === shares, () => set(many === shares ? 0 : many), 'square'))}
    </span>
  </div>`;
}

/** The light way's score sheet: a page of prices, then a page for each player's cash and shares. */
export function finalSheet(desk: Desk): TemplateResult {
  const { table } = desk;
  const player = pageOf(desk);
  if (!player) return prices(desk);
  return html`<section class="card stack tight charter" aria-label=${table.name(player.id)}>
    <div class="row">
      <h3 class="grow clip">${table.name(player.id)}</h3>
      ${stat('worth', worthOf(table.state, player))}
    </div>
    <fb-counter
      label="Cash"
      .value=${player.cash}
      @change=${({ value }: ValueEvent<number>) => table.enter({ type: 'count', what: 'cash', seat: player.id, value })}
    ></fb-counter>
    ${table.state.companies.map((company) => holding(desk, player, company))}
  </section>`;
}

export function finalKeys(desk: Desk): TemplateResult {
  const { table } = desk;
  const { state, name } = table;
  const page = pageOf(desk);
  const next = state.players[page ? state.players.indexOf(page) + 1 : 0];
  const sign = signs(state, name);
  const turnTo = (seat: string) => (): void => table.remember('page', seat);
  const tab = (player: Player): TemplateResult =>
    toggle(
      html`<span>${sign(player.id)} <small>${worthOf(state, player)}</small></span>`,
      player === page,
      turnTo(player.id),
      'tab',
    );
  return html`<div class="shares" role="group" aria-label="Players">${state.players.map(tab)}</div>
    ${keys(
      toggle('Prices', !page, turnTo(''), 'tab'),
      next &&
        action(html`<span class="clip">Next: ${firstNames(state, name)(next.id)}</span>`, turnTo(next.id), 'primary'),
      deed(desk, 'Finish', [END_ROUND], next ? '' : 'primary'),
    )}`;
}
