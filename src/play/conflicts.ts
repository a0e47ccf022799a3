import type { HadSeen } from './ancestry.ts';
import type { LogEntry } from './log.ts';

/** The undo or removal that took an entry back, if one did. */
type WithdrawalOf = (entry: LogEntry) => LogEntry | undefined;

/**
 * Finds the runs of one lane that lose to a concurrent run, and names each by its first entry.
 * The longer run counts, so a stray tap on a phone that was offline cannot displace the table's evening.
 * Entries whose writer had seen both runs belong to neither, so the choice holds once the phones have met.
 */
export function losingRuns(
  lane: readonly LogEntry[],
  hadSeen: HadSeen,
  withdrawalOf: WithdrawalOf,
): Map<string, string> {
  const lost = new Map<string, string>();
  const counted: LogEntry[] = [];
  // Bounds the look-ahead on a crafted log; once it is spent, the run that came first counts.
  let effort = 200 * lane.length;

  const weight = (run: readonly LogEntry[], rival: LogEntry): number =>
    run.filter((entry) => {
      const withdrawal = withdrawalOf(entry);
      return withdrawal === undefined || hadSeen(withdrawal, rival);
    }).length;

  lane.forEach((entry, index) => {
    if (lost.has(entry.id)) return;
    const last = counted.at(-1);
    if (last === undefined || hadSeen(entry, last)) return void counted.push(entry);
    if (effort <= 0) return void lost.set(entry.id, entry.id);

    const fork = counted.findLastIndex((earlier) => hadSeen(entry, earlier)) + 1;
    const rival = counted[fork] ?? last;
    const later = lane.slice(index + 1).filter((other) => !lost.has(other.id));
    effort -= lane.length - fork;
    const standing = [
      ...counted.slice(fork),
      ...later.filter((other) => hadSeen(other, rival) && !hadSeen(other, entry)),
    ];
    const challenger = [entry, ...later.filter((other) => hadSeen(other, entry) && !hadSeen(other, rival))];

    if (weight(challenger, rival) > weight(standing, entry)) {
      for (const loser of standing) lost.set(loser.id, rival.id);
      counted.length = fork;
      counted.push(entry);
    } else {
      for (const loser of challenger) lost.set(loser.id, entry.id);
    }
  });
  return lost;
}
