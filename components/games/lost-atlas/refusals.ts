import type { Doubt, Refusal } from '../../../src/games/lost-atlas/state.ts';
import type { Wording } from '../../app/screens.ts';
import { count } from '../../ui/phrases.ts';
import { nameOf, partyName, printedName, ROUNDS, trainName } from './names.ts';

const ONCE = { share: 'issued or redeemed a share', run: 'run', done: 'ended its turn' };

export const refusals: Wording<Refusal> = {
  'player-count': ({ least, most, players }) => `This mode takes ${least} to ${most} players, not ${players}.`,
  'micro-metropolitan': () => 'The Micro game has no Metropolitan.',
  'play-over': () => 'The play is over.',
  'full-only': () => 'Only the full bank keeps money and shares.',
  'wrong-round': ({ round }) => `That belongs in the ${ROUNDS[round].toLowerCase()}.`,
  missing: ({ what }) =>
    what === 'party' ? 'Choose two different parties.' : `Choose the ${what === 'seat' ? 'player' : what}.`,
  'out-of-range': ({ least, most }) =>
    `The value must be ${most < Infinity ? `from ${least} to ${most}` : `at least ${least}`}.`,
  'off-track': ({ price }) => `The stock track has no cell ${price}.`,
  'not-launched': ({ company }) => `${nameOf(company)} is not in play.`,
  'already-launched': ({ company }) => `${nameOf(company)} has already been launched.`,
  'not-for-metropolitan': () => 'The Metropolitan has no president, treasury or trains.',
  'no-price': ({ company }) => `${nameOf(company)} has no price yet.`,
  'not-enough-cash': ({ party, cost, cash }, name) => `That costs ${cost}; ${partyName(party, name)} has ${cash}.`,
  'illegal-bid': ({ bid }) => `Bids start at 120 and rise in steps of 5, so ${bid} is no bid.`,
  'no-share': ({ company, from }) => `No share of ${nameOf(company)} is in the ${from}.`,
  'holding-cap': ({ company, most }) => `A player may hold at most ${most} shares of ${nameOf(company)}.`,
  'pool-cap': ({ company, most }) => `The pool may hold at most ${most} shares of ${nameOf(company)}.`,
  'sold-this-round': ({ company }) => `Whoever sold ${nameOf(company)} cannot buy it back in the same round.`,
  'too-few-shares': ({ company, seat, held }, name) =>
    `${name(seat)} holds ${count(held, 'share')} of ${nameOf(company)}.`,
  'shares-held': ({ company, most }) =>
    `The other players’ holdings leave ${count(most, 'share')} of ${nameOf(company)}.`,
  'not-operated': ({ company }) => `${nameOf(company)} cannot be sold until it has operated.`,
  'no-president': ({ company }) =>
    `That would leave ${nameOf(company)} without a president: someone must hold 2 shares.`,
  'sale-not-forced': () => 'In an operating round, only a president who is short of a train’s price may sell.',
  'forced-sale-president': ({ company }) => `A forced sale may not change the president of ${nameOf(company)}.`,
  'once-a-turn': ({ company, step }) => `${nameOf(company)} has already ${ONCE[step]} in this round.`,
  'run-first': ({ company }) => `${nameOf(company)} must run first. Only a minor’s one leadoff train comes earlier.`,
  'share-after-run': ({ company }) => `${nameOf(company)} has run; issuing and redeeming come before that.`,
  'no-hub': ({ company }) => `${nameOf(company)} has no such hub left.`,
  'train-limit': ({ company, limit }) => `${nameOf(company)} is at its limit of ${count(limit, 'train')}.`,
  'over-limit': ({ company, limit }) => `${nameOf(company)} must first discard down to ${count(limit, 'train')}.`,
  'within-limit': ({ company }) => `${nameOf(company)} is not over its limit, so it may discard only a Canyon train.`,
  'train-not-on-sale': ({ train }) => `No ${trainName(train)} is on sale there.`,
  'train-not-owned': ({ company, train }) => `${nameOf(company)} has no ${trainName(train)} for that.`,
  'train-not-sellable': ({ train }) => `A ${trainName(train)} cannot be sold or traded in.`,
  'train-price': () => 'Between companies, a train costs at least 1.',
  'trade-in': () => 'Only the bank’s ∞-train takes a trade-in.',
  'needs-train': ({ company }) => `${nameOf(company)} may not end its turn without a train.`,
  'president-short': ({ company, seat, short }, name) =>
    `${nameOf(company)} and ${name(seat)} are ${short} short, so ${name(seat)} must sell shares.`,
  'not-bankrupt': ({ company }) => `The president of ${nameOf(company)} can still pay, or sell a share.`,
  'same-minor': () => 'A merger takes two different minors.',
  'too-many-stops': ({ train, stops, most }) =>
    `This ${trainName(train)} counts at most ${most} stops, and its route has ${stops}.`,
  'must-end-route': ({ at }) => `A route may start or end at the ${nameOf(at)}, but not pass through.`,
  'visited-twice': ({ at }) => `One route calls at ${at.startsWith('port') ? 'Northern Port' : nameOf(at)} only once.`,
  'not-visited': ({ landmark }) => `That train did not run to the ${nameOf(landmark)}.`,
  'once-a-round': ({ landmark }) => `A company uses the ${nameOf(landmark)} only once in an operating round.`,
  'has-postcard': ({ company, landmark }) =>
    `${nameOf(company)} may use the ${nameOf(landmark)} only once: its postcard bars a second visit.`,
  'no-postcard': ({ landmark }) => `All 12 ${nameOf(landmark)} postcards are taken.`,
  'value-needed': ({ key }) => `A printed value is needed first: ${printedName(key)}.`,
  'void-needs-city': () => 'A train enters the Void from its route, and comes out at a city.',
  'canyon-too-early': () => 'The Canyon gives no train until the first 4-train is bought or exported.',
  'canyon-taken': ({ company }) => `${nameOf(company)} already has a Canyon train.`,
  'cliff-other-train': () => 'Only the train that ran to the Cliff can be sold there.',
  'park-not-entered': () => 'Trains never enter a Park; the city beside it earns the 10.',
  'no-park-here': ({ site }) => `${site === 'distant' ? 'A ' : ''}${nameOf(site)} never earns a Park’s 10.`,
  'park-marked': () => 'That half of the Port has its Park marker.',
  'no-park-marker': () => 'All 16 Park markers are placed.',
  suburbs: () => 'Only Suburban has suburb markers, and it has two.',
};

export const doubts: Wording<Doubt> = {
  'out-of-turn': ({ party }, name) => `${partyName(party, name)} is next.`,
  'not-in-play': ({ what }) => `${nameOf(what)} is not in play.`,
  relaunch: ({ company }) => `${nameOf(company)} has left the game.`,
  'major-too-early': () => 'A major is launched directly only in purple or grey.',
  'certificate-limit': ({ most }) => `Bank Break allows a player ${most} certificates.`,
  'yet-to-run': ({ company }) => `${nameOf(company)} has not run in this round.`,
  'not-merger-round': () => 'This is not a merger round.',
  'second-event': ({ event }) => `This would replace the cycle’s event, ${nameOf(event)}.`,
  'void-used': ({ company }) =>
    `${nameOf(company)} has used the Void in this round. The rulebook leaves open whether another company may.`,
  'canyon-again': ({ company }) => `${nameOf(company)} has had a Canyon train before.`,
  'port-half': () => 'Only the Port’s other half has a Park marker, and each half needs its own connection.',
  'car-stops': () => 'A route is longer than its train, which only the car could allow.',
  'uneven-dividend': ({ total }) => `${total} does not divide among the shares, so the dividend is rounded down.`,
  'holder-short': ({ seat }, name) => `${name(seat)} cannot cover the loss, and pays all that they have.`,
  'built-after-run': () => 'Track and hubs come before the run.',
  'once-a-turn': () => 'The event does not allow that after what the company has done in this turn.',
  'no-leadoff': () => 'Manufacturing buys no leadoff train.',
  'late-leadoff': () => 'A leadoff train comes first, before any share or track.',
  'trade-at-limit': () => 'The company is at its train limit until the trade-in.',
  'train-out-of-order': ({ train }) => `By Fieldbook’s count, no ${trainName(train)} is on sale there.`,
  'no-cash-counted': ({ seat }, name) => `${name(seat)} has no cash on the sheet.`,
};
