import { html, type TemplateResult } from 'lit';
import { revenueOf } from '../../../src/games/lost-atlas/revenue.ts';
import type { Route } from '../../../src/games/lost-atlas/schema.ts';
import { isFull, type Company, type State } from '../../../src/games/lost-atlas/state.ts';
import { limitOf, slotsUsed } from '../../../src/games/lost-atlas/trains.ts';
import type { Namer } from '../../app/screens.ts';
import { bump } from '../../ui/bump.ts';
import { ABILITIES } from './guide.ts';
import { nameOf } from './names.ts';
import { engine, postcard, token } from './pictures.ts';
import { routeLine } from './route-line.ts';
import { firstNames } from './short-names.ts';

export function stat(label: string, value: number): TemplateResult {
  return html`<span class="stat"><b class="figure" ${bump(value)}>${value}</b><small>${label}</small></span>`;
}

/** A company's charter, with the routes that it is about to run or else its trains. */
export function companyCard(state: State, company: Company, name: Namer, routes: readonly Route[]): TemplateResult {
  const { id, president, abilities, trains, size } = company;
  const about = [
    president && firstNames(state, name)(president),
    id !== 'metropolitan' && `trains ${slotsUsed(company)}/${limitOf(state, company)}`,
    ...(size > 5 ? abilities.map(nameOf) : []),
  ];
  return html`<section class="card stack tight charter now" aria-label=${nameOf(id)}>
    <div class="row wrap">
      ${token(id)}
      <div class="grow">
        <h3>${nameOf(id)} ${company.postcards.map(postcard)}</h3>
        <small>${about.filter(Boolean).join(' · ')}</small>
      </div>
      ${isFull(state) ? [stat('price', company.price), id === 'metropolitan' ? '' : stat('treasury', company.cash)] : ''}
    </div>
    ${!company.operated && abilities[0] ? html`<small>${ABILITIES[abilities[0]]}</small>` : ''}
    ${routes.map(
      (route) =>
        html`<div class="row">
          ${engine(route.train)}
          <div class="grow">
            ${route.stops.length > 0 ? routeLine(route.stops) : html`<span class="hint">No route yet</span>`}
          </div>
          <b class="whole">${revenueOf(state, [route])}</b>
        </div>`,
    )}
    <div class="row wrap tight" ?hidden=${routes.length > 0 || trains.length === 0}>${trains.map(engine)}</div>
  </section>`;
}
