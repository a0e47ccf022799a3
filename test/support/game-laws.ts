import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkEntries } from '../../src/play/preview.ts';
import { advance, replay } from '../../src/play/replay.ts';
import { redoTargets, undoTargets } from '../../src/play/undo.ts';
import { deepFreeze, extend, logOf, played } from './plays.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const add = (live, operations) => advance(live, extend(live.log, operations).slice(live.log.length));

/**
 * What holds for every game, over random plays. `candidates(state)` lists entries to try next, legal or not, and
 * `invariant(state, before, entry)` asserts the game's own laws after each one that passes.
 */
export function gameLaws({ game, setups, candidates, invariant, length = 60 }) {
  const plays = fc.tuple(fc.constantFrom(...setups), fc.array(fc.nat(), { maxLength: length, size: 'max' }));

  function playOut([setup, picks], visit = (_before, _after, _entry) => {}) {
    let live = replay(game, logOf(game.id, setup)).value;
    for (const pick of picks) {
      // Frozen, so that a rule which changes its argument throws.
      const offered = candidates(deepFreeze(live.state));
      if (offered.length === 0) break;
      const entry = asJson(offered[pick % offered.length]);
      const next = add(live, played(entry));
      visit(live, next, entry);
      live = next;
    }
    return live;
  }

  it('keeps its invariants, and a refusal changes nothing', () => {
    let counted = 0;
    fc.assert(
      fc.property(plays, (play) => {
        playOut(play, (before, after, entry) => {
          const step = after.steps.at(-1);
          expect(checkEntries(before, [entry]).ok).toBe(step.status === 'counted');
          if (step.status !== 'counted') return void expect(after.state).toBe(before.state);
          counted++;
          invariant(after.state, before.state, step.entry);
        });
      }),
    );
    expect(counted).toBeGreaterThan(100);
  });

  it('replays from a file to the live state', () => {
    fc.assert(
      fc.property(plays, (play) => {
        const live = playOut(play);
        const stored = replay(game, asJson(live.log).reverse()).value;
        expect(stored.state).toEqual(live.state);
        expect(asJson(stored.result)).toEqual(live.result);
        expect(stored.result.seats.map(({ seat }) => seat)).toEqual(live.setup.seats.map(({ id }) => id));
      }),
    );
  });

  it('restores the earlier state on undo, and the later on redo', () => {
    fc.assert(
      fc.property(plays, (play) => {
        const live = playOut(play);
        fc.pre(live.steps.length > 0);
        const undone = add(live, [{ type: 'undo', targets: undoTargets(live) }]);
        expect(undone.state).toEqual(live.steps.at(-1).before);
        expect(add(undone, [{ type: 'redo', targets: redoTargets(undone) }]).state).toEqual(live.state);
      }),
    );
  });

  it('never throws on an entry with one field spoiled', () => {
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom('__proto__', 'constructor', '', -1, 0, 0.5, 2 ** 40, []),
    );
    fc.assert(
      fc.property(
        plays,
        fc.array(fc.tuple(fc.nat(), fc.nat(), junk), { minLength: 20, maxLength: 20 }),
        (play, spoils) => {
          const live = playOut([play[0], play[1].slice(0, play[1].length / 2)]);
          const offered = candidates(live.state);
          for (const [pick, at, value] of offered.length > 0 ? spoils : []) {
            const entry = offered[pick % offered.length];
            const keys = Object.keys(entry);
            const spoiled = { ...entry, [keys[at % keys.length]]: value };
            const after = add(live, played(spoiled));
            const step = after.steps.at(-1);
            expect(checkEntries(live, [spoiled]).ok).toBe(step.status === 'counted');
            if (step.status === 'counted') invariant(after.state, live.state, step.entry);
            expect(after.result.seats.every(({ score }) => Number.isFinite(score))).toBe(true);
          }
        },
      ),
    );
  });
}
