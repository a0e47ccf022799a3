import type { Result } from '../../../src/play/result.ts';
import type { Insight } from '../../app/screens.ts';
import { RANKS } from './names.ts';

export function insights(results: readonly Result[]): Insight[] {
  const stood = results.filter(({ ending }) => ending === 'stood');
  const lost = results.filter(({ ending }) => ending === 'lost');
  const tally = (among: readonly Result[], fact: string, value: number): number =>
    among.filter(({ facts }) => facts[fact] === value).length;
  const ranks = RANKS.map((label, rank) => ({ label, value: tally(stood, 'rank', rank) })).reverse();
  const flown = new Set(lost.flatMap(({ facts }) => (typeof facts.missions === 'number' ? [facts.missions] : [])));
  const wrecks = [...flown]
    .sort((a, b) => a - b)
    .map((missions) => ({ label: `Mission ${missions + 1}`, value: tally(lost, 'missions', missions) }));
  return [
    { title: 'Landis ranks', rows: [...ranks, { label: 'Lost in space', value: lost.length }] },
    ...(wrecks.length > 0 ? [{ title: 'Where ships are lost', rows: wrecks }] : []),
  ];
}
