import type { Cell } from '../../../src/games/railroad-tiles/grid.ts';
import { ROUTES, type Tile } from '../../../src/games/railroad-tiles/schema.ts';
import type { Tiles } from '../../../src/games/railroad-tiles/state.ts';
import { checkEdges } from '../../../src/games/railroad-tiles/tableau.ts';
import { turned } from '../../../src/games/railroad-tiles/tile.ts';
import { named } from './names.ts';

const PLAIN = {
  straight: ['NS'],
  curve: ['NE'],
  fork: ['NEW'],
  crossing: ['NESW'],
  'double curve': ['NE', 'SW'],
  end: ['N'],
};

/** Common shapes, not a list of the box's tiles. */
export const SHAPES: readonly (readonly [name: string, tile: Tile])[] = [
  ...ROUTES.flatMap((route) =>
    Object.entries(PLAIN).map(([name, sides]) => [`${named(route)} ${name}`, { [route]: sides }] as const),
  ),
  ['Overpass', { highway: ['NS'], railroad: ['EW'] }],
  ['Two curves', { highway: ['NE'], railroad: ['SW'] }],
  ['Straight Station', { highway: ['N'], railroad: ['S'], station: true }],
  ['Station turning right', { highway: ['S'], railroad: ['E'], station: true }],
  ['Station turning left', { highway: ['S'], railroad: ['W'], station: true }],
  ['Station on a Highway', { highway: ['EW'], railroad: ['S'], station: true }],
  ['Station on a Railroad', { highway: ['S'], railroad: ['EW'], station: true }],
];

export function fitted(tiles: Tiles, at: Cell, tile: Tile): Tile | undefined {
  return [0, 1, 2, 3].map((quarters) => turned(tile, quarters)).find((turn) => checkEdges(tiles, at, turn).ok);
}

/** The next way round that looks different and fits; failing that a quarter turn, which the rules will explain. */
export function nextTurn(tiles: Tiles, at: Cell, tile: Tile): Tile {
  const now = JSON.stringify(turned(tile, 0));
  const others = [1, 2, 3].map((quarters) => turned(tile, quarters)).filter((turn) => JSON.stringify(turn) !== now);
  return others.find((turn) => checkEdges(tiles, at, turn).ok) ?? others[0] ?? tile;
}

/** Every way in which these sides can be joined, all of them together first. */
export function joinings([side, ...rest]: readonly string[]): string[][] {
  if (side === undefined) return [[]];
  return joinings(rest).flatMap((groups) => [
    ...groups.map((joined) => groups.map((group) => (group === joined ? side + group : group)).sort()),
    [side, ...groups].sort(),
  ]);
}
