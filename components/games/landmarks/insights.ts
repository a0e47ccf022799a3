import type { CoopEnding } from '../../../src/games/landmarks/state.ts';
import type { Result } from '../../../src/play/result.ts';
import type { Insight } from '../../app/screens.ts';
import { GRADES } from './words.ts';

const DEATHS: Readonly<Record<Exclude<CoopEnding, 'escaped'>, string>> = {
  'out-of-water': 'Out of water',
  'second-curse': 'A second curse',
  'no-amulet': 'No amulet left',
  'left-cursed': 'Left while cursed',
  'empty-handed': 'Left empty-handed',
};

export function insights(results: readonly Result[]): Insight[] {
  const coop = results.filter(({ facts }) => facts.mode !== 'teams');
  const tally = (test: (result: Result) => boolean): number => coop.filter(test).length;
  return [
    {
      title: 'How parties die',
      rows: Object.entries(DEATHS).map(([code, label]) => ({ label, value: tally(({ ending }) => ending === code) })),
    },
    {
      title: 'How parties get out',
      rows: GRADES.slice(1).map((label, index) => ({ label, value: tally(({ facts }) => facts.grade === index + 1) })),
    },
  ];
}
