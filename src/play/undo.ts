import type { LogEntry } from './log.ts';
import { isUndoable, operationOf } from './operations.ts';
import type { Replay } from './replay.ts';

type History = Pick<Replay, 'log' | 'edits'>;

/** Whose entries an undo may take back: everyone's, unless several phones share the play. */
export type Owns = (entry: LogEntry) => boolean;

/** The entries of the last tap that still stands, oldest first. */
export function undoTargets({ log, edits }: History, owns: Owns = () => true): string[] {
  const targets: string[] = [];
  let device: string | undefined;
  for (let index = log.length - 1; index >= 0; index--) {
    const entry = log[index];
    if (!entry || !isUndoable(entry) || edits.undone.has(entry.id) || !owns(entry)) continue;
    if (entry.device !== (device ??= entry.device)) continue;
    targets.unshift(entry.id);
    if (entry.follows !== true) break;
  }
  return targets;
}

/** What the last undo took back, unless something new has been entered since. */
export function redoTargets({ log, edits }: History, owns: Owns = () => true): string[] {
  for (let index = log.length - 1; index >= 0; index--) {
    const entry = log[index];
    if (!entry || !owns(entry)) continue;
    if (isUndoable(entry)) break;
    const operation = operationOf(entry);
    if (operation?.type !== 'undo') continue;
    const targets = operation.targets.filter((target) => edits.undone.get(target) === entry);
    if (targets.length > 0) return targets;
  }
  return [];
}
