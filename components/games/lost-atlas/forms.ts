import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { dialOf, PARTS } from '../../../src/games/lost-atlas/corrections.ts';
import { FULL_ONLY } from '../../../src/games/lost-atlas/game.ts';
import { BID_STEP, freeMajors, freeMinors, isMinor, LEAST_BID } from '../../../src/games/lost-atlas/launches.ts';
import { nextToOperate } from '../../../src/games/lost-atlas/market.ts';
import { seatParty } from '../../../src/games/lost-atlas/money.ts';
import { offers } from '../../../src/games/lost-atlas/purchases.ts';
import { PRINTED_KEYS } from '../../../src/games/lost-atlas/revenue.ts';
import {
  CARDS,
  COMPANIES,
  CORRECTIONS,
  EVENTS,
  isOneOf,
  LANDMARKS,
  OUTLAYS,
  PILES,
  RoutesSchema,
  SITES,
  TRAINS,
  type CompanyId,
  type Correctable,
  type Entry,
  type Train,
} from '../../../src/games/lost-atlas/schema.ts';
import {
  companyOf,
  isFull,
  playerOf,
  uses,
  without,
  type Company,
  type LostAtlas,
  type State,
} from '../../../src/games/lost-atlas/state.ts';
import { enginesOf, hasRusted } from '../../../src/games/lost-atlas/trains.ts';
import { noteField } from '../../app/note-field.ts';
import type { EntryForm, GameExtras } from '../../app/screens.ts';
import type { ValueEvent } from '../../ui/events.ts';
import type { Field } from '../../ui/fields.ts';
import { CORRECTION_NAMES, nameOf, OUTLAY_NAMES, partyName, printedLine, printedName, trainName } from './names.ts';
import { choice, number, optionsOf, printedField } from './options.ts';
import './route-builder.ts';
import { withPrinted } from './running.ts';
import { firstNames } from './short-names.ts';

type Context = Parameters<EntryForm<LostAtlas>['fields']>[0];
type Asker = (context: Context) => Field | false | readonly (Field | false)[];

function companyIn({ state, draft }: Context): Company | undefined {
  return state.companies.find(({ id }) => id === draft.company) ?? nextToOperate(state) ?? state.companies[0];
}

function seatIn({ state, draft }: Context): string {
  return state.players.find(({ id }) => id === draft.seat)?.id ?? state.turn;
}

function seat({ state, name }: Context, label = 'Player'): Field {
  return choice(
    'seat',
    label,
    optionsOf(
      state.players.map(({ id }) => id),
      firstNames(state, name),
    ),
    state.turn,
    ['value'],
  );
}

function company(context: Context): Field {
  return choice('company', 'Company', optionsOf(context.state.companies.map(({ id }) => id)), companyIn(context)?.id, [
    'value',
  ]);
}

function train(trains: readonly Train[]): Field {
  return choice('train', 'Train', optionsOf(trains, trainName), trains[0], ['value', 'trade']);
}

function launch(context: Context): (Field | false)[] {
  const { state, draft, name } = context;
  const ids: CompanyId[] = [
    ...freeMinors(state),
    ...(uses(state, 'direct-to-major') && state.latest >= '5' ? freeMajors(state) : []),
    ...(uses(state, 'metropolitan') && !companyOf(state, 'metropolitan') ? (['metropolitan'] as const) : []),
  ];
  const auction = isFull(state) && (draft.company ?? ids[0]) !== 'metropolitan';
  const winner = seatIn(context);
  const hint = `${name(winner)} has ${playerOf(state, winner)?.cash}`;
  return [
    choice('company', 'Company', optionsOf(isOneOf(COMPANIES, draft.company) ? [...ids, draft.company] : ids)),
    auction && seat(context, 'Won by'),
    auction && number('bid', 'Winning bid', LEAST_BID, { min: LEAST_BID, step: BID_STEP, hint }),
  ];
}

function buyTrain(context: Context): (Field | false)[] {
  const { state, draft } = context;
  const buyer = companyIn(context);
  const sellers = state.companies.filter((other) => other !== buyer && other.trains.length > 0);
  const seller = sellers.find(({ id }) => id === draft.from);
  const bank = offers(state).flatMap((offer) => (offer.from === 'bank' ? offer.train : []));
  const trains: readonly Train[] =
    seller?.trains ??
    (draft.from === 'pool'
      ? state.poolTrains
      : [
          ...bank,
          ...CARDS.filter((card) => !isFull(state) && !hasRusted(state, card)),
          ...TRAINS.filter((car) => car === 'car' && state.event === 'train-auction-today'),
        ]);
  const bought = draft.train ?? trains[0];
  const sources = ['bank', ...(state.poolTrains.length > 0 ? ['pool'] : []), ...sellers.map(({ id }) => id)];
  return [
    choice('from', 'From', optionsOf(sources), 'bank', ['train', 'price', 'trade']),
    train(trains),
    isFull(state) && (!!seller || bought === 'car') && number('price', 'Price', 1, { min: 1 }),
    bought === 'infinity' &&
      !seller &&
      choice('trade', 'Trade in, and pay 800', [
        { value: undefined, label: 'None' },
        ...optionsOf(buyer?.trains ?? [], trainName),
      ]),
  ];
}

/** The builder, and any values from My box that the play did not yet have when this run was made. */
function routes(context: Context): (Field | false)[] {
  const { state, draft, box } = context;
  const runner = companyIn(context);
  const written = v.is(RoutesSchema, draft.routes) ? draft.routes : [];
  const idle = written.reduce((trains, route) => without(trains, route.train), runner ? enginesOf(runner) : []);
  const [, values] = withPrinted(state, written, box);
  const builder = (_routes: unknown, change: (routes: unknown) => void): TemplateResult =>
    html`<lost-atlas-routes
      .state=${state}
      .company=${runner}
      .box=${box}
      .routes=${[...written, ...idle.map((train) => ({ train, stops: [] }))]}
      @change=${({ value }: ValueEvent<unknown>) => change(value)}
    ></lost-atlas-routes>`;
  return [
    !!runner && { kind: 'custom', key: 'routes', label: 'Routes', initial: [], resets: ['printed'], render: builder },
    values.length > 0 && {
      kind: 'custom',
      key: 'printed',
      label: 'From My box',
      initial: Object.fromEntries(values.map(({ key, value }) => [key, value])),
      render: () => html`${values.map(({ key, value }) => html`<p>${printedLine(key, value)}</p>`)}`,
    },
  ];
}

function merge({ state }: Context): Field[] {
  const minors = optionsOf(state.companies.filter(isMinor).map(({ id }) => id));
  return [
    choice('first', 'One minor', minors),
    choice('second', 'The other, connected to it', minors, minors[1]?.value),
    choice('major', 'They become', optionsOf(freeMajors(state))),
  ];
}

function transfer({ state, name }: Context): Field[] {
  const ids = ['bank', ...state.players.map(({ id }) => seatParty(id)), ...state.companies.map(({ id }) => id)];
  const parties = optionsOf(without(ids, 'metropolitan'), (id) => partyName(id, name));
  return [
    choice('from', 'From', parties),
    choice('to', 'To', parties, ids[1]),
    number('amount', 'Amount', 10, { step: 10 }),
    noteField,
  ];
}

function setting(context: Context, kinds: readonly Correctable[]): (Field | false)[] {
  const { state, draft } = context;
  const what = kinds.find((kind) => kind === draft.what) ?? kinds[0] ?? 'cash';
  const parts = PARTS[what];
  const trains = what === 'trains' ? TRAINS : what === 'pool-trains' ? CARDS : PILES;
  const dial = dialOf(state, {
    what,
    seat: seatIn(context),
    company: companyIn(context)?.id,
    train: isOneOf(TRAINS, draft.train) ? draft.train : '2',
  });
  return [
    choice(
      'what',
      'What',
      optionsOf(kinds, (kind) => CORRECTION_NAMES[kind]),
      what,
      ['value', 'train'],
    ),
    parts.includes('seat') && seat(context),
    parts.includes('company') && company(context),
    parts.includes('train') && train(trains),
    parts.includes('value') && number('value', 'Right value', dial?.now, { min: dial?.least, max: dial?.most }),
  ];
}

function correctable(state: State): Correctable[] {
  return CORRECTIONS.slice(isFull(state) ? 0 : CORRECTIONS.indexOf('trains'));
}

const FORMS: Readonly<Record<Entry['type'], readonly [label: string, ...Asker[]]>> = {
  launch: ['Launch', launch],
  buy: [
    'Buy a share',
    seat,
    company,
    () =>
      choice(
        'from',
        'From',
        optionsOf(['treasury', 'pool'], (from) => `The ${from}`),
      ),
  ],
  sell: ['Sell shares', seat, company, () => number('shares', 'Shares', 1, { min: 1 })],
  pass: ['Pass', seat],
  issue: ['Issue', company],
  redeem: ['Redeem', company],
  build: [
    'Track or hub',
    company,
    () =>
      choice(
        'what',
        'What',
        optionsOf(OUTLAYS, (what) => OUTLAY_NAMES[what]),
      ),
  ],
  run: [
    'Run',
    company,
    routes,
    () =>
      choice(
        'pay',
        'Revenue',
        optionsOf(['out', 'withhold', 'half'], (pay) => (pay === 'withhold' ? nameOf(pay) : `Pay ${pay}`)),
      ),
  ],
  'metropolitan-run': [
    'Run the Metropolitan',
    () => number('total', 'Net total', 0, { min: -Infinity, step: 10, hint: 'A share gets a tenth, or pays it.' }),
  ],
  'buy-train': ['Buy a train', company, buyTrain],
  discard: ['Discard a train', company, (context) => train(companyIn(context)?.trains ?? [])],
  'end-turn': ['End turn', company],
  bankrupt: ['Bankrupt', company],
  merge: ['Merge', merge],
  'end-round': ['End the round'],
  'end-early': ['End the play now'],
  transfer: ['Transfer', transfer],
  event: [
    'Reveal an event',
    ({ state }) => choice('event', 'Event', optionsOf(uses(state, 'prototype-events') ? EVENTS : EVENTS.slice(0, -2))),
  ],
  park: ['Place a Park marker', () => choice('site', 'On', optionsOf(SITES))],
  place: [
    'Place a Landmark',
    () => [
      choice('landmark', 'Landmark', optionsOf(LANDMARKS)),
      { kind: 'toggle', key: 'placed', label: 'It is on the map', initial: true },
    ],
  ],
  printed: [
    'Set a printed value',
    ({ state, draft }) => {
      const keys = [...Object.keys(state.printed), ...PRINTED_KEYS];
      const key = keys.find((known) => known === draft.key) ?? keys[0] ?? '';
      return [
        choice('key', 'What', optionsOf(keys, printedName), key, ['value']),
        { ...printedField(key), key: 'value', initial: state.printed[key] ?? 0 },
      ];
    },
  ],
  count: ['Count', (context) => setting(context, ['cash', 'price', 'shares'])],
  correct: ['Correct', (context) => setting(context, correctable(context.state)), () => noteField],
};

export const forms = Object.fromEntries(
  Object.entries(FORMS).map(([type, [label, ...askers]]): [string, EntryForm<LostAtlas>] => [
    type,
    {
      label,
      offered: (state) => (type === 'count' ? state.round === 'final' : isFull(state) || !isOneOf(FULL_ONLY, type)),
      fields: (context) => askers.flatMap((ask) => ask(context)).filter((field) => field !== false),
    },
  ]),
) as GameExtras<LostAtlas>['forms'];
