import { dividendOf, paidOf } from '../../../src/games/lost-atlas/dividends.ts';
import { desertFor } from '../../../src/games/lost-atlas/landmarks.ts';
import { revenueOf } from '../../../src/games/lost-atlas/revenue.ts';
import { visits } from '../../../src/games/lost-atlas/routes.ts';
import type { Entry, EntryOf } from '../../../src/games/lost-atlas/schema.ts';
import { companyOf, isFull, playerOf, type State } from '../../../src/games/lost-atlas/state.ts';
import { phaseOf, topOfSupply } from '../../../src/games/lost-atlas/trains.ts';
import type { Namer } from '../../app/screens.ts';
import { capitalised } from '../../ui/phrases.ts';
import { nameOf, roundName } from './names.ts';

type Note = string | false | undefined;

function runNotes({ company: id, routes, pay }: EntryOf<'run'>, before: State): Note[] {
  const company = companyOf(before, id);
  const paid = paidOf(revenueOf(before, routes), pay);
  const mirage = routes.find((route) => visits(route, 'mirage'));
  if (!company) return [];
  return [
    paid > 0 && `${dividendOf(company, paid)} a share`,
    !isFull(before) && routes.some((route) => visits(route, 'rock-formation')) && 'price up two steps first',
    mirage && `swap the Mirage with ${nameOf(mirage.desert ?? desertFor(company))} Desert`,
  ];
}

function companyNotes(entry: Entry, before: State, after: State, name: Namer): Note[] {
  const subject = 'company' in entry ? entry.company : undefined;
  return after.companies.flatMap(({ id, price, cash, president, postcards }) => {
    const old = companyOf(before, id);
    const whose = id === subject ? '' : `${nameOf(id)}’s `;
    return [
      price !== (old?.price ?? 0) && `${whose}price ${price}`,
      cash !== (old?.cash ?? 0) && `${whose}treasury ${cash}`,
      president !== old?.president && president && entry.type !== 'launch' && `${name(president)} is president`,
      old && postcards.length > old.postcards.length && 'a postcard',
    ];
  });
}

/** Read off the two states, so that nothing that a rule did goes unsaid. */
export function consequence(entry: Entry, before: State, after: State, name: Namer): string {
  const exported = entry.type === 'end-round' && after.supply !== before.supply;
  const rusted = after.latest !== before.latest && { 4: 2, 6: 3, 7: 4 }[after.latest as string];
  const gone = before.companies.filter(({ id }) => entry.type !== 'merge' && !companyOf(after, id));
  const paid = after.players.filter(
    ({ id, cash }) => entry.type !== 'run' && entry.type !== 'count' && cash !== playerOf(before, id)?.cash,
  );
  const notes: Note[] = [
    ...(entry.type === 'run' ? runNotes(entry, before) : []),
    ...companyNotes(entry, before, after, name),
    ...gone.map(({ id }) => `${nameOf(id)} dissolves`),
    ...paid.map(({ id, cash }) => `${name(id)} has ${cash}`),
    (exported || (after.cycle > before.cycle && after.latest > before.latest)) &&
      (topOfSupply(before) === '2' ? 'the unsold 2-trains are exported' : `a ${topOfSupply(before)}-train is exported`),
    phaseOf(after) !== phaseOf(before) && `${phaseOf(after)} begins`,
    !!rusted && `the ${rusted}-trains rust`,
    after.broken && !before.broken && 'the bank breaks',
    roundName(after) !== roundName(before) && `next: ${roundName(after)}`,
  ];
  const line = notes.filter(Boolean).join(', ');
  return line && `${capitalised(line)}.`;
}
