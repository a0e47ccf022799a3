import { describe, expect, it } from 'vitest';
import { game, monumentPoints } from '../../../src/games/railroad-tiles/index.ts';
import { nextWorth } from '../../../src/games/railroad-tiles/monuments.ts';
import { BAGS } from '../../../src/games/railroad-tiles/rounds.ts';
import { countsOf, supplyOf } from '../../../src/games/railroad-tiles/sheet.ts';
import { stateAfter } from '../../support/plays.ts';
import {
  column,
  correct,
  counts,
  discover,
  endRound,
  extra,
  finish,
  group,
  LARAS_ROW,
  lay,
  move,
  pawn,
  skipRounds,
  solo,
  tile,
  token,
} from './setups.ts';

const after = (entries, setup = group()) => stateAfter(game, setup, entries);
const full = group(['Ana', 'Ben'], { tableaus: ['ana'] });
const sheetOnly = group(['Ana', 'Ben'], { rounds: false });
const turn = [token('car'), token('train'), column('ana', 1)];
const onRow = (row = LARAS_ROW) => [...turn, ...lay('ana', row)];
const laying = (at, text) => ({ type: 'tile', seat: 'ana', at, tile: tile(text) });
const round = [column('ana', 1), column('ben', 2), endRound];

describe('monumentPoints', () => {
  it.each([
    [0, 0, 0, 0],
    [2, 1, 1, 4 + 3],
    [5, 5, 0, 10],
    [2, 3, 2, 7 + 6],
    [13, 13, 13, 39 + 39],
  ])('%i arches, %i temples and %i towers give %i', (arch, temple, tower, points) => {
    expect(monumentPoints({ arch, temple, tower })).toBe(points);
  });

  it.each([-1, 0.5, NaN, undefined])('names the kind whose count is %s', (temple) => {
    expect(() => monumentPoints({ arch: 1, temple, tower: 1 })).toThrow(/^temple must be a whole number/);
  });

  it('values the next one at 4 only where it completes a set', () => {
    expect(['arch', 'temple', 'tower'].map((kind) => nextWorth({ arch: 2, temple: 2, tower: 1 }, kind))).toEqual([
      1, 1, 4,
    ]);
  });
});

describe('setup', () => {
  it.each([
    ['player-count', group([])],
    ['player-count', group(['A', 'B', 'C', 'D', 'E'])],
    ['column-count', group(undefined, { columns: [1, 2, 3, 3] })],
    ['solo-columns', solo('ancient-cities', { columns: [1, 3, 5] })],
    ['solo-columns', solo('ancient-cities', { columns: [1, 2, 4, 5] })],
    ['no-challenge', solo(undefined)],
    ['not-solo', group(undefined, { challenge: 'ancient-cities' })],
    ['objective-twice', group(undefined, { objectives: ['castle', 'castle'] })],
  ])('refuses %s', (code, setup) => {
    expect(game.start(setup)).toMatchObject({ ok: false, refusal: { code } });
  });
});

describe('rounds', () => {
  it('fills the columns with the rulebook’s mix', () => {
    expect(Object.values(BAGS).map((bags) => bags.map((bag) => bag[0]).join(''))).toEqual([
      'ce',
      'ce',
      'cce',
      'cee',
      'ccce',
    ]);
  });

  it('orders the next round from the left', () => {
    const state = after([column('ana', 5), column('ben', 1), column('cy', 3), endRound], group(['Ana', 'Ben', 'Cy']));
    expect(state).toMatchObject({ round: 2, order: ['ben', 'cy', 'ana'] });
  });

  it('piles stars on a column until somebody takes it', () => {
    const state = after([...round, ...round, column('ana', 5), column('ben', 1), endRound]);
    expect(state.sheets.map((sheet) => sheet.counts.stars)).toEqual([1 + 2, 1]);
    expect(state.columnStars).toEqual({ 1: 0, 2: 1, 3: 3, 4: 3, 5: 0 });
  });

  it('lets unspent points lapse, and gives tokens afresh', () => {
    const state = after([
      ...turn,
      extra('ana', 'car'),
      column('ben', 2),
      endRound,
      token('car'),
      column('ana', 1),
      extra('ana', 'car'),
    ]);
    expect(state.sheets[0].actionPoints).toBe(4);
  });

  it('lets every player spend the same token, and one player two alike', () => {
    const state = after([
      token('car'),
      ...turn,
      column('ben', 2),
      extra('ana', 'car'),
      pawn('ana', 'car', 2),
      extra('ben', 'car'),
    ]);
    expect(state.sheets.map(({ actionPoints, counts }) => [actionPoints, counts.pawns])).toEqual([
      [4, 2],
      [4, 0],
    ]);
  });

  it('goes to the final sheet after round 8', () => {
    expect([7, 8].map((rounds) => after(Array(rounds).fill(round).flat()).phase)).toEqual(['rounds', 'scoring']);
  });
});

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

describe('the score', () => {
  it.each([
    [5, 0],
    [6, -1],
    [8, -3],
  ])('%i openings cost %i', (openings, points) => {
    expect(game.result(after(counts('ana', { openings }), sheetOnly)).seats[0].lines.openings).toBe(points);
  });

  it.each([
    [44, 0],
    [45, 1],
    [54, 1],
    [55, 2],
    [64, 2],
    [65, 3],
  ])('%i points earn %i solo stars', (pawns, stars) => {
    const entries = [...counts('ana', { pawns }), { type: 'mission', seat: 'ana', met: true }, finish];
    const { facts, seats } = game.result(after(entries, solo('orient-express', { rounds: false })));
    expect([facts.soloStars, seats[0].winner]).toEqual([stars, stars > 0]);
  });

  it('takes a star’s worth from the setup', () => {
    expect(game.result(after([], group(undefined, { starValue: 2 }))).seats[0].score).toBe(2);
  });
});

describe('corrections', () => {
  it('overrule the tableau until they agree with it again', () => {
    const overruled = [...lay('ana', 'town | town'), correct('cities', 2, { seat: 'ana' }), laying('2,0', 'town')];
    expect(countsOf(after(overruled, full).sheets[0]).cities).toBe(2);
    const released = [...overruled, correct('cities', 1, { seat: 'ana' }), laying('2,0', '-')];
    expect(countsOf(after(released, full).sheets[0]).cities).toBe(0);
  });

  it('go on counting discoveries from a corrected figure', () => {
    const state = after([...onRow('arch'), correct('arch', 4, { seat: 'ana' }), discover('ana', 'arch')], full);
    expect(supplyOf(state).arch).toBe(13 - 5);
  });

  it('lay a tile whose edge does not match, and count both ends as openings', () => {
    const state = after([laying('0,0', 'h:E'), { ...laying('1,0', 'r:W'), type: 'correct', what: 'tile' }], full);
    expect(countsOf(state.sheets[0]).openings).toBe(2);
  });

  it('set every value of a round', () => {
    const seat = 'ben';
    const state = after([
      ...turn,
      correct('round', 4),
      correct('tokens', 0, { pawn: 'train' }),
      correct('columnStars', 3, { column: 5 }),
      correct('column', 2, { seat }),
      correct('column', 0, { seat: 'ana' }),
      correct('place', 1, { seat }),
      correct('actionPoints', 2, { seat }),
      correct('railMoves', 1, { seat }),
      correct('spent', 1, { seat, pawn: 'car' }),
    ]);
    expect(state).toMatchObject({
      round: 4,
      tokens: { car: 1, train: 0 },
      columnStars: { 5: 3 },
      order: ['ben', 'ana'],
      taken: [{ seat, column: 2 }],
    });
    expect(state.sheets[1]).toMatchObject({ actionPoints: 2, railMoves: 1, spent: { car: 1 } });
  });

  it('are not needed to get the light counts back from the full way', () => {
    const way = (name) => ({ type: 'way', seat: 'ana', way: name });
    const state = after(
      [...counts('ana', { cities: 2, tower: 3 }), way('full'), laying('0,0', '-'), way('light')],
      sheetOnly,
    );
    expect(countsOf(state.sheets[0])).toMatchObject({ cities: 2, tower: 3 });
  });
});

it('puts a seat’s own entries in its lane, and what is contended for in the table’s', () => {
  const own = [
    move('ana'),
    pawn('ana', 'car', 1),
    laying('0,0', '-'),
    ...counts('ana', { arch: 1 }),
    correct('stars', 1, { seat: 'ana' }),
  ];
  const shared = [
    token('car'),
    column('ana', 1),
    endRound,
    finish,
    correct('place', 1, { seat: 'ana' }),
    correct('round', 2),
  ];
  expect([new Set(own.map(game.lane)), new Set(shared.map(game.lane))]).toEqual([new Set(['ana']), new Set([''])]);
});
