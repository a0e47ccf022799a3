import { dividendOf, paidOf } from '../../../src/games/lost-atlas/dividends.ts';
import { cliffPrice, desertFor } from '../../../src/games/lost-atlas/landmarks.ts';
import { nextToOperate } from '../../../src/games/lost-atlas/market.ts';
import { revenueOf } from '../../../src/games/lost-atlas/revenue.ts';
import { visits } from '../../../src/games/lost-atlas/routes.ts';
import { PILES, type CompanyId, type Entry, type EntryOf } from '../../../src/games/lost-atlas/schema.ts';
import { worthOf } from '../../../src/games/lost-atlas/shares.ts';
import { companyOf, isFull, playerOf, type State } from '../../../src/games/lost-atlas/state.ts';
import { hasRusted, phaseOf, topOfSupply } from '../../../src/games/lost-atlas/trains.ts';
import type { Namer } from '../../app/screens.ts';
import { capitalised, figure, listOf } from '../../ui/phrases.ts';
import { EVENT_EFFECTS } from './guide.ts';
import { nameOf, roundName, trainSign } from './names.ts';

type Note = string | false | undefined;

function subjectOf(entry: Entry): CompanyId | undefined {
  if (entry.type === 'metropolitan-run') return 'metropolitan';
  return entry.type === 'merge' ? entry.major : 'company' in entry ? entry.company : undefined;
}

/** The light way's table moves its own chips and tokens, so it is told what the full bank would have done. */
function runNotes({ company: id, routes, pay }: EntryOf<'run'>, before: State, after: State): Note[] {
  const company = companyOf(before, id);
  const total = revenueOf(after, routes);
  const paid = paidOf(total, pay);
  const light = !isFull(before);
  return [
    light && routes.some((route) => visits(route, 'rock-formation')) && 'first move the price up two steps',
    company && paid > 0 && `${dividendOf(company, paid)} a share`,
    light && total > paid && `${total - paid} to the treasury`,
    ...routes.flatMap((route): Note[] => [
      route.sell && `${cliffPrice(route.sell)} from the Cliff`,
      route.move && 'move a hub',
      company && visits(route, 'mirage') && `swap the Mirage with ${nameOf(route.desert ?? desertFor(company))} Desert`,
    ]),
  ];
}

function companyNotes(entry: Entry, before: State, after: State, name: Namer): Note[] {
  return after.companies.flatMap(({ id, price, cash, president, postcards, trains }) => {
    const old = companyOf(before, id);
    const own = id === subjectOf(entry);
    const whose = own ? '' : `${nameOf(id)}’s `;
    return [
      own && trains.join() !== (old?.trains.join() ?? '') && `trains ${trains.map(trainSign).join(' + ') || 'none'}`,
      price !== (old?.price ?? 0) && `${whose}price ${price}`,
      cash !== (old?.cash ?? 0) && `${whose}treasury ${cash}`,
      isFull(after) &&
        president !== old?.president &&
        president &&
        entry.type !== 'launch' &&
        `${name(president)} is president`,
      ...postcards.map((kind) => old && !old.postcards.includes(kind) && `a ${nameOf(kind)} postcard`),
    ];
  });
}

function playerNotes(entry: Entry, before: State, after: State, name: Namer): Note[] {
  return after.players.map((player) => {
    const { id, cash } = player;
    if (entry.type === 'count') return id === entry.seat && `${name(id)} is worth ${worthOf(after, player)}`;
    const dividend = entry.type === 'run' || entry.type === 'metropolitan-run';
    return !dividend && cash !== playerOf(before, id)?.cash && `${name(id)} has ${cash}`;
  });
}

function tableNotes(entry: Entry, before: State, after: State, name: Namer): Note[] {
  const exported =
    entry.type === 'end-round' && after.cycle > before.cycle && after.setup.mode !== 'micro' && topOfSupply(before);
  const rusted = PILES.filter((pile) => hasRusted(after, pile) && !hasRusted(before, pile));
  const next = entry.type === 'end-turn' && nextToOperate(after);
  const merged =
    entry.type === 'merge' ? [entry.first, entry.second].map((id) => companyOf(before, id)?.postcards) : [];
  return [
    ...before.companies.map(({ id }) => entry.type !== 'merge' && !companyOf(after, id) && `${nameOf(id)} dissolves`),
    ...(merged[0] ?? []).map((kind) => merged[1]?.includes(kind) && `one ${nameOf(kind)} postcard goes back`),
    exported && (exported === '2' ? 'the unsold 2-trains are exported' : `a ${exported}-train is exported`),
    phaseOf(after) !== phaseOf(before) && `${phaseOf(after)} begins`,
    rusted.length > 0 && `the ${listOf(rusted.map((pile) => `${pile}-trains`))} rust`,
    after.broken && !before.broken && 'the bank breaks',
    roundName(after) !== roundName(before) && `${roundName(after)} begins`,
    next && `${nameOf(next.id)} is next`,
    entry.type === 'pass' && `${name(after.turn)} is next`,
  ];
}

/** Read off the two states, so that nothing that a rule did goes unsaid. Empty if nothing followed. */
export function consequence(entry: Entry, before: State, after: State, name: Namer): string {
  if (entry.type === 'event') return `${nameOf(entry.event)}. ${EVENT_EFFECTS[entry.event] ?? 'It touches no money.'}`;
  const gone = !companyOf(after, subjectOf(entry));
  const subject =
    gone || entry.type === 'end-turn' || (entry.type === 'count' && entry.seat) ? undefined : subjectOf(entry);
  const line = [
    ...(entry.type === 'run' ? runNotes(entry, before, after) : []),
    entry.type === 'metropolitan-run' && `${figure(Math.trunc(entry.total / 10))} a share`,
    ...[companyNotes, playerNotes, tableNotes].flatMap((notes) => notes(entry, before, after, name)),
  ]
    .filter(Boolean)
    .join(', ');
  return line && `${subject ? `${nameOf(subject)}: ${line}` : capitalised(line)}.`;
}
