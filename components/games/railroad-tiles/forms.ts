import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import { figureOf, rangeOf } from '../../../src/games/railroad-tiles/corrections.ts';
import { checkPhase } from '../../../src/games/railroad-tiles/game.ts';
import type { Cell } from '../../../src/games/railroad-tiles/grid.ts';
import { nextToChoose } from '../../../src/games/railroad-tiles/rounds.ts';
import {
  COUNTS,
  EntrySchema,
  MONUMENTS,
  PAWNS,
  ROUTES,
  SEAT_VALUES,
  TileSchema,
  type Entry,
  type FigureCorrection,
} from '../../../src/games/railroad-tiles/schema.ts';
import { leadersOf } from '../../../src/games/railroad-tiles/sheet.ts';
import { sheetOf, type RailroadTiles, type Sheet, type State } from '../../../src/games/railroad-tiles/state.ts';
import { openCells } from '../../../src/games/railroad-tiles/tableau.ts';
import { noteField } from '../../app/note-field.ts';
import type { EntryForm, GameExtras, Namer } from '../../app/screens.ts';
import { seatOptions } from '../../app/seat-options.ts';
import type { Option } from '../../ui/choice.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { valuesOf, type Field, type Values } from '../../ui/fields.ts';
import './board.ts';
import { MISSION_OPTIONS } from './final-sheet.ts';
import { FIGURE_NAMES, named } from './names.ts';
import { tileForm } from './tile-form.ts';

interface Context {
  readonly state: State;
  readonly draft: Values;
  readonly name: Namer;
  /** Of the seat that the form shows. */
  readonly sheet: Sheet | undefined;
}

const choice = (key: string, label: string, options: readonly Option[], resets?: readonly string[]): Field => ({
  kind: 'choice',
  key,
  label,
  options,
  initial: options[0]?.value,
  resets,
});
const pieces = (ids: readonly Parameters<typeof named>[0][]): Option[] =>
  ids.map((value) => ({ value, label: named(value) }));
const figures = (keys: readonly FigureCorrection['what'][]): Option[] =>
  keys.map((value) => ({ value, label: FIGURE_NAMES[value] }));
const columns = ({ setup }: State): Option[] => setup.columns.map((value) => ({ value, label: `Column ${value}` }));
const hasTableau = ({ sheets }: State): boolean => sheets.some(({ full }) => full);
const missionField = choice('met', 'Mission', MISSION_OPTIONS);

function seatField({ state, name, sheet }: Context, resets?: readonly string[]): Field {
  return {
    ...choice('seat', 'Player', seatOptions(state.sheets, name), resets),
    initial: sheet?.seat,
  };
}

/** None for a seat that has no tableau. */
function cellField(
  { sheet }: Context,
  key: string,
  label: string,
  withOpen = false,
  resets?: readonly string[],
): Field[] {
  if (!sheet?.full) return [];
  const { tableau } = sheet;
  const open = withOpen ? openCells(tableau.tiles) : [];
  const render = (cell: unknown, change: (cell: Cell) => void): TemplateResult =>
    html`<railroad-tiles-board
      style="height:260px"
      .tableau=${tableau}
      .open=${open}
      .chosen=${cell}
      @pick=${(event: ValueEvent<Cell>) => change(event.value)}
    ></railroad-tiles-board>`;
  return [{ kind: 'custom', key, label, resets, render }];
}

function tileFields(context: Context, resets?: readonly string[]): Field[] {
  const initial = context.sheet?.tableau.tiles[String(context.draft.at)] ?? {};
  return [
    ...cellField(context, 'at', 'Where', true, resets),
    {
      kind: 'custom',
      key: 'tile',
      label: 'Tile',
      initial,
      render: (tile, change) => tileForm(v.is(TileSchema, tile) ? tile : {}, change),
    },
  ];
}

function correctionFields(context: Context): Field[] {
  const { state, draft } = context;
  const tracked: readonly FigureCorrection['what'][] =
    state.phase === 'rounds'
      ? [...SEAT_VALUES, 'spent', 'tokens', 'columnStars', 'round']
      : [...COUNTS, 'railMoves', 'round'];
  const options = [
    ...figures(tracked.filter((key) => key !== 'railMoves' || state.setup.challenge === 'orient-express')),
    ...(state.setup.challenge ? [{ value: 'mission', label: 'Mission' }] : []),
    ...(hasTableau(state) ? [{ value: 'tile', label: 'A tile, whatever its edges' }] : []),
  ];
  const { what = options[0]?.value } = draft;
  const resets = ['value'];
  const fields = [choice('what', 'What is wrong', options, resets)];
  if (what !== 'round' && what !== 'tokens' && what !== 'columnStars') fields.push(seatField(context, resets));
  if (what === 'mission') return [...fields, missionField];
  if (what === 'tile') return [...fields, ...tileFields(context, ['tile'])];
  if (what === 'spent' || what === 'tokens') fields.push(choice('pawn', 'Token', pieces(PAWNS), resets));
  if (what === 'columnStars') fields.push(choice('column', 'Column', columns(state), resets));

  const read = v.safeParse(EntrySchema, { ...valuesOf(fields, draft), type: 'correct', value: 0 });
  if (!read.success || read.output.type !== 'correct' || !('value' in read.output)) return fields;
  const [min, max] = rangeOf(state, read.output.what);
  return [
    ...fields,
    {
      kind: 'number',
      key: 'value',
      label: 'Right value',
      hint: what === 'column' ? '0 for none.' : '',
      min,
      max,
      initial: figureOf(state, read.output),
    },
  ];
}

function form(
  type: Entry['type'],
  label: string,
  fields: (context: Context) => Field[] = () => [],
  needs: (state: State) => boolean = () => true,
): EntryForm<RailroadTiles> {
  return {
    label,
    offered: (state) => checkPhase(state, type).ok && needs(state),
    fields: ({ state, draft, name }) => {
      const likely = type === 'column' ? nextToChoose(state) : state.taken.at(-1)?.seat;
      return fields({ state, draft, name, sheet: sheetOf(state, draft.seat ?? likely) ?? state.sheets[0] });
    },
  };
}

export const forms: GameExtras<RailroadTiles>['forms'] = {
  token: form('token', 'An active token', () => [choice('pawn', 'Token', pieces(PAWNS))]),
  column: form('column', 'A column', (at) => [seatField(at), choice('column', 'Column', columns(at.state))]),
  'extra-point': form('extra-point', 'An extra action point', (at) => [
    seatField(at),
    choice('from', 'Paid with', pieces([...PAWNS, 'star'])),
  ]),
  move: form('move', 'A move', (at) => [
    seatField(at),
    choice('by', 'By', pieces(ROUTES)),
    ...cellField(at, 'to', 'To'),
  ]),
  discover: form('discover', 'A discovery', (at) => [seatField(at), choice('monument', 'Monument', pieces(MONUMENTS))]),
  pawn: form('pawn', 'A pawn', (at) => [
    seatField(at),
    choice('pawn', 'Pawn', pieces(PAWNS)),
    { kind: 'number', key: 'points', label: 'Points', initial: 1 },
    { kind: 'toggle', key: 'star', label: 'Paid with a star' },
    ...cellField(at, 'at', 'Pinpoint'),
  ]),
  'end-round': form('end-round', 'The end of a round'),
  'skip-rounds': form('skip-rounds', 'Skipping to the final sheet'),
  way: form('way', 'A change of way', (at) => [
    seatField(at),
    choice('way', 'Way', [
      { value: 'full', label: 'Full' },
      { value: 'light', label: 'Light' },
    ]),
  ]),
  tile: form('tile', 'A tile', (at) => [seatField(at), ...tileFields(at)], hasTableau),
  'remove-tile': form(
    'remove-tile',
    'Removing a tile',
    (at) => [seatField(at), ...cellField(at, 'at', 'Tile')],
    hasTableau,
  ),
  archaeologist: form(
    'archaeologist',
    'Where an Archaeologist stands',
    (at) => [seatField(at), ...cellField(at, 'at', 'Tile')],
    hasTableau,
  ),
  count: form('count', 'A count', (at) => [
    seatField(at),
    choice('what', 'Line', figures(COUNTS)),
    { kind: 'number', key: 'value', label: 'Count', initial: 0 },
  ]),
  mission: form(
    'mission',
    'The mission',
    (at) => [seatField(at), missionField],
    ({ setup }) => setup.challenge !== undefined,
  ),
  finish: form('finish', 'The finish', ({ state, name }) => [
    choice('winner', 'Winner of a tie', [
      { value: undefined, label: 'By the scores' },
      ...leadersOf(state).map((value) => ({ value, label: name(value) })),
    ]),
  ]),
  correct: form('correct', 'A correction', (at) => [...correctionFields(at), noteField]),
};
