import { game } from '../../../src/games/lost-atlas/index.ts';
import { advance, replay } from '../../../src/play/replay.ts';
import { undoTargets } from '../../../src/play/undo.ts';
import { extend, logOf } from '../../support/plays.ts';
import { longPlay, wholeGame } from '../games/lost-atlas.ts';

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

/** The rules' and the log's share of the work, in Node and with no slowdown. */
export async function measure() {
  const whole = costs(wholeGame.setup, wholeGame.entries);
  const [few, many] = [500, 5000].map((length) => costs(longPlay.setup, longPlay.entries(length)));
  return Object.keys(whole).flatMap((what) => [
    { what: `Lost Atlas, ${what}: a Long game of ${wholeGame.entries.length} entries`, value: whole[what], unit: 'ms' },
    { what: `Lost Atlas, ${what}: 5,000 entries against 500`, value: many[what] / few[what], unit: '×', target: 12 },
  ]);
}
