import type { EventCard, Landmark, Minor } from '../../../src/games/lost-atlas/schema.ts';

export const EFFECTS: Readonly<Record<Landmark, string>> = {
  'ancient-ruins': 'After the run, the company may move one of its own hubs along track to a free spot.',
  canyon: 'From the first 4-train on, gives a company one lasting 2-train, which fills a slot and cannot be sold.',
  cave: 'Pays by phase. It ends a route.',
  cliff: 'Once a turn, the train that came may be sold for half its price, before the payout.',
  'grand-junction': 'Joins all its tracks. A train may cross again on other track.',
  mirage:
    'A stop of 60 that ends one route a turn, then swaps with the Odd or Even Desert by the sum of the company’s trains.',
  park: 'A city with track into it earns 10 more; a Distant Destination never does.',
  'rock-formation': 'Ends a route, and lifts the price two steps before the payout. Once only: take a postcard.',
  void: 'Once a round, a train goes in and comes out at any unblocked city.',
  waterfall: 'Pays 120, 180 or 240 by phase. Once only: take a postcard.',
  'wildflower-valley': 'Pays 20 between two stops.',
};

/** Those that touch money or routes, as far as we know them. */
export const ABILITIES: Readonly<Partial<Record<Minor, string>>> = {
  'eastern-mining': 'A train may count both stops of its home.',
  expansive: 'A second hub, for 40.',
  express: 'One more stop while it owns exactly one train.',
  'northern-port': 'The two halves of its home are one city.',
  resourceful: 'A rusted train runs once more, and meanwhile fills no slot.',
  suburban: 'Two markers, each worth 10 to a train that calls.',
  tunneling: 'Pays 40 for a mountain, then receives 60.',
  overnight: 'Crosses full cities, which earn nothing: leave them out of the route.',
  spacious: 'Room for one more train.',
  manufacturing: 'Pays 50 at launch for a 2-train that lasts.',
};

export const EVENT_EFFECTS: Readonly<Partial<Record<EventCard, string>>> = {
  'record-gains': 'A payout of triple the price gains three steps.',
  overtime: 'A third operating round.',
  'merger-mania': 'A merger round between the operating rounds.',
  'ceos-get-rich': 'A company may give its president 20 a round.',
  'rural-expansion': 'Extra yellow tiles cost 20.',
  'stock-bonanza': 'Issuing leaves the price alone.',
  'corporate-subsidies': 'The bank adds half of a launch’s bid.',
  'unions-win': 'A company may pay out half.',
  'tycoons-rejoice': 'A president may hold 80%.',
  'train-auction-today': 'Sealed bids for a car that fills no slot.',
  'corporate-greed': 'A company may take 40 and lay no track.',
  'prices-slashed': 'Redeeming costs half.',
};
