import { html } from 'lit';
import * as v from 'valibot';
import { findsOf } from '../../../src/games/landmarks/card.ts';
import { countOf, isSideCount, mostOf } from '../../../src/games/landmarks/corrections.ts';
import { hexesOf, type Hex } from '../../../src/games/landmarks/island.ts';
import { landmarkAt, openHexes, startingWordsToPlace } from '../../../src/games/landmarks/placing.ts';
import {
  COOP_COUNTS,
  LONGEST_WORD,
  SIDE_COUNTS,
  TEAM_TABLE_COUNTS,
  TEAMS,
  type Count,
} from '../../../src/games/landmarks/schema.ts';
import type { Landmarks, State } from '../../../src/games/landmarks/state.ts';
import { mustChooseToGoOn } from '../../../src/games/landmarks/teams.ts';
import { noteField } from '../../app/note-field.ts';
import type { GameExtras } from '../../app/screens.ts';
import type { ValueEvent } from '../../ui/events.ts';
import type { Field, Values } from '../../ui/fields.ts';
import './island.ts';
import { findPicture } from './pictures.ts';
import { COUNTS, FINDS, TEAM_NAMES } from './words.ts';

function hexField(state: State, open: readonly Hex[], word: unknown, resets?: readonly string[]): Field {
  return {
    kind: 'custom',
    key: 'hex',
    label: 'Hex',
    resets,
    render: (hex, change) =>
      html`<landmarks-island
        style="height:390px"
        .columns=${state.setup.columns}
        .landmarks=${state.landmarks}
        .open=${open}
        .chosen=${hex}
        .word=${word ?? ''}
        @pick=${(event: ValueEvent<Hex>) => change(event.value)}
      ></landmarks-island>`,
  };
}

function correctionFields(state: State, draft: Values): Field[] {
  const counts: readonly Count[] = state.kind === 'coop' ? COOP_COUNTS : [...SIDE_COUNTS, ...TEAM_TABLE_COUNTS];
  const options = [
    ...counts.map((what) => ({ value: what, label: COUNTS[what] })),
    ...(state.kind === 'teams' ? [{ value: 'turn', label: 'Whose turn' }] : []),
    ...(state.setup.way === 'full' ? [{ value: 'word', label: 'A word on the island' }] : []),
  ];
  const what = draft.what ?? counts[0];
  const choice: Field = {
    kind: 'choice',
    key: 'what',
    label: 'What is wrong',
    options,
    initial: counts[0],
    resets: ['value'],
  };

  if (what === 'word') {
    const initial = typeof draft.hex === 'string' ? landmarkAt(state, draft.hex)?.word : undefined;
    const word: Field = {
      kind: 'text',
      key: 'word',
      label: 'Word',
      hint: 'Leave it empty to clear the hex.',
      maxLength: LONGEST_WORD,
      initial,
    };
    return [
      choice,
      hexField(
        state,
        hexesOf(state.setup.columns).filter((hex) => !landmarkAt(state, hex)),
        draft.word,
        ['word'],
      ),
      word,
    ];
  }
  const turn = state.kind === 'teams' ? state.turn : undefined;
  const team: Field = {
    kind: 'choice',
    key: 'team',
    label: 'Team',
    options: TEAMS.map((value) => ({ value, label: TEAM_NAMES[value] })),
    initial: turn,
    resets: ['value'],
  };
  const count = counts.find((candidate) => candidate === what);
  if (!count) return [choice, team];
  const initial = countOf(state, count, v.is(v.picklist(TEAMS), draft.team) ? draft.team : turn);
  return [
    choice,
    ...(turn && isSideCount(count) ? [team] : []),
    { kind: 'number', key: 'value', label: 'Right value', max: mostOf(state, count), initial },
  ];
}

function foundField(state: State): Field {
  const options = findsOf(state.setup.mode).map((value) => ({
    value,
    label: FINDS[value].label,
    picture: findPicture(value, 'currentColor'),
  }));
  return { kind: 'choice', key: 'found', label: 'Found', options, initial: 'nothing' };
}

function tileFields(state: State, draft: Values): Field[] {
  return [
    { kind: 'text', key: 'clue', label: 'Clue', maxLength: LONGEST_WORD },
    hexField(state, openHexes(state), draft.clue),
  ];
}

/** No form reads the card: a preview of a change must not show what a hex holds. */
export const forms: GameExtras<Landmarks>['forms'] = {
  explore: {
    label: 'A round',
    offered: (state) => !state.placed,
    fields: ({ state, draft }) => [foundField(state), ...(state.setup.way === 'full' ? tileFields(state, draft) : [])],
  },
  place: {
    label: 'A tile, not yet answered',
    offered: (state) => state.setup.way === 'full' && !state.placed,
    fields: ({ state, draft }) => tileFields(state, draft),
  },
  answer: {
    label: 'The Pathfinder’s answer',
    offered: (state) => state.placed !== undefined,
    fields: ({ state }) => {
      const hex = state.placed?.hex;
      if (hex === undefined) return [foundField(state)];
      return [
        foundField(state),
        { kind: 'choice', key: 'hex', label: 'Hex', options: [{ value: hex, label: hex }], initial: hex },
      ];
    },
  },
  'starting-word': {
    label: 'A starting word',
    offered: (state) => state.setup.way === 'full' && startingWordsToPlace(state) > 0,
    fields: ({ state, draft }) => [
      { kind: 'text', key: 'word', label: 'Word', maxLength: LONGEST_WORD },
      hexField(state, openHexes(state), draft.word),
    ],
  },
  'no-amulet-left': { label: 'No amulet is left', offered: (state) => state.kind === 'coop', fields: () => [] },
  'tiles-out': {
    label: 'No blank tile is left',
    offered: (state) => state.kind === 'teams' && mustChooseToGoOn(state),
    fields: () => [
      {
        kind: 'choice',
        key: 'choice',
        label: 'The teams chose',
        options: [
          { value: 'draw', label: 'A draw' },
          { value: 'go-on', label: 'To go on' },
        ],
        initial: 'go-on',
      },
    ],
  },
  correct: { label: 'A correction', fields: ({ state, draft }) => [...correctionFields(state, draft), noteField] },
};
