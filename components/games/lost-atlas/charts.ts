import { html, type TemplateResult } from 'lit';
import { worthOf } from '../../../src/games/lost-atlas/shares.ts';
import { companyOf, playerOf, type LostAtlas, type State } from '../../../src/games/lost-atlas/state.ts';
import type { Table } from '../../app/table.ts';
import '../../ui/chart.ts';
import type { Series } from '../../ui/chart.ts';
import { nameOf } from './names.ts';
import { firstNames } from './short-names.ts';

// The chart's own first two colours are both red under this game's accent.
const INKS = ['red', 'blue', 'gold', 'green', 'purple', 'teal', 'ink'].map((ink) => `var(--${ink})`);

function label({ round, cycle, operatingRound }: State): string {
  return round === 'operating' ? `${cycle}.${operatingRound}` : `${round === 'stock' ? 'S' : 'M'}${cycle}`;
}

/** Worth and prices as each round ended, and as they stand now. */
export function charts({ steps, state, name }: Table<LostAtlas>): [worth: TemplateResult, prices: TemplateResult] {
  const ends = steps.filter(
    ({ status, entry, before, after }) =>
      status === 'counted' && entry.type === 'end-round' && before.round !== 'map' && !after.ending,
  );
  const states = [...ends.map(({ after }) => after), state];
  const labels = [...ends.map(({ before }) => before), state].map(label);
  const ids = new Set(states.flatMap(({ companies }) => companies.map(({ id }) => id)));
  const chart = (heading: string, series: Series[]): TemplateResult =>
    html`<fb-chart class="card" heading=${heading} across="Round" .labels=${labels} .series=${series}></fb-chart>`;
  const worth = (then: State, seat: string): number | null => {
    const player = playerOf(then, seat);
    return player ? worthOf(then, player) : null;
  };
  return [
    chart(
      'Worth by round',
      state.players.map(({ id }, index) => ({
        name: firstNames(state, name)(id),
        colour: INKS[index],
        values: states.map((then) => worth(then, id)),
      })),
    ),
    chart(
      'Prices by round',
      [...ids].map((id, index) => ({
        name: nameOf(id),
        colour: INKS[index % INKS.length],
        values: states.map((then) => companyOf(then, id)?.price ?? null),
      })),
    ),
  ];
}
