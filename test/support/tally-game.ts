import * as v from 'valibot';
import { accept, refuse } from '../../src/play/checked.ts';
import { SeatsSchema } from '../../src/play/schemas.ts';
import { logOf, tableOf } from './plays.ts';

/** The smallest game with lanes: marks are written in order, none twice, and the mark `end` ends it. */
export const tally = {
  id: 'tally',
  rulesVersion: 1,
  setupSchema: v.object({ seats: SeatsSchema, most: v.number() }),
  entrySchema: v.variant('type', [
    v.object({ type: v.literal('mark'), mark: v.string(), lane: v.optional(v.string(), '') }),
  ]),
  start: ({ most }) => (most > 0 ? accept({ most, marks: [] }) : refuse('no-room')),
  apply: (state, { mark }) =>
    state.marks.includes(mark)
      ? refuse('marked')
      : state.marks.length >= state.most
        ? refuse('full')
        : accept({ ...state, marks: [...state.marks, mark] }),
  doubts: () => [],
  lane: (entry) => entry.lane,
  result: ({ marks }) => ({
    ending: marks.includes('end') ? 'end' : undefined,
    seats: [{ seat: 'ana', score: marks.length, rank: 1, winner: marks.includes('end') }],
    facts: {},
  }),
};

export const tallySetup = { seats: tableOf('Ana').seats, most: 999 };
export const mark = (text: string, lane = '') => ({ type: 'mark', mark: text, lane });
export const tallyLog = (...marks: string[]) =>
  logOf(
    'tally',
    tallySetup,
    marks.map((text) => mark(text)),
  );
