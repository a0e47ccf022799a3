import { html } from 'lit';
import { onMap } from '../../../src/games/lost-atlas/landmarks.ts';
import { freeMajors, freeMinors, isMinor } from '../../../src/games/lost-atlas/launches.ts';
import { operatingOrder } from '../../../src/games/lost-atlas/market.ts';
import { MINORS, type CompanyId, type Entry } from '../../../src/games/lost-atlas/schema.ts';
import { held, inTreasury } from '../../../src/games/lost-atlas/shares.ts';
import { companyOf, isFull, playerOf, uses, type Company } from '../../../src/games/lost-atlas/state.ts';
import { count } from '../../ui/phrases.ts';
import { companyCard } from './company-card.ts';
import { companyTiles } from './company-tiles.ts';
import { action, captioned, deed, keys, opener, type Content, type Desk } from './desk.ts';
import { forms } from './forms.ts';
import { nameOf } from './names.ts';

export function shareMenu(desk: Desk, company: Company, seat: string): Content {
  const { state, name } = desk.table;
  const { id, price } = company;
  const player = playerOf(state, seat);
  const holding = held(player, company);
  const left = { pool: company.pool, treasury: inTreasury(state, company) };
  const sources = (['pool', 'treasury'] as const).filter((from) => left[from] > 0 && state.round === 'stock');
  const sales = Array.from({ length: holding }, (_, less) =>
    deed(desk, captioned(`Sell ${less + 1}`, `+${price * (less + 1)}`), [
      { type: 'sell', seat, company: id, shares: less + 1 },
    ]),
  );
  const purchases = sources.map((from) =>
    deed(
      desk,
      captioned(`Buy from the ${from}`, `−${price} · ${left[from]} left`),
      [{ type: 'buy', seat, company: id, from }],
      from === sources.at(-1) ? 'primary' : '',
    ),
  );
  return {
    heading: `${nameOf(id)} at ${price}`,
    body: html`<div class="stack">
      ${companyCard(state, company, name, [])}
      <p>
        ${name(seat)} has ${player?.cash}, and ${count(holding, 'share')} of ${company.size}.
        ${left.pool + left.treasury > 0 ? '' : 'It is sold out.'}
      </p>
    </div>`,
    actions: [keys(sales), keys(purchases)],
  };
}

export function launchMenu({ table, open }: Desk): Content {
  const { state } = table;
  const majors = state.round === 'final' || (uses(state, 'direct-to-major') && state.latest >= '5');
  const usual = [...freeMinors(state), ...(majors ? freeMajors(state) : [])];
  const others = freeMinors(state, MINORS).filter((id) => !usual.includes(id));
  const pick = async (company: CompanyId): Promise<void> => {
    if (isFull(state)) return open({ sheet: 'form', type: 'launch', given: { company }, heading: nameOf(company) });
    if (!(await table.enter({ type: 'launch', company }))) return;
    table.remember('company', company);
    open();
  };
  return {
    heading: 'Which company?',
    body: html`${companyTiles(state, usual, pick)}
      <details ?hidden=${others.length === 0}>
        <summary>Not on the roster</summary>
        ${companyTiles(state, others, pick)}
      </details>`,
  };
}

export function mergerMenu({ table: { state }, open }: Desk, first: CompanyId | undefined): Content {
  const minors = operatingOrder(state).flatMap((company) => (isMinor(company) ? company.id : []));
  const pick = (id: CompanyId): void =>
    open(
      first && first !== id
        ? { sheet: 'form', type: 'merge', given: { first, second: id }, heading: `${nameOf(first)} and ${nameOf(id)}` }
        : { sheet: 'merge', first: first ? undefined : id },
    );
  return { heading: first ? 'With which?' : 'Which two merge?', body: companyTiles(state, minors, pick, first) };
}

export function otherActions(desk: Desk): Content {
  const { state } = desk.table;
  const full = isFull(state);
  const form = (type: Entry['type'], offered = true): unknown => offered && opener(desk, forms[type].label, type);
  const buttons = [
    full && action('Charts', () => desk.open({ sheet: 'chart' })),
    form('transfer', full),
    form('event', uses(state, 'events')),
    state.event === 'train-auction-today' &&
      opener(desk, 'Auction the car', 'buy-train', { train: 'car', from: 'bank' }),
    uses(state, 'metropolitan') &&
      !companyOf(state, 'metropolitan') &&
      deed(desk, 'The Metropolitan enters', [{ type: 'launch', company: 'metropolitan' }]),
    form('park', onMap(state).includes('park')),
    !full && state.companies.filter(isMinor).length > 1 && action('Merge', () => desk.open({ sheet: 'merge' })),
    !full && opener(desk, 'Set the latest train', 'correct', { what: 'latest' }),
    form(
      'discard',
      state.companies.some(({ trains }) => (full ? trains.includes('canyon') : trains.length > 0)),
    ),
    form('build', full && state.round === 'operating'),
    form('place', uses(state, 'landmarks')),
    form('printed', Object.keys(state.printed).length > 0),
    deed(desk, full ? forms['end-early'].label : 'Go to the final sheet', [{ type: 'end-early' }], 'danger'),
  ];
  return { heading: 'Other actions', body: html`<div class="stack">${buttons.filter(Boolean)}</div>` };
}
