import type { LogEntry } from '../../../src/play/log.ts';
import { affectsState, operationOf } from '../../../src/play/operations.ts';
import type { Replay } from '../../../src/play/replay.ts';
import { readEntry } from '../../../src/play/step.ts';
import { sentenceFor } from '../core-words.ts';
import type { Namer, Words } from '../screens.ts';

const EDITS: Readonly<Record<string, string>> = {
  amend: 'An earlier entry was changed.',
  remove: 'An earlier entry was removed.',
  insert: 'An entry was inserted.',
  keep: 'Both phones’ entries were kept.',
  abandon: 'The play was abandoned.',
};

/** What the last change did. Read from the log, so that a reload and every other tab show the same line. */
export function lastLine(replay: Replay, words: Words, name: Namer): string {
  const last = replay.log.findLast(affectsState);
  if (!last) return words.setup(replay.setup, name);
  const operation = operationOf(last);
  const byId = (id: string | undefined): LogEntry | undefined => replay.log.findLast((entry) => entry.id === id);

  if (operation?.type === 'undo') {
    const target = byId(operation.targets[0]);
    const read =
      target?.type === 'game' ? readEntry(replay.game, replay.edits.amended.get(target.id) ?? target.entry) : undefined;
    return `Undone: ${read?.ok ? words.entry(read.value, replay.state, name) : (EDITS[target?.type ?? ''] ?? 'an entry.')}`;
  }

  const done = operation?.type === 'redo' ? byId(operation.targets.at(-1)) : last;
  if (done?.type !== 'game') return EDITS[done?.type ?? ''] ?? '';
  const step = replay.steps.findLast(({ source }) => source.id === done.id);
  if (step?.status === 'set-aside') return `Set aside: ${sentenceFor(step.refusal, words.refusals, name)}`;
  return step?.status === 'counted' ? words.consequence(step.entry, step.before, step.after, name) : '';
}
