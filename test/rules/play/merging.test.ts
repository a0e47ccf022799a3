import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ancestryOf } from '../../../src/play/ancestry.ts';
import { mergeLogs } from '../../../src/play/log.ts';
import { advance, replay } from '../../../src/play/replay.ts';
import { undoTargets } from '../../../src/play/undo.ts';
import { extend, played } from '../../support/plays.ts';
import { mark, tally, tallyLog } from '../../support/tally-game.ts';

const start = tallyLog('0');
const branch = (device, marks, lane = '', from = start) =>
  extend(from, played(...[...marks].map((text) => mark(text, lane))), device);
const marksOf = (...logs) => replay(tally, mergeLogs(...logs)).value.state.marks.join('');

it('merges different lanes', () => {
  expect(marksOf(branch('p', 'ab', 'ana'), branch('q', 'xy', 'ben'))).toBe('0axby');
});

it('counts one branch of a lane whole, and sets the other aside whole', () => {
  const { state, setAside } = replay(tally, mergeLogs(branch('q', 'xy'), branch('p', 'ab'))).value;
  expect(state.marks.join('')).toBe('0ab');
  expect(setAside.map((step) => [step.source.id, step.refusal.code, step.run])).toEqual([
    ['q3', 'conflict', 'q3'],
    ['q4', 'conflict', 'q3'],
  ]);
});

it('lets the longer run count, whichever began first', () => {
  expect(marksOf(branch('p', 'a'), branch('q', 'xyz'))).toBe('0xyz');
});

it('does not count entries that were undone before the branches met', () => {
  expect(marksOf(extend(branch('p', 'ab'), [{ type: 'undo', targets: ['p3', 'p4'] }], 'p'), branch('q', 'x'))).toBe(
    '0x',
  );
});

it('keeps to its choice after the branches have met', () => {
  const met = mergeLogs(branch('p', 'ab'), branch('q', 'x'));
  expect(marksOf(branch('q', 'yz', '', met))).toBe('0abyz');
  expect(marksOf(extend(met, [{ type: 'undo', targets: ['p3', 'p4'] }], 'p'))).toBe('0');
});

it('plays a kept run after the one that counted, until the keep is undone', () => {
  const kept = extend(mergeLogs(branch('p', 'ab'), branch('q', 'xy')), [{ type: 'keep', targets: ['q3', 'q4'] }], 'q');
  expect(marksOf(kept)).toBe('0abxy');
  expect(marksOf(extend(kept, [{ type: 'undo', targets: ['q5'] }], 'q'))).toBe('0ab');
});

const phone = fc.nat(2);
const moves = fc.array(
  fc.oneof(
    fc.tuple(fc.constantFrom('', 'ana', 'ben'), phone),
    fc.tuple(fc.constant('sync'), phone, phone),
    fc.tuple(fc.constant('undo'), phone),
  ),
  { maxLength: 40, size: 'max' },
);

function evening(script) {
  const phones = [0, 1, 2].map(() => replay(tally, start).value);
  const take = (at, log) =>
    (phones[at] = advance(
      phones[at],
      log.filter(({ id }) => !phones[at].log.some((held) => held.id === id)),
    ));
  script.forEach(([move, at, from], turn) => {
    if (move === 'sync') return take(at, phones[from].log);
    const operation =
      move === 'undo'
        ? { type: 'undo', targets: undoTargets(phones[at], ({ device }) => device === `p${at}-`) }
        : played(mark(`m${turn}`, move))[0];
    return take(at, extend(phones[at].log, [operation], `p${at}-`));
  });
  const whole = mergeLogs(...phones.map(({ log }) => log));
  return { whole, phones: [0, 1, 2].map((at) => take(at, whole)) };
}

it('converges under any partitions, loses no entry, and never interleaves a lane', () => {
  fc.assert(
    fc.property(moves, (script) => {
      const { whole, phones } = evening(script);
      const fresh = replay(tally, whole).value;
      for (const copy of phones) expect(copy.steps).toEqual(fresh.steps);

      const standing = whole.filter(({ type, id }) => type === 'game' && !fresh.edits.undone.has(id));
      expect(fresh.steps.map(({ source }) => source)).toEqual(standing);

      const hadSeen = ancestryOf(whole);
      for (const lane of ['', 'ana', 'ben']) {
        const counted = fresh.steps.filter((step) => step.status === 'counted' && step.entry.lane === lane);
        expect(counted.slice(1).every((step, index) => hadSeen(step.source, counted[index].source))).toBe(true);
      }
    }),
  );
});

it('knows who had seen what exactly as a walk of the parents does', () => {
  fc.assert(
    fc.property(moves, (script) => {
      const { whole } = evening(script);
      const seen = new Map();
      for (const { id, parents } of whole)
        seen.set(id, new Set(parents.flatMap((parent) => [parent, ...seen.get(parent)])));
      const hadSeen = ancestryOf(whole);
      for (const later of whole)
        expect(new Set(whole.filter((earlier) => hadSeen(later, earlier)).map(({ id }) => id))).toEqual(
          seen.get(later.id),
        );
    }),
  );
});
