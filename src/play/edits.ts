import type { Log, LogEntry } from './log.ts';
import { operationOf } from './operations.ts';

/** What the core's entries have done to the others. The last operation on a target wins. */
export interface Edits {
  /** Each undone entry, with the undo that took it back. */
  readonly undone: ReadonlyMap<string, LogEntry>;
  readonly removed: ReadonlyMap<string, LogEntry>;
  readonly amended: ReadonlyMap<string, unknown>;
}

export function editsOf(log: Log): Edits {
  const undone = new Map<string, LogEntry>();
  for (const entry of log) {
    const operation = operationOf(entry);
    if (operation?.type === 'undo') for (const target of operation.targets) undone.set(target, entry);
    if (operation?.type === 'redo') for (const target of operation.targets) undone.delete(target);
  }

  const removed = new Map<string, LogEntry>();
  const amended = new Map<string, unknown>();
  for (const entry of log) {
    const operation = operationOf(entry);
    if (undone.has(entry.id)) continue;
    if (operation?.type === 'remove') removed.set(operation.target, entry);
    if (operation?.type === 'amend') {
      removed.delete(operation.target);
      amended.set(operation.target, operation.entry);
    }
  }
  return { undone, removed, amended };
}
