import { html, type TemplateResult } from 'lit';
import { operatingOrder } from '../../../src/games/lost-atlas/market.ts';
import { held, worthOf } from '../../../src/games/lost-atlas/shares.ts';
import type { Company, Player, State } from '../../../src/games/lost-atlas/state.ts';
import type { Namer } from '../../app/screens.ts';
import { stat } from './company-card.ts';
import { nameOf } from './names.ts';
import { engine, token } from './pictures.ts';

/** A player's cash and shares. On their `own` phone each holding has a line, and the lines add up to the worth. */
export function playerCard(state: State, player: Player, name: Namer, own = false): TemplateResult {
  const holdings = operatingOrder(state).filter((company) => held(player, company) > 0);
  const chip = (company: Company): TemplateResult =>
    html`<li class="row tight">
      ${token(company.id)}<span class="unseen">${nameOf(company.id)}</span>×${held(player, company)}
    </li>`;
  const line = (company: Company): TemplateResult =>
    html`<li class="row holding">
      ${token(company.id)}
      <span class="grow">
        ${nameOf(company.id)} ${company.trains.map(engine)}
        <small>${company.president === player.id ? `President · treasury ${company.cash}` : ''}</small>
      </span>
      <span class="hint whole">${held(player, company)} × ${company.price}</span>
      <b class="whole">${held(player, company) * company.price}</b>
    </li>`;
  return html`<section class="card stack tight charter now" aria-label="${name(player.id)}’s holdings">
    <div class="row wrap">
      <h3 class="grow clip">${name(player.id)}</h3>
      ${stat('cash', player.cash)}${stat('worth', worthOf(state, player))}
    </div>
    <ul class=${own ? '' : 'row wrap'} ?hidden=${holdings.length === 0}>
      ${holdings.map(own ? line : chip)}
    </ul>
  </section>`;
}
