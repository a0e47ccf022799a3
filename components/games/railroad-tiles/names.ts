import { pointOf, type Cell, type Side } from '../../../src/games/railroad-tiles/grid.ts';
import {
  ROUTES,
  type Challenge,
  type Count,
  type FigureCorrection,
  type Monument,
  type Objective,
  type Pawn,
  type Route,
  type Tile,
} from '../../../src/games/railroad-tiles/schema.ts';
import type { Line } from '../../../src/games/railroad-tiles/sheet.ts';
import { isTown } from '../../../src/games/railroad-tiles/tile.ts';
import { capitalised, listOf } from '../../ui/phrases.ts';

/** The rulebook's names for its pieces are their ids with capitals. */
export function named(id: Monument | Pawn | Route | Objective | 'star'): string {
  return id.split('-').map(capitalised).join(' ');
}

export function aMonument(monument: Monument): string {
  return `${monument === 'arch' ? 'an' : 'a'} ${named(monument)}`;
}

export const SIDE_NAMES: Readonly<Record<Side, string>> = { N: 'top', E: 'right', S: 'bottom', W: 'left' };

export const CONDITIONS: Readonly<Record<Objective, string>> = {
  museum: 'Your Archaeologist finishes on it or next to it',
  'royal-gardens': '2 Arches in its row and column together',
  castle: '2 Towers on the 8 tiles around it',
  airport: 'In line with a Town tile of a City',
  'central-station': 'Linked by rail to 5 other Stations',
  'city-hall': '2 tiles running from it in all 4 directions',
  'gas-station': 'On an unbroken road of 8 segments',
  metropolis: 'In a City of 5 Town tiles',
  stadium: '3 Travelers on the 8 tiles around it',
  temple: 'No Car or Train pinpoint on the 8 tiles around it',
};

export const CHALLENGE_NAMES: Readonly<Record<Challenge, { label: string; hint: string }>> = {
  'orient-express': { label: 'Murder on the Orient Express', hint: 'Never move by rail' },
  'lost-civilizations': { label: 'Lost Civilizations', hint: 'Every Monument lies next to one of its kind' },
  'ancient-cities': { label: 'Ancient Cities', hint: '3 Cities hold a Monument each' },
};

export const COUNT_NAMES: Readonly<Record<Count, string>> = {
  pawns: 'Pawn points',
  cities: 'Cities',
  rectangle: 'Rectangle',
  objectives: 'Objectives',
  stars: 'Stars',
  openings: 'Openings',
  arch: 'Arches',
  temple: 'Temples',
  tower: 'Towers',
};

export const LINE_NAMES: Readonly<Record<Line, string>> = { ...COUNT_NAMES, monuments: 'Monuments', sets: 'Sets' };

export const FIGURE_NAMES: Readonly<Record<FigureCorrection['what'], string>> = {
  ...COUNT_NAMES,
  actionPoints: 'Action points',
  spent: 'Tokens spent',
  railMoves: 'Moves by rail',
  column: 'Column taken',
  place: 'Place in the order',
  tokens: 'Active tokens',
  columnStars: 'Stars on a column',
  round: 'Round',
};

/** A tableau has no printed grid and grows every way, so a place is told from the first tile. */
export function placeName(cell: Cell): string {
  const [x, y] = pointOf(cell);
  const steps = [x && `${Math.abs(x)} ${x > 0 ? 'right' : 'left'}`, y && `${Math.abs(y)} ${y > 0 ? 'down' : 'up'}`];
  return steps.filter(Boolean).join(' ') || 'the start';
}

export function sidesText(sides: string): string {
  return listOf([...sides].map((side) => SIDE_NAMES[side as Side]));
}

export function tileText(tile: Tile): string {
  const parts = [
    ...ROUTES.flatMap((route) => tile[route]?.map((sides) => `${named(route)} ${sidesText(sides)}`) ?? []),
    tile.station && 'Station',
    isTown(tile) && 'Town',
    tile.site && `${named(tile.site)} ${tile.discovered ? 'Monument' : 'site'}`,
    ...(tile.pinpoints ?? []).map((pawn) => `${named(pawn)} pinpoint`),
    ...(tile.pawns ?? []).map(named),
    tile.objective && `${named(tile.objective)} objective`,
  ];
  return parts.filter(Boolean).join(', ') || 'a blank tile';
}
