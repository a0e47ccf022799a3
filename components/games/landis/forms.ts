import { html } from 'lit';
import * as v from 'valibot';
import { countOf, type CountName } from '../../../src/games/landis/corrections.ts';
import {
  BATTERY_LEVELS,
  CARDS,
  COUNTS,
  KINDS,
  MOST,
  SPECIAL_KINDS,
  WILDCARDS,
  type Kind,
} from '../../../src/games/landis/schema.ts';
import type { Landis, State } from '../../../src/games/landis/state.ts';
import { noteField } from '../../app/note-field.ts';
import type { EntryForm, GameExtras } from '../../app/screens.ts';
import { seatOptions } from '../../app/seat-options.ts';
import type { Option } from '../../ui/choice.ts';
import { typed } from '../../ui/events.ts';
import type { Field } from '../../ui/fields.ts';
import { BATTERY_NAMES, kindName, WILDCARD_NAMES } from './names.ts';
import { WAY_OPTIONS } from './setup.ts';
import { COUNT_NAMES } from './words.ts';

type Context = Parameters<EntryForm<Landis>['fields']>[0];

const WILDCARD_OPTIONS = WILDCARDS.map((value) => ({ value, label: WILDCARD_NAMES[value] }));
const wildcardField: Field = { kind: 'choice', key: 'wildcard', label: 'Wildcard', options: WILDCARD_OPTIONS };
const distanceField: Field = { kind: 'number', key: 'distance', label: 'Distance', min: 1, max: MOST.distance };

const between = (state: State): boolean => !state.mission;
const during = (state: State): boolean => !between(state);
const inFull = (state: State): boolean => state.mission?.way === 'full';
const inFlight = (state: State): boolean => state.mission?.control !== undefined;
const beforeTakeoff = (state: State): boolean => inFull(state) && !inFlight(state);

function seatField({ state, name }: Context, label: string, initial?: string, key = 'seat'): Field {
  return {
    kind: 'choice',
    key,
    label,
    initial,
    options: seatOptions(state.crew, name),
  };
}

function kindField({ state }: Context, kinds: readonly Kind[]): Field {
  const options = kinds.map((value) => ({ value, label: kindName(value, state.fourthName) }));
  return { kind: 'choice', key: 'kind', label: 'Kind of planet', options, initial: kinds[0] };
}

/** Typed here, so that a planet can have a name that the letter pad lacks. */
const planetsField: Field = {
  kind: 'custom',
  key: 'planets',
  label: 'Planets',
  hint: 'The departure first, with spaces between: A K Q.',
  render: (planets, change) =>
    html`<input
      aria-label="Planets"
      autocapitalize="characters"
      autocomplete="off"
      .value=${Array.isArray(planets) ? planets.join(' ') : ''}
      @change=${(event: Event) => change(typed(event).match(/[\p{L}\p{N}]+/gu) ?? [])}
    />`,
};

function valueField(state: State, name: CountName): Field[] {
  const count = countOf(state, name);
  return count.ok
    ? [{ kind: 'number', key: 'value', label: 'It should be', max: count.value.most, initial: count.value.value }]
    : [];
}

function correctedFields(context: Context): Field[] {
  const { state, draft } = context;
  const control = state.mission?.control;
  const resets = ['value'];
  switch (draft.what) {
    case 'wildcards':
      return [{ kind: 'choices', key: 'left', label: 'Not used', options: WILDCARD_OPTIONS, initial: state.wildcards }];
    case 'control':
      return [
        seatField(context, 'Who has control', control?.seat),
        { kind: 'toggle', key: 'played', label: 'Has played since taking it', initial: control?.played ?? false },
      ];
    case 'planet':
      return [{ kind: 'text', key: 'planet', label: 'The ship is on', maxLength: 3, initial: state.mission?.at }];
    case 'visits': {
      const kind = SPECIAL_KINDS.find((other) => other === draft.kind) ?? SPECIAL_KINDS[0];
      return [{ ...kindField(context, SPECIAL_KINDS), resets }, ...valueField(state, { what: 'visits', kind })];
    }
    case 'cards': {
      const seat = v.is(v.string(), draft.seat) ? draft.seat : (control?.seat ?? state.setup.laika);
      return [{ ...seatField(context, 'Whose hand', seat), resets }, ...valueField(state, { what: 'cards', seat })];
    }
    default:
      return valueField(state, { what: COUNTS.find((what) => what === draft.what) ?? COUNTS[0] });
  }
}

function correctionFields(context: Context): Field[] {
  const { state } = context;
  const counts = COUNTS.filter((what) => {
    const count = countOf(state, { what });
    return count.ok && count.value.most > 0;
  });
  const flight: Option[] = [
    { value: 'cards', label: 'Cards in hand' },
    { value: 'control', label: 'Who has control' },
    { value: 'planet', label: 'Where the ship is' },
  ];
  const options = [
    ...counts.map((what) => ({ value: what, label: COUNT_NAMES[what] })),
    { value: 'wildcards', label: 'Wildcards' },
    { value: 'visits', label: 'Visits' },
    ...(inFull(state) ? flight : []),
  ];
  return [
    { kind: 'choice', key: 'what', label: 'What is wrong', options, initial: COUNTS[0], resets: ['value'] },
    ...correctedFields(context),
    noteField,
  ];
}

export const forms: GameExtras<Landis>['forms'] = {
  mission: {
    label: 'Mission',
    offered: between,
    fields: ({ state }) => [
      planetsField,
      { kind: 'number', key: 'points', label: 'Points', max: MOST.points },
      { kind: 'choice', key: 'way', label: 'Way to play', options: WAY_OPTIONS, initial: state.setup.way },
    ],
  },
  card: {
    label: 'Card',
    offered: inFlight,
    fields: (context) => [
      seatField(context, 'Who played', context.state.mission?.control?.seat),
      { kind: 'choice', key: 'card', label: 'Card', options: CARDS.map((value) => ({ value, label: String(value) })) },
    ],
  },
  pass: { label: 'Pass', offered: inFlight, fields: (context) => [seatField(context, 'To whom', undefined, 'to')] },
  section: {
    label: 'Next planet',
    offered: inFull,
    fields: (context) => [
      { kind: 'text', key: 'to', label: 'Planet', maxLength: 3 },
      distanceField,
      kindField(context, KINDS),
    ],
  },
  'land-short': { label: 'Land short', offered: inFlight, fields: () => [] },
  landing: {
    label: 'Landing',
    offered: (state) => state.mission?.way === 'light',
    fields: (context) => [
      distanceField,
      { kind: 'number', key: 'off', label: 'How far off', max: MOST.distance, initial: 0 },
      kindField(context, KINDS),
    ],
  },
  sacrifice: { label: 'Sacrifice', offered: during, fields: () => [] },
  wildcard: { label: 'Wildcard', offered: during, fields: () => [wildcardField] },
  recover: { label: 'Wildcard back', offered: (state) => state.toRecover > 0, fields: () => [wildcardField] },
  takeoff: { label: 'Takeoff', offered: beforeTakeoff, fields: (context) => [seatField(context, 'Who takes off')] },
  ready: {
    label: 'Readiness',
    offered: beforeTakeoff,
    fields: (context) => [seatField(context, 'Who'), { kind: 'toggle', key: 'ready', label: 'Ready', initial: true }],
  },
  battery: {
    label: 'Battery mark',
    offered: between,
    fields: (context) => [
      seatField(context, 'Whose battery'),
      {
        kind: 'choice',
        key: 'level',
        label: 'Mark',
        options: BATTERY_LEVELS.map((value) => ({ value, label: BATTERY_NAMES[value] })),
      },
    ],
  },
  complete: { label: 'Mission complete', offered: during, fields: () => [] },
  stand: { label: 'Stand', offered: between, fields: () => [] },
  correct: { label: 'Correction', fields: correctionFields },
};
