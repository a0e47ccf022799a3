import { html } from 'lit';
import * as v from 'valibot';
import { nameOf, spaceNamed, withContent, type Spaces } from '../../../src/games/cartographers/board.ts';
import { countOf, needsHornhelm } from '../../../src/games/cartographers/corrections.ts';
import { boardFrom, LONGEST_TRACK } from '../../../src/games/cartographers/printed.ts';
import {
  ITEMS,
  ItemSchema,
  JOURNAL_VALUES,
  LayoutSchema,
  PAINTS,
  PARTS,
  SeasonSchema,
  SHEET_COUNTS,
  type Layout,
} from '../../../src/games/cartographers/schema.ts';
import { SEASONS, type Season } from '../../../src/games/cartographers/seasons.ts';
import { MOST, seasonOf, type Cartographers, type Sheet, type State } from '../../../src/games/cartographers/state.ts';
import { MOST_GAINED } from '../../../src/games/cartographers/tracks.ts';
import { noteField } from '../../app/note-field.ts';
import type { EntryForm, GameExtras } from '../../app/screens.ts';
import { seatOptions } from '../../app/seat-options.ts';
import type { ValueEvent } from '../../ui/events.ts';
import type { Field } from '../../ui/fields.ts';
import { capitalised } from '../../ui/phrases.ts';
import { priceInBox } from './box-values.ts';
import { BARE } from './layout-editor.ts';
import { COUNTS, STALL_OPTIONS, titled, toolName } from './names.ts';
import { picture } from './pictures.ts';
import { partName } from './words.ts';

type Form = EntryForm<Cartographers>;
type Context = Parameters<Form['fields']>[0];

const ITEM_OPTIONS = ITEMS.map((value) => ({ value, label: titled(value) }));
const merchantField: Field = { kind: 'choices', key: 'merchant', label: 'Open stalls', options: STALL_OPTIONS };
const withHornhelm = ({ setup }: State): boolean => setup.hornhelm;

const numberField = (key: string, label: string, initial: number | undefined, min = 0, max = MOST): Field => ({
  kind: 'number',
  key,
  label,
  initial,
  min,
  max,
});

export const coinTrackField = (key: string): Field =>
  numberField(key, 'Spaces on the coin track', undefined, 1, LONGEST_TRACK);

export function layoutField(): Field {
  return {
    kind: 'custom',
    key: 'layout',
    label: 'Printed map',
    render: (layout, change) =>
      html`<cartographers-layout
        .layout=${v.is(LayoutSchema, layout) ? layout : BARE}
        @change=${(event: ValueEvent<Layout>) => change(event.value)}
      ></cartographers-layout>`,
  };
}

function journalTrackField(): Field {
  return {
    kind: 'custom',
    key: 'journalTrack',
    label: 'Spaces of the journal’s values',
    render(given, change) {
      const spaces = v.is(v.array(v.number()), given) ? given : [];
      const set = (at: number, space: number): void =>
        change(JOURNAL_VALUES.map((_, index) => (index === at ? space : (spaces[index] ?? 0))));
      return html`${JOURNAL_VALUES.map((value, at) => html`<fb-counter label="${value} stars" min="1" .max=${LONGEST_TRACK} .value=${spaces[at] || undefined} @change=${(event: ValueEvent<number>) => set(at, event.value)}></fb-counter>`)}`;
    },
  };
}

function seasonField({ draft }: Context, usual: Season): [Season, Field] {
  const options = SEASONS.map((value) => ({ value, label: capitalised(value) }));
  const field: Field = { kind: 'choice', key: 'season', label: 'Season', options, initial: usual, resets: ['value'] };
  return [v.is(SeasonSchema, draft.season) ? draft.season : usual, field];
}

/** The fields of an entry on a sheet, under the choice of whose it is. */
function onSheet(context: Context, fields: (sheet: Sheet) => readonly Field[], resets?: readonly string[]): Field[] {
  const { state, draft, name } = context;
  const sheet = state.sheets.find(({ seat }) => seat === draft.seat) ?? state.sheets[0];
  const options = seatOptions(state.sheets, name);
  return sheet
    ? [{ kind: 'choice', key: 'seat', label: 'Player', options, initial: sheet.seat, resets }, ...fields(sheet)]
    : [];
}

function sheetForm(
  label: string,
  fields: (sheet: Sheet, context: Context) => readonly Field[],
  offered?: Form['offered'],
): Form {
  return { label, offered, fields: (context) => onSheet(context, (sheet) => fields(sheet, context)) };
}

function strokeFields(sheet: Sheet, { draft }: Context): Field[] {
  const paint = PAINTS.find((kind) => kind === draft.paint) ?? 'forest';
  const options = PAINTS.map((value) => ({ value, label: toolName(value) }));
  const render = (given: unknown, change: (names: string[]) => void): ReturnType<typeof html> => {
    const spaces = v.is(v.array(v.string()), given) ? given.map(spaceNamed) : [];
    const toggle = ({ value: stroke }: ValueEvent<Spaces>): void =>
      change([...spaces, ...stroke].filter((space) => spaces.includes(space) !== stroke.includes(space)).map(nameOf));
    return html`<cartographers-map
      .board=${withContent(sheet.board ?? boardFrom(BARE), spaces, paint)}
      .marked=${spaces}
      @stroke=${toggle}
    ></cartographers-map>`;
  };
  return [
    { kind: 'choice', key: 'paint', label: 'Paint', options, initial: paint },
    {
      kind: 'custom',
      key: 'spaces',
      label: 'Spaces',
      hint: 'Tap a space to add it or to take it out.',
      initial: [],
      render,
    },
  ];
}

function correctionFields(context: Context): Field[] {
  const { state, draft } = context;
  const { hornhelm, countTime } = state.setup;
  const labels = {
    ...COUNTS,
    items: 'Items',
    first: 'A season’s first edict',
    second: 'A season’s second edict',
    coins: 'A season’s coins',
    monsters: 'A season’s monsters',
    time: 'Time',
  };
  const whats = ([...SHEET_COUNTS, 'items', ...PARTS, 'time'] as const).filter(
    (what) => (hornhelm || !needsHornhelm(what)) && (countTime || what !== 'time'),
  );
  const what = whats.find((other) => other === draft.what) ?? 'filled-coins';
  const options = whats.map((value) => ({ value, label: labels[value] }));
  const choice: Field = {
    kind: 'choice',
    key: 'what',
    label: 'What is wrong',
    options,
    initial: what,
    resets: ['value'],
  };

  if (what === 'time') {
    const [season, field] = seasonField(context, SEASONS.findLast((at) => state.time[at]) ?? 'spring');
    return [choice, field, numberField('value', 'Right value', state.time[season] ?? 0)];
  }
  const fields = (sheet: Sheet): Field[] => {
    if (what === 'items')
      return [{ kind: 'choices', key: 'items', label: 'Items', options: ITEM_OPTIONS, initial: sheet.items }];
    if (v.is(v.picklist(SHEET_COUNTS), what)) {
      const { value, most } = countOf(sheet, what);
      return [numberField('value', 'Right value', value, 0, most)];
    }
    const [season, field] = seasonField(context, SEASONS[sheet.scores.length - 1] ?? 'spring');
    return [
      field,
      numberField('value', partName(state.setup, season, what), sheet.scores[SEASONS.indexOf(season)]?.[what] ?? 0),
    ];
  };
  return [choice, ...onSheet(context, fields, ['value', 'items'])];
}

export const forms: GameExtras<Cartographers>['forms'] = {
  coins: sheetForm('Coins gained', () => [numberField('count', 'Coins', 1, 1, MOST_GAINED)]),
  score: sheetForm('A season’s numbers', (sheet, context) => {
    const [season, field] = seasonField(context, seasonOf(sheet) ?? 'winter');
    const parts = PARTS.filter((part) => part !== 'coins');
    return [field, ...parts.map((part) => numberField(part, partName(context.state.setup, season, part), 0))];
  }),
  paint: sheetForm('A stroke', strokeFields, ({ setup }) => !!setup.painters?.length),
  'score-map': sheetForm(
    'A season from the map',
    (sheet, context) => [seasonField(context, seasonOf(sheet) ?? 'winter')[1]],
    ({ setup }) => !!setup.painters?.length,
  ),
  merchant: sheetForm('A merchant card', () => [{ ...merchantField, initial: [] }], withHornhelm),
  buy: sheetForm(
    'A purchase',
    (_, { draft, box }) => {
      const item = v.is(ItemSchema, draft.item) ? draft.item : ITEMS[0];
      const options = ITEM_OPTIONS.map((option) => ({ ...option, picture: picture(option.value) }));
      return [
        { kind: 'choice', key: 'item', label: 'Item', options, initial: item, resets: ['cost', 'stall'] },
        numberField('cost', 'Cost', priceInBox(box, item).cost),
        { kind: 'choice', key: 'stall', label: 'Its stall', options: STALL_OPTIONS },
        merchantField,
      ];
    },
    withHornhelm,
  ),
  pass: sheetForm('A pass', () => [merchantField], withHornhelm),
  'journal-point': sheetForm(
    'A journal point',
    ({ items }) => [
      { kind: 'choice', key: 'item', label: 'From', options: ITEM_OPTIONS, initial: items[0] ?? ITEMS[0] },
    ],
    withHornhelm,
  ),
  'journal-value': sheetForm(
    'A journal value',
    () => [
      {
        kind: 'choice',
        key: 'value',
        label: 'Value reached',
        options: [0, ...JOURNAL_VALUES].map((value) => ({ value, label: String(value) })),
        initial: 0,
      },
    ],
    withHornhelm,
  ),
  printed: sheetForm('Printed values', () => [coinTrackField('coinTrack'), journalTrackField(), layoutField()]),
  time: {
    label: 'Time passed',
    offered: ({ setup }) => setup.countTime === true,
    fields: (context) => [
      seasonField(context, SEASONS.findLast((at) => context.state.time[at]) ?? 'spring')[1],
      numberField('time', 'Time', 1, 1, 9),
    ],
  },
  finish: { label: 'The end', offered: ({ sheets }) => !sheets.some(seasonOf), fields: () => [] },
  correct: { label: 'A correction', fields: (context) => [...correctionFields(context), noteField] },
};
