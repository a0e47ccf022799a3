import { describe, expect, it } from 'vitest';
import { game } from '../../../src/games/railroad-tiles/index.ts';
import {
  after,
  column,
  correct,
  counts,
  discover,
  endRound,
  extra,
  finish,
  full,
  group,
  lay,
  laying,
  move,
  onRow,
  pawn,
  round,
  sheetOnly,
  skipRounds,
  solo,
  token,
  turn,
} from './setups.ts';

describe('refusals', () => {
  const thirteen = correct('arch', 13, { seat: 'ben' });
  it.each([
    [
      'a fourth action',
      group(),
      [...turn, move('ana'), move('ana'), move('ana')],
      discover('ana', 'arch'),
      { code: 'no-action-point' },
    ],
    ['an action before a column', group(), [], move('ana'), { code: 'column-first' }],
    [
      'a token for a point and a pawn',
      group(),
      [...turn, extra('ana', 'car')],
      pawn('ana', 'car', 1),
      { code: 'token-spent' },
    ],
    [
      'a token for a pawn and a point',
      group(),
      [...turn, pawn('ana', 'car', 1)],
      extra('ana', 'car'),
      { code: 'token-spent' },
    ],
    ['a token that is not active', group(), turn, extra('ana', 'traveler'), { code: 'token-not-active' }],
    [
      'a second star for a point',
      group(),
      [...turn, pawn('ana', 'traveler', 1, { star: true })],
      extra('ana', 'star'),
      { code: 'no-star' },
    ],
    [
      'a second star for a pawn',
      group(),
      [...turn, extra('ana', 'star')],
      pawn('ana', 'car', 1, { star: true }),
      { code: 'no-star' },
    ],
    [
      'a 14th Arch discovered',
      group(),
      [...turn, thirteen],
      discover('ana', 'arch'),
      { code: 'supply-empty', monument: 'arch', wanted: 14 },
    ],
    ['a 14th Arch counted', sheetOnly, [thirteen], counts('ana', { arch: 1 })[0], { code: 'supply-empty' }],
    ['a 14th Arch copied', full, [thirteen], laying('0,0', 'arch!'), { code: 'supply-empty' }],
    [
      'a 14th Arch by a change of way',
      group(),
      [correct('arch', 1, { seat: 'ana' }), { type: 'way', seat: 'ana', way: 'full' }, thirteen],
      { type: 'way', seat: 'ana', way: 'light' },
      { code: 'supply-empty' },
    ],
    ['a taken column', group(), turn, column('ben', 1), { code: 'column-taken', seat: 'ana' }],
    ['a second column', group(), turn, column('ana', 2), { code: 'second-column' }],
    ['a column that solo leaves out', solo('ancient-cities'), [], column('ana', 3), { code: 'column-not-used' }],
    ['the end of a round with a column to take', group(), turn, endRound, { code: 'column-first', seat: 'ben' }],
    ['discovering on a plain tile', full, onRow(), discover('ana', 'arch'), { code: 'no-empty-site' }],
    ['discovering another kind', full, onRow('tower'), discover('ana', 'arch'), { code: 'no-empty-site' }],
    [
      'discovering twice',
      full,
      [...onRow('arch'), discover('ana', 'arch')],
      discover('ana', 'arch'),
      { code: 'no-empty-site' },
    ],
    ['two tiles by Highway', full, onRow(), move('ana', 'highway', '2,0'), { code: 'not-connected' }],
    [
      'a Highway move along rails',
      full,
      onRow('r:E | r:W station'),
      move('ana', 'highway', '1,0'),
      { code: 'not-connected' },
    ],
    [
      'rail through a Station',
      full,
      onRow('r:E | r:EW station | r:EW station | r:W arch'),
      move('ana', 'railroad', '3,0'),
      { code: 'through-station', station: '1,0' },
    ],
    [
      'rail to a plain tile',
      full,
      onRow('r:E | r:EW | r:W station'),
      move('ana', 'railroad', '1,0'),
      { code: 'plain-tile' },
    ],
    ['rail to a Monument', full, onRow('r:E | r:W arch!'), move('ana', 'railroad', '1,0'), { code: 'plain-tile' }],
    [
      'rail between tracks that do not join',
      full,
      onRow('r:E | r:NW r:ES | r:W station'),
      move('ana', 'railroad', '2,0'),
      { code: 'not-connected' },
    ],
    ['a move to nowhere', full, onRow(), move('ana'), { code: 'no-destination' }],
    ['a move on the spot', full, onRow(), move('ana', 'highway', '0,0'), { code: 'already-there' }],
    ['a move with no tiles', full, turn, move('ana', 'highway', '0,0'), { code: 'no-archaeologist' }],
    [
      'a Railroad against a Highway',
      full,
      onRow('h:E'),
      laying('1,0', 'r:W'),
      { code: 'edges-mismatch', side: 'W', own: 'railroad', other: 'highway' },
    ],
    ['an empty side against a Highway', full, onRow('h:E'), laying('1,0', '-'), { code: 'edges-mismatch' }],
    ['a Highway against an empty side', full, onRow('-'), laying('0,-1', 'h:S'), { code: 'edges-mismatch', side: 'S' }],
    ['a tile that touches by a corner', full, onRow('-'), laying('1,1', '-'), { code: 'not-adjacent' }],
    ['two routes on one side', full, [], laying('0,0', 'h:NS r:N'), { code: 'side-twice' }],
    [
      'a Monument with no site',
      full,
      [],
      { ...laying('0,0', '-'), tile: { discovered: true } },
      { code: 'monument-without-site' },
    ],
    [
      'a pawn with no pinpoint',
      full,
      [],
      { ...laying('0,0', '-'), tile: { pawns: ['car'] } },
      { code: 'pawn-without-pinpoint' },
    ],
    [
      'a 65th tile',
      full,
      lay('ana', ...Array(8).fill('-|-|-|-|-|-|-|-')),
      laying('8,0', '-'),
      { code: 'tableau-full' },
    ],
    [
      'a pawn on a full pinpoint',
      full,
      onRow('car!'),
      pawn('ana', 'car', 1, { at: '0,0' }),
      { code: 'no-empty-pinpoint' },
    ],
    ['a tile in the light way', group(), [], laying('0,0', '-'), { code: 'no-tableau' }],
    ['a count that the tableau gives', full, [skipRounds], counts('ana', { cities: 1 })[0], { code: 'worked-out' }],
    ['a negative count', sheetOnly, [], counts('ana', { openings: -1 })[0], { code: 'bad-count', value: -1 }],
    ['a fractional count', sheetOnly, [], counts('ana', { cities: 1.5 })[0], { code: 'bad-count', value: 1.5 }],
    ['negative points', group(), turn, pawn('ana', 'car', -2), { code: 'bad-count' }],
    ['a ninth round', group(), [], correct('round', 9), { code: 'bad-count', least: 1, most: 8 }],
    ['finishing in the rounds', group(), [], finish, { code: 'rounds-remain' }],
    ['a column after the rounds', sheetOnly, [], column('ana', 1), { code: 'rounds-over' }],
    [
      'a winner who is behind',
      sheetOnly,
      counts('ana', { pawns: 1 }),
      { ...finish, winner: 'ben' },
      { code: 'not-tied' },
    ],
    ['a mission in a group', sheetOnly, [], { type: 'mission', seat: 'ana', met: true }, { code: 'not-solo' }],
    [
      'claiming a mission that a train has failed',
      solo('orient-express'),
      [column('ana', 1), move('ana', 'railroad'), skipRounds],
      { type: 'mission', seat: 'ana', met: true },
      { code: 'worked-out' },
    ],
    ['a stranger', group(), [], column('zed', 1), { code: 'no-such-seat' }],
    ['anything after the end', sheetOnly, [finish], correct('stars', 1, { seat: 'ana' }), { code: 'play-over' }],
  ])('%s', (_name, setup, entries, entry, refusal) => {
    expect(game.apply(after(entries, setup), entry)).toMatchObject({ ok: false, refusal });
  });

  it('lets a train pass an empty site, and stop on one', () => {
    const row = onRow('r:E | r:EW arch | r:W station');
    expect(
      ['1,0', '2,0'].map((to) => after([...row, move('ana', 'railroad', to)], full).sheets[0].tableau.archaeologist),
    ).toEqual(['1,0', '2,0']);
  });
});

describe('doubts', () => {
  const said = (met) => ({ type: 'mission', seat: 'ana', met });
  const alone = (challenge) => solo(challenge, { rounds: false });
  it.each([
    [['rail-fails-mission'], solo('orient-express'), [column('ana', 1)], move('ana', 'railroad')],
    [[], solo('orient-express'), [column('ana', 1)], move('ana', 'highway')],
    [[], solo('ancient-cities'), [column('ana', 1)], move('ana', 'railroad')],
    [[], group(), [], column('ben', 1)],
    [['out-of-turn'], group(), round, column('ben', 1)],
    [[], group(), turn, token('car')],
    [['extra-token'], group(), [...turn, token('car')], token('car')],
    [[], group(), turn, pawn('ana', 'car', 5)],
    [['pawn-points'], group(), turn, pawn('ana', 'car', 6)],
    [['no-pinpoint'], full, onRow('-'), pawn('ana', 'car', 1)],
    [['objective-not-in-play'], { ...full, objectives: ['castle'] }, [], laying('0,0', '@museum')],
    [['extra-objective'], { ...sheetOnly, objectives: ['castle'] }, [], counts('ana', { objectives: 2 })[0]],
    [['blank-sheet'], sheetOnly, counts('ana', { rectangle: 4 }), finish],
    [
      ['monuments-not-copied'],
      alone('ancient-cities'),
      [...counts('ana', { arch: 1 }), { type: 'way', seat: 'ana', way: 'full' }, laying('0,0', 'arch')],
      finish,
    ],
    [['mission-not-given'], alone('orient-express'), counts('ana', { rectangle: 4 }), finish],
    [
      ['mission-out-of-reach'],
      alone('lost-civilizations'),
      [...counts('ana', { rectangle: 4, arch: 1 }), said(true)],
      finish,
    ],
    [
      ['mission-out-of-reach'],
      alone('ancient-cities'),
      [...counts('ana', { rectangle: 4, arch: 3, cities: 2 }), said(true)],
      finish,
    ],
    [[], alone('ancient-cities'), [...counts('ana', { rectangle: 4, arch: 3, cities: 3 }), said(true)], finish],
  ])('%j, case %#', (codes, setup, entries, entry) => {
    const state = after(entries, setup);
    expect(game.apply(state, entry).ok).toBe(true);
    expect(game.doubts(state, entry).map(({ code }) => code)).toEqual(codes);
  });
});
