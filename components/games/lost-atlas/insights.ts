import * as v from 'valibot';
import { LANDMARKS } from '../../../src/games/lost-atlas/schema.ts';
import { sum } from '../../../src/play/lists.ts';
import type { Result } from '../../../src/play/result.ts';
import type { Insight } from '../../app/screens.ts';
import { count } from '../../ui/phrases.ts';
import { nameOf } from './names.ts';

const RevenueSchema = v.record(v.string(), v.number());

export function insights(results: readonly Result[]): Insight[] {
  const plays = results.map(({ facts }) => facts.landmarkRevenue).filter((earned) => v.is(RevenueSchema, earned));
  const rows = LANDMARKS.map((landmark) => {
    const amounts = plays.flatMap((earned) => earned[landmark] || []);
    return { label: nameOf(landmark), value: sum(amounts, Number), note: `in ${count(amounts.length, 'play')}` };
  });
  return [
    { title: 'Revenue by Landmark', rows: rows.filter(({ value }) => value > 0).sort((a, b) => b.value - a.value) },
  ];
}
