import { html, type TemplateResult } from 'lit';
import { game } from '../../../src/games/lost-atlas/game.ts';
import { isMinor } from '../../../src/games/lost-atlas/launches.ts';
import { nextToOperate, operatingOrder } from '../../../src/games/lost-atlas/market.ts';
import { costOf, mayLeadOff, OUTLAY_EVENTS, redeemPrice } from '../../../src/games/lost-atlas/operating.ts';
import { forcedPurchase, offers, shortfall } from '../../../src/games/lost-atlas/purchases.ts';
import { OUTLAYS, type Entry, type EventCard, type Outlay } from '../../../src/games/lost-atlas/schema.ts';
import { held } from '../../../src/games/lost-atlas/shares.ts';
import { isFull, playerOf, uses, type Company } from '../../../src/games/lost-atlas/state.ts';
import { overLimit, takesSlot } from '../../../src/games/lost-atlas/trains.ts';
import { icon } from '../../ui/icons.ts';
import { signed } from '../../ui/phrases.ts';
import { action, captioned, deed, END_ROUND, keys, opener, type Desk } from './desk.ts';
import { nameOf, OUTLAY_NAMES, trainName } from './names.ts';
import { token } from './pictures.ts';
import { payButtons } from './running.ts';

function more({ open }: Desk): TemplateResult {
  return html`<button class="square" aria-label="Other actions" @click=${() => open({ sheet: 'more' })}>
    ${icon('more')}
  </button>`;
}

/** A company that this player can neither buy nor sell looks spent. */
function shareKeys({ table, open }: Desk, seat: string, companies: readonly Company[]): TemplateResult {
  const key = ({ id: company, price }: Company): TemplateResult => {
    const trades: Entry[] = [
      { type: 'buy', seat, company, from: 'treasury' },
      { type: 'buy', seat, company, from: 'pool' },
      { type: 'sell', seat, company, shares: 1 },
    ];
    return html`<button
      class=${trades.some((trade) => game.apply(table.state, trade).ok) ? '' : 'spent'}
      aria-label="${nameOf(company)} at ${price}"
      @click=${() => open({ sheet: 'shares', company, seat })}
    >
      ${token(company)}<small>${nameOf(company)}</small>${price}
    </button>`;
  };
  return html`<fieldset ?hidden=${companies.length === 0}>
    <legend class="label">${table.state.round === 'stock' ? 'Buy or sell' : 'Sell'}</legend>
    <div class="shares">${companies.map(key)}</div>
  </fieldset>`;
}

function launchKey({ table, open }: Desk, label: string): TemplateResult {
  return action(label, () => open({ sheet: 'launch' }), table.state.companies.length > 0 ? '' : 'primary');
}

function eventKey(desk: Desk): unknown {
  const { state } = desk.table;
  return uses(state, 'events') && !state.event && opener(desk, 'Event', 'event');
}

function stockTurn(desk: Desk): unknown[] {
  const { state } = desk.table;
  const last = !state.acted && state.passes + 1 >= state.players.length;
  const pass: Entry = { type: 'pass', seat: state.turn };
  return [
    shareKeys(desk, state.turn, operatingOrder(state)),
    keys(
      more(desk),
      eventKey(desk),
      launchKey(desk, 'Auction'),
      !last && deed(desk, 'All pass', [END_ROUND]),
      deed(
        desk,
        last ? captioned('Pass', 'ends the round') : state.acted ? 'Done' : 'Pass',
        last ? [pass, END_ROUND] : [pass],
        state.companies.length > 0 ? 'primary' : '',
      ),
    ),
  ];
}

function trainKeys(desk: Desk, company: Company, look?: string): TemplateResult[] {
  const { state } = desk.table;
  const forced = forcedPurchase(state, company);
  const offer = forced ?? offers(state).find(({ from }) => from === 'bank');
  const other = opener(desk, 'Other train', 'buy-train', { company: company.id });
  if (!offer) return [other];
  const { train, from, price } = offer;
  const help = forced && price > company.cash ? `, of which the president pays ${price - company.cash}` : '';
  return [
    deed(
      desk,
      captioned(`Buy a ${trainName(train)}`, `${price}${help}`),
      [{ type: 'buy-train', company: company.id, train, from }],
      look,
    ),
    other,
  ];
}

function buildKeys(desk: Desk, company: Company): unknown[] {
  const { state } = desk.table;
  const events: Partial<Record<Outlay, EventCard>> = OUTLAY_EVENTS;
  const possible = (label: string, gain: number, entry: Entry): unknown =>
    !desk.table.refusal(entry) && deed(desk, captioned(label, signed(gain)), [entry]);
  return [
    possible('Issue', company.price, { type: 'issue', company: company.id }),
    possible('Redeem', -redeemPrice(state, company), { type: 'redeem', company: company.id }),
    ...OUTLAYS.filter((what) => (events[what] ?? state.event) === state.event).map((what) =>
      possible(OUTLAY_NAMES[what], 0 - (costOf(company, what) ?? 0), { type: 'build', company: company.id, what }),
    ),
  ];
}

function afterRun(desk: Desk, company: Company): unknown[] {
  const { state, name } = desk.table;
  const { id, president = '' } = company;
  const short = shortfall(state, company);
  const forced = forcedPurchase(state, company);
  const last = state.companies.every((other) => other === company || other.did.includes('done'));
  const trains = keys(trainKeys(desk, company, forced && 'primary'));
  if (short === 0)
    return [
      trains,
      keys(
        more(desk),
        deed(desk, 'End turn', [{ type: 'end-turn', company: id }, ...(last ? [END_ROUND] : [])], 'primary'),
      ),
    ];
  return [
    html`<p class="alert">${name(president)} is ${short} short of a train: sell shares, or else go bankrupt.</p>`,
    shareKeys(
      desk,
      president,
      state.companies.filter((owned) => held(playerOf(state, president), owned) > 0),
    ),
    keys(
      more(desk),
      opener(desk, 'Other train', 'buy-train', { company: id }),
      deed(desk, 'Bankrupt', [{ type: 'bankrupt', company: id }], 'danger'),
    ),
  ];
}

function runKeys(desk: Desk, company: Company): TemplateResult[] {
  return company.id === 'metropolitan'
    ? [opener(desk, 'Net total', 'metropolitan-run', {}, 'primary')]
    : payButtons(desk, company);
}

function operatingTurn(desk: Desk): unknown[] {
  const company = nextToOperate(desk.table.state);
  if (!company) return [keys(more(desk), deed(desk, 'End the round', [END_ROUND], 'primary'))];
  if (company.did.includes('run')) return afterRun(desk, company);
  const leadoff = mayLeadOff(company) && company.trains.length === 0;
  return [
    keys(leadoff && trainKeys(desk, company, 'primary')),
    keys(more(desk), buildKeys(desk, company)),
    keys(runKeys(desk, company)),
  ];
}

function lightTurn(desk: Desk, company: Company | undefined): unknown[] {
  const { companies } = desk.table.state;
  const ran = companies.length > 0 && companies.every(({ did }) => did.includes('run'));
  return [
    company &&
      keys(company.id !== 'metropolitan' && trainKeys(desk, company, company.trains.length > 0 ? '' : 'primary')),
    company && !company.did.includes('run') && keys(runKeys(desk, company)),
    keys(
      more(desk),
      eventKey(desk),
      launchKey(desk, 'Launch'),
      deed(desk, 'End the round', [END_ROUND], ran ? 'primary' : ''),
    ),
  ];
}

/** The actions that the round offers now. `chosen` is the light way's company. */
export function turn(desk: Desk, chosen: Company | undefined): unknown[] {
  const { state } = desk.table;
  const over = overLimit(state);
  if (over)
    return [
      html`<p class="alert">${nameOf(over.id)} is over its train limit.</p>`,
      keys(
        more(desk),
        [...new Set(over.trains.filter(takesSlot))].map((train) =>
          deed(desk, `Discard a ${trainName(train)}`, [{ type: 'discard', company: over.id, train }]),
        ),
      ),
    ];
  switch (state.round) {
    case 'map':
      return [
        keys(
          state.setup.landmarks.length > 0 && action('Seed the stack', () => desk.open({ sheet: 'seeding' })),
          deed(desk, 'The map is built', [END_ROUND], 'primary'),
        ),
      ];
    case 'stock':
      return stockTurn(desk);
    case 'operating':
      return isFull(state) ? operatingTurn(desk) : lightTurn(desk, chosen).filter(Boolean);
    case 'merger':
      return [
        keys(
          more(desk),
          state.companies.filter(isMinor).length > 1 && action('Merge', () => desk.open({ sheet: 'merge' })),
          deed(desk, 'End the round', [END_ROUND], 'primary'),
        ),
      ];
    default:
      return [];
  }
}
