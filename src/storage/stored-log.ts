import * as v from 'valibot';
import { byLogOrder, LogEntrySchema, type LogEntry } from '../play/log.ts';
import type { StoredPlay } from './plays.ts';

/** Parts what was read into the log and whatever in it is not an entry at all. */
export function logOf({ entries }: Pick<StoredPlay, 'entries'>): { log: LogEntry[]; damaged: unknown[] } {
  const log: LogEntry[] = [];
  const damaged: unknown[] = [];
  for (const entry of entries) {
    if (v.is(LogEntrySchema, entry)) log.push(entry);
    else damaged.push(entry);
  }
  return { log: log.sort(byLogOrder), damaged };
}
