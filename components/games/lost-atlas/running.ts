import type { TemplateResult } from 'lit';
import * as v from 'valibot';
import { dividendOf, paidOf } from '../../../src/games/lost-atlas/dividends.ts';
import { revenueOf, valuesNeeded } from '../../../src/games/lost-atlas/revenue.ts';
import { routesAgain } from '../../../src/games/lost-atlas/routes.ts';
import { RoutesSchema, type Entry, type EntryOf, type Route } from '../../../src/games/lost-atlas/schema.ts';
import type { Company, State } from '../../../src/games/lost-atlas/state.ts';
import { CountSchema } from '../../../src/play/schemas.ts';
import type { Box } from '../../../src/storage/box.ts';
import { action, captioned, deed, type Desk } from './desk.ts';

/** A half-built run lapses with its round, or when the company's trains change. */
function draftKey({ cycle, operatingRound }: State, { id, trains }: Company): string {
  return [cycle, operatingRound, id, ...trains].join();
}

export function routesOf({ table }: Desk, company: Company): Route[] {
  const draft = table.recall(
    'routes',
    v.object({ key: v.literal(draftKey(table.state, company)), routes: RoutesSchema }),
  );
  return draft?.routes ?? routesAgain(table.state, company);
}

export function keepRoutes({ table }: Desk, company: Company, routes: readonly Route[]): void {
  table.remember('routes', { key: draftKey(table.state, company), routes });
}

/** The entries that copy what the routes need from My box into the play, and the state as it is with them. */
export function withPrinted(state: State, routes: readonly Route[], box: Box): [State, Entry[]] {
  const entries = valuesNeeded(state, routes).flatMap((key) => {
    const value = box.get(key, CountSchema);
    return value === undefined ? [] : { type: 'printed' as const, key, value };
  });
  const printed = { ...state.printed, ...Object.fromEntries(entries.map(({ key, value }) => [key, value])) };
  return [{ ...state, printed }, entries];
}

/** The ways to settle a run, or the way to its routes while they still lack something. */
export function payButtons(desk: Desk, company: Company, inSheet = false): TemplateResult[] {
  const all = routesOf(desk, company);
  const routes = all.filter(({ stops }) => stops.length > 0);
  const [state, printed] = withPrinted(desk.table.state, routes, desk.table.box);
  const total = revenueOf(state, routes);
  const button = (label: unknown, pay: EntryOf<'run'>['pay'], look?: string): TemplateResult =>
    deed(desk, label, [...printed, { type: 'run', company: company.id, routes, pay }], look);
  const each = (paid: number): string => `${dividendOf(company, paid)} a share`;
  const half = paidOf(total, 'half');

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
    ...(state.event === 'unions-win' ? [button(captioned(`Half pay ${half}`, each(half)), 'half')] : []),
    button(captioned(`Pay out ${total}`, each(total)), 'out', look),
  ];
}

/** Why the routes so far would be refused, unless they only wait for a printed value. */
export function runRefusal(desk: Desk, company: Company): string | undefined {
  const routes = routesOf(desk, company);
  const [state, printed] = withPrinted(desk.table.state, routes, desk.table.box);
  if (valuesNeeded(state, routes).length > 0) return undefined;
  return desk.table.refusal(...printed, { type: 'run', company: company.id, routes, pay: 'out' });
}
