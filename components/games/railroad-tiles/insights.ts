import * as v from 'valibot';
import { MONUMENTS } from '../../../src/games/railroad-tiles/schema.ts';
import { LINES } from '../../../src/games/railroad-tiles/sheet.ts';
import { sum } from '../../../src/play/lists.ts';
import type { Result } from '../../../src/play/result.ts';
import type { Insight } from '../../app/screens.ts';
import { count } from '../../ui/phrases.ts';
import { COUNT_NAMES, LINE_NAMES } from './names.ts';

const SheetsSchema = v.array(v.object({ arch: v.number(), temple: v.number(), tower: v.number(), sets: v.number() }));
const MOST_SETS = 4;

const mean = (values: readonly number[]): number => Math.round((10 * sum(values, Number)) / (values.length || 1)) / 10;

export function insights(results: readonly Result[]): Insight[] {
  const players = results.flatMap(({ seats, facts }) => {
    const sheets = v.is(SheetsSchema, facts.sheets) ? facts.sheets : [];
    return sheets.map((sheet, index) => ({ ...sheet, score: Number(seats[index]?.score), lines: seats[index]?.lines }));
  });
  return [
    {
      title: 'Monument sets',
      rows: Array.from({ length: MOST_SETS + 1 }, (_, sets) => {
        const scores = players.filter((player) => Math.min(player.sets, MOST_SETS) === sets).map(({ score }) => score);
        return {
          label: `${count(sets, 'set')}${sets === MOST_SETS ? ' or more' : ''}`,
          value: scores.length,
          note: scores.length > 0 ? `average score ${mean(scores)}` : undefined,
        };
      }),
    },
    {
      title: 'Monuments discovered',
      rows: MONUMENTS.map((kind) => ({
        label: COUNT_NAMES[kind],
        value: sum(players, (player) => player[kind]),
      })),
    },
    {
      title: 'Where the points come from, on average',
      rows: LINES.filter((line) => line !== 'openings').map((line) => ({
        label: LINE_NAMES[line],
        value: mean(players.map(({ lines }) => lines?.[line] ?? 0)),
      })),
    },
  ];
}
