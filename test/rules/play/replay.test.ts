import { describe, expect, it, vi } from 'vitest';
import { previewEdit } from '../../../src/play/preview.ts';
import { advance, replay } from '../../../src/play/replay.ts';
import { ranksOf } from '../../../src/play/result.ts';
import { redoTargets, undoTargets } from '../../../src/play/undo.ts';
import { extend, played } from '../../support/plays.ts';
import { mark, tally, tallyLog, tallySetup } from '../../support/tally-game.ts';

// The setup is e1, and a, b and c are e2, e3 and e4.
const abc = tallyLog('a', 'b', 'c');
const after = (...operations) => replay(tally, extend(abc, operations)).value;
const amend = (target, text) => ({ type: 'amend', target, entry: mark(text) });
const insert = (before, text) => ({ type: 'insert', before, entry: mark(text) });
const remove = (target) => ({ type: 'remove', target });
const undo = (...targets) => ({ type: 'undo', targets });
const aside = (replayed) => replayed.setAside.map((step) => `${step.source.id} ${step.refusal.code}`);

describe('editing the past', () => {
  it.each([
    ['an amend keeps its place', [amend('e3', 'x')], 'axc'],
    ['the last amend wins', [amend('e3', 'x'), amend('e3', 'y')], 'ayc'],
    ['an undone amend gives way to the one before', [amend('e3', 'x'), amend('e3', 'y'), undo('e6')], 'axc'],
    ['a removal', [remove('e3')], 'ac'],
    ['an amend restores what was removed', [remove('e3'), amend('e3', 'x')], 'axc'],
    ['inserts keep their order', [insert('e3', 'x'), insert('e3', 'y')], 'axybc'],
    ['an insert before an insert', [insert('e2', 'x'), insert('e5', 'y')], 'yxabc'],
    ['an insert outlives its target', [insert('e3', 'x'), undo('e3')], 'axc'],
    ['an insert can be amended', [insert('e3', 'x'), amend('e5', 'y')], 'aybc'],
    ['redo after undo', [undo('e4'), { type: 'redo', targets: ['e4'] }], 'abc'],
  ])('%s', (_name, operations, marks) => expect(after(...operations).state.marks.join('')).toBe(marks));

  it('sets aside what no longer passes, and takes it back when it does again', () => {
    expect(aside(after(amend('e2', 'c')))).toEqual(['e4 marked']);
    expect(aside(after(amend('e2', 'c'), undo('e5')))).toEqual([]);
  });

  it('amends the setup, and keeps the first one if the amend does not pass', () => {
    const setup = (most) => ({ type: 'amend', target: 'e1', entry: { ...tallySetup, most } });
    expect(aside(after(setup(2)))).toEqual(['e4 full']);
    expect(aside(after(setup(0)))).toEqual(['e5 no-room']);
    expect(after(setup(0)).state.marks).toEqual(['a', 'b', 'c']);
  });

  it('previews what an edit would set aside, and refuses one that fails itself', () => {
    expect(aside(previewEdit(after(), amend('e2', 'c')).value)).toEqual(['e4 marked']);
    expect(previewEdit(after(), insert('e4', 'a')).refusal.code).toBe('marked');
  });

  it('opens a log with entries that it cannot read', () => {
    const odd = after(
      { type: 'teleport' },
      ...played({ type: 'fly' }, { type: 'mark', mark: 7 }),
      insert('e8', 'x'),
      ...played(mark('d')),
    );
    expect(aside(odd)).toEqual(['e5 unknown-entry', 'e6 unknown-entry', 'e7 malformed-entry', 'e8 missing-target']);
    expect(odd.state.marks.join('')).toBe('abcd');
  });

  it('applies only the steps from the first change on', () => {
    const apply = vi.fn(tally.apply);
    const before = replay({ ...tally, apply }, abc).value;
    apply.mockClear();
    advance(before, extend(abc, [amend('e3', 'x')]).slice(4));
    expect(apply).toHaveBeenCalledTimes(2);
  });
});

describe('undo and redo', () => {
  it('walk back and forth, and a new entry ends redo', () => {
    expect(undoTargets(after(undo('e4')))).toEqual(['e3']);
    expect(redoTargets(after(undo('e4'), undo('e3')))).toEqual(['e3']);
    expect(redoTargets(after(undo('e4'), undo('e3'), { type: 'redo', targets: ['e3'] }))).toEqual(['e4']);
    expect(redoTargets(after(undo('e4'), ...played(mark('d'))))).toEqual([]);
    expect(undoTargets(after(undo('e2', 'e3', 'e4')))).toEqual([]);
  });

  it('take the entries of one tap together', () => {
    expect(undoTargets(after({ type: 'game', entry: mark('d'), follows: true }))).toEqual(['e4', 'e5']);
  });
});

describe('the record', () => {
  const finish = (score) => ({
    type: 'finish',
    rules: 0,
    result: { ending: 'end', seats: [{ seat: 'ana', score, rank: 1, winner: true }], facts: {} },
  });

  it('keeps a recorded result that today’s rules dispute, until a rescore', () => {
    const disputed = after(...played(mark('end')), finish(9), { type: 'details', note: 'Later' });
    expect([disputed.result.seats[0].score, disputed.rescore.seats[0].score]).toEqual([9, 4]);
    expect(after(...played(mark('end')), finish(9), finish(4)).rescore).toBeUndefined();
  });

  it('drops the recorded result when the play is changed', () => {
    expect(after(...played(mark('end')), finish(4), undo('e5')).status).toBe('playing');
  });

  it('takes each detail from its last entry, and abandons until undone', () => {
    const { record, status } = after(
      { type: 'details', place: 'Attic', note: 'x' },
      { type: 'details', note: '' },
      { type: 'abandon' },
    );
    expect([record.date, record.place, record.note, status]).toEqual(['2026-03-14', 'Attic', '', 'abandoned']);
    expect(after({ type: 'abandon' }, undo('e5')).status).toBe('playing');
  });
});

it('ranks ties 1, 1, 3 and applies tie-breaks', () => {
  expect(ranksOf([[5], [9], [9]])).toEqual([3, 1, 1]);
  expect(
    ranksOf([
      [9, -4],
      [9, -2],
      [10, -9],
    ]),
  ).toEqual([3, 2, 1]);
});
