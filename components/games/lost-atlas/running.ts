import type { TemplateResult } from 'lit';
import * as v from 'valibot';
import { dividendOf, paidOf } from '../../../src/games/lost-atlas/dividends.ts';
import { game } from '../../../src/games/lost-atlas/game.ts';
import { revenueOf, valuesNeeded, withValuesOf } from '../../../src/games/lost-atlas/revenue.ts';
import { routesAgain } from '../../../src/games/lost-atlas/routes.ts';
import { RoutesSchema, type EntryOf, type Route } from '../../../src/games/lost-atlas/schema.ts';
import { companyOf, isFull, type Company, type State } from '../../../src/games/lost-atlas/state.ts';
import { CountSchema } from '../../../src/play/schemas.ts';
import type { Box } from '../../../src/storage/box.ts';
import { action, captioned, deed, type Desk } from './desk.ts';
import { roundName } from './names.ts';

const DraftSchema = v.object({ round: v.string(), trains: v.string(), routes: RoutesSchema });

/** The routes as the table has left them in this round, fitted to any change of trains; otherwise the last run's. */
export function routesOf({ table }: Desk, company: Company): Route[] {
  const draft = table.recall(`routes/${company.id}`, DraftSchema);
  if (draft?.round !== roundName(table.state)) return routesAgain(table.state, company);
  if (draft.trains === company.trains.join()) return draft.routes;
  return routesAgain(table.state, { ...company, lastRoutes: draft.routes });
}

export function keepRoutes({ table }: Desk, { id, trains }: Company, routes: readonly Route[]): void {
  table.remember(`routes/${id}`, { round: roundName(table.state), trains: trains.join(), routes });
}

/** The entries that copy what the routes need from My box into the play, and the state as it is with them. */
export function withPrinted(state: State, routes: readonly Route[], box: Box): [State, EntryOf<'printed'>[]] {
  const entries = valuesNeeded(state, routes).flatMap((key) => {
    const value = box.get(key, CountSchema);
    return value === undefined ? [] : { type: 'printed' as const, key, value };
  });
  const printed = Object.fromEntries(entries.map(({ key, value }) => [key, value]));
  return [withValuesOf(state, { printed }), entries];
}

/** The ways to settle a run, or the way to its routes while they still lack something. */
export function payButtons(desk: Desk, company: Company, inSheet = false): TemplateResult[] {
  const all = routesOf(desk, company);
  const routes = all.filter(({ stops }) => stops.length > 0);
  const [state, printed] = withPrinted(desk.table.state, routes, desk.table.box);
  const total = revenueOf(state, routes);
  const halves = state.event === 'unions-win';
  const button = (label: string, pay: EntryOf<'run'>['pay'], look?: string): TemplateResult => {
    const run: EntryOf<'run'> = { type: 'run', company: company.id, routes, pay };
    const paid = paidOf(total, pay);
    const after = isFull(state) ? game.apply(state, run) : undefined;
    const notes = [
      // Three ways to settle leave room for one note each.
      paid > 0 && !(after && halves) && `${dividendOf(company, paid)} a share`,
      after?.ok && `price ${companyOf(after.value, company.id)?.price ?? 0}`,
    ];
    const caption = notes.filter(Boolean).join(' · ');
    return deed(desk, captioned(paid > 0 ? `${label} ${paid}` : label, caption), [...printed, run], look);
  };

  const unset = all.length > routes.length || valuesNeeded(state, routes).length > 0;
  const edit =
    inSheet || all.length === 0
      ? []
      : [action('Routes', () => desk.open({ sheet: 'routes', company: company.id }), unset ? 'primary' : '')];
  const look = unset && !inSheet ? '' : 'primary';
  if (total === 0) return [...edit, button('No revenue', 'withhold', all.length > 0 || !company.operated ? '' : look)];
  return [
    ...edit,
    button('Withhold', 'withhold'),
    ...(halves ? [button('Half pay', 'half')] : []),
    button('Pay out', 'out', look),
  ];
}

/** Why the routes so far would be refused, unless they only wait for a printed value. */
export function runRefusal(desk: Desk, company: Company): string | undefined {
  const routes = routesOf(desk, company);
  const [state, printed] = withPrinted(desk.table.state, routes, desk.table.box);
  if (valuesNeeded(state, routes).length > 0) return undefined;
  return desk.table.refusal(...printed, { type: 'run', company: company.id, routes, pay: 'out' });
}
