import type { Store } from './store.ts';

export const LAST_BACKUP = 'last-backup';
export const REMINDER_PUT_OFF = 'backup-reminder-put-off';

export interface BackupState {
  /** When the last backup was made; undefined if never. */
  readonly time: string | undefined;
  /** Plays that have been written since. */
  readonly waiting: number;
  readonly due: boolean;
}

const DAY_MS = 86_400_000;
const [REMIND_AT_PLAYS, REMIND_AFTER_DAYS, QUIET_DAYS] = [5, 30, 7];

/** Counted from an index, so the home screen reads no play for it. */
export async function backupState({ settings, connection }: Store): Promise<BackupState> {
  const [last, putOff] = await Promise.all([settings.get(LAST_BACKUP), settings.get(REMINDER_PUT_OFF)]);
  const time = typeof last === 'string' ? last : undefined;
  const [waiting, oldest] = await connection.run(({ plays }) => {
    const since = (): ReturnType<typeof plays.toCollection> => plays.where('writtenAt').above(time ?? '');
    return Promise.all([since().count(), since().first()]);
  });
  const daysSince = (when: unknown): number =>
    typeof when === 'string' ? (Date.now() - Date.parse(when)) / DAY_MS : Infinity;
  const pressing =
    waiting >= REMIND_AT_PLAYS || (oldest !== undefined && daysSince(oldest.writtenAt) >= REMIND_AFTER_DAYS);
  return { time, waiting, due: pressing && daysSince(putOff) >= QUIET_DAYS };
}
