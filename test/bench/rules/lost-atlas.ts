import { game } from '../../../src/games/lost-atlas/index.ts';
import { advance, replay } from '../../../src/play/replay.ts';
import { undoTargets } from '../../../src/play/undo.ts';
import { extend, logOf } from '../../support/plays.ts';
import { longGameSetup, playLongGame } from '../../rules/lost-atlas/ledger.ts';

/** Processor time, which a busy machine disturbs less than the clock. */
function milliseconds(work: () => unknown, rounds = 40) {
  for (let round = 0; round < rounds; round++) work();
  const start = process.cpuUsage();
  for (let round = 0; round < rounds; round++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / rounds;
}

function costs(setup, entries) {
  const log = logOf(game.id, setup, entries);
  const live = replay(game, log).value;
  const { source, entry } = live.steps.find((step) => step.entry.type === 'launch');
  const edit = (operation) => {
    const added = extend(log, [operation]).slice(-1);
    return milliseconds(() => advance(live, added));
  };
  return {
    reopening: milliseconds(() => replay(game, log)),
    'amending the first bid': edit({ type: 'amend', target: source.id, entry: { ...entry, bid: entry.bid + 5 } }),
    undo: edit({ type: 'undo', targets: undoTargets(live) }),
  };
}

/** The rules' and the log's share of the work, with no slowdown. The part `edits` times the same in a browser. */
export async function measure() {
  const { entries } = playLongGame();
  return Object.entries(costs(longGameSetup, entries)).map(([what, value]) => ({
    what: `Lost Atlas, a Long game of ${entries.length} entries, in Node: ${what}`,
    value,
    unit: 'ms',
  }));
}
