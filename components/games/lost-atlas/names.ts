import type { Correctable, Outlay, Site, Stop, Train } from '../../../src/games/lost-atlas/schema.ts';
import type { Round, State } from '../../../src/games/lost-atlas/state.ts';
import { numberOf } from '../../../src/games/lost-atlas/trains.ts';
import type { Namer } from '../../app/screens.ts';
import { capitalised } from '../../ui/phrases.ts';

const SITE_NAMES: Record<Site, string> = {
  city: 'City',
  distant: 'Distant Destination',
  isolated: 'Mining’s isolated stop',
  'port-1': 'Port, first half',
  'port-2': 'Port, second half',
};

const NAMES: Record<string, string> = {
  ...SITE_NAMES,
  'ceos-get-rich': 'CEOs Get Rich',
  'direct-to-major': 'Direct-to-Major',
  'another-event': 'Another event',
  'new-companies': 'New companies',
  'crowded-map': 'Crowded map',
  'step-per-share': 'A step a share sold',
  'prototype-events': 'Prototype events',
  bank: 'The bank',
  pool: 'The pool',
};

/** Ids are the game's own names, so most need only their capitals. */
export function nameOf(id: string): string {
  return Object.hasOwn(NAMES, id) ? (NAMES[id] ?? id) : id.split('-').map(capitalised).join(' ');
}

export function partyName(party: string, name: Namer): string {
  return party.startsWith('seat:') ? name(party.slice(5)) : nameOf(party);
}

export function trainSign(train: Train): string {
  return train === 'car' ? 'car' : train === 'infinity' ? '∞' : String(numberOf(train));
}

export function trainName(train: Train): string {
  if (train === 'car') return train;
  const kind =
    { canyon: 'Canyon ', works: 'permanent ' }[train as string] ?? (train.startsWith('rusted') ? 'rusted ' : '');
  return `${kind}${trainSign(train)}-train`;
}

export function stopName(stop: Stop): string {
  return 'value' in stop
    ? `${stop.at === 'city' ? '' : `${nameOf(stop.at)} `}${stop.value}${stop.park ? ' by a Park' : ''}${stop.suburb ? ' with a suburb' : ''}`
    : nameOf(stop.at);
}

export function printedName(key: string): string {
  const [at = '', detail = ''] = key.split('/');
  return at === 'stop' ? `${nameOf(detail)} counts as a stop` : `${nameOf(at)} in ${detail}`;
}

export function printedLine(key: string, value: number): string {
  return `${printedName(key)}: ${key.startsWith('stop') ? (value ? 'yes' : 'no') : value}.`;
}

export function printedQuestion(key: string): string {
  const [at = '', detail = ''] = key.split('/');
  return at === 'stop'
    ? `Does the ${nameOf(detail)} count as a stop?`
    : `What does the ${nameOf(at)} pay in ${detail}?`;
}

export const ROUNDS: Readonly<Record<Round, string>> = {
  map: 'Map building',
  stock: 'Stock round',
  operating: 'Operating round',
  merger: 'Merger round',
  final: 'Final sheet',
};

export function roundName({ round, cycle, operatingRound }: State): string {
  if (round === 'map' || round === 'final') return ROUNDS[round];
  return `${ROUNDS[round]} ${cycle}${round === 'operating' ? `.${operatingRound}` : ''}`;
}

export const OUTLAY_NAMES: Readonly<Record<Outlay, string>> = {
  mountain: 'Mountain',
  hub: 'Hub',
  'extra-hub': 'Extra hub',
  tile: 'Extra tile',
  bonus: 'CEO’s bonus',
  greed: 'No track',
};

export const CORRECTION_NAMES: Readonly<Record<Correctable, string>> = {
  cash: 'Cash',
  treasury: 'Treasury',
  price: 'Price',
  shares: 'Shares',
  pool: 'Pool shares',
  president: 'President',
  front: 'Front of its cell',
  hubs: 'Hubs placed',
  bank: 'Bank',
  priority: 'Priority',
  turn: 'Whose turn',
  trains: 'Trains owned',
  supply: 'Trains in the bank',
  'pool-trains': 'Trains in the pool',
  latest: 'Latest train',
  'rock-formation': 'Rock Formation postcards',
  waterfall: 'Waterfall postcards',
  parks: 'Park markers',
  ran: 'Runs this round',
  cycle: 'Cycle',
  'operating-round': 'Operating round',
};
