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

/** Figures as each round ended, and as they stand now. */
function byRound(
  { steps, state }: Table<LostAtlas>,
  heading: string,
  seriesOf: (states: State[]) => Series[],
): TemplateResult {
  const ends = steps.filter(
    ({ status, entry, before, after }) =>
      status === 'counted' && entry.type === 'end-round' && before.round !== 'map' && !after.ending,
  );
  const labels = [...ends.map(({ before }) => before), state].map(label);
  const series = seriesOf([...ends.map(({ after }) => after), state]).map((line, index) => ({
    ...line,
    colour: INKS[index % INKS.length],
  }));
  return html`<fb-chart class="card" heading=${heading} across="Round" .labels=${labels} .series=${series}></fb-chart>`;
}

export function worthChart(table: Table<LostAtlas>): TemplateResult {
  const name = firstNames(table.state, table.name);
  const worth = (then: State, seat: string): number | null => {
    const player = playerOf(then, seat);
    return player ? worthOf(then, player) : null;
  };
  return byRound(table, 'Worth by round', (states) =>
    table.state.players.map(({ id }) => ({ name: name(id), values: states.map((then) => worth(then, id)) })),
  );
}

export function priceChart(table: Table<LostAtlas>): TemplateResult {
  return byRound(table, 'Prices by round', (states) =>
    [...new Set(states.flatMap(({ companies }) => companies.map(({ id }) => id)))].map((id) => ({
      name: nameOf(id),
      values: states.map((then) => companyOf(then, id)?.price ?? null),
    })),
  );
}
