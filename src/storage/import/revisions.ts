import { IMPORTER } from '../../exchange/in/foreign.ts';
import { titleOf } from '../../games/catalogue.ts';
import { stamp, type Log, type LogEntry } from '../../play/log.ts';
import { replay, type Replay } from '../../play/replay.ts';
import { resultOnly, type ResultOnlyTypes } from '../../play/result-only.ts';
import { summaryOf, type Summary } from '../../play/summary.ts';
import { randomId } from '../ids.ts';
import { now } from '../time.ts';

/** Gives a person's name. Results are compared by name, because each format has ids of its own for people. */
export type NameOf = (person: string) => string;

/** How a result in a file differs from one that is held, in words. What the file leaves empty is no difference. */
export function differences(held: Summary, incoming: Summary, nameOf: NameOf): string[] {
  const seatsOf = ({ seats }: Summary): string =>
    seats
      .map(
        ({ person, score, winner }) => `${nameOf(person)}${score === null ? '' : ` ${score}`}${winner ? ' (won)' : ''}`,
      )
      .join(', ');
  const ranksOf = ({ seats }: Summary): string => seats.flatMap(({ rank }) => rank ?? []).join(', ');
  const pairs = [
    ['Game', titleOf(held), titleOf(incoming)],
    ['Date', held.date, incoming.date],
    ['Players', seatsOf(held), seatsOf(incoming)],
    ['Ranks', ranksOf(held), ranksOf(incoming)],
    ['Place', held.place, incoming.place],
    ['Note', held.note.replaceAll('\r', ''), incoming.note.replaceAll('\r', '')],
  ] as const;
  return pairs
    .filter(([, was, is]) => is !== '' && was.trim().normalize() !== is.trim().normalize())
    .map(([what, was, is]) => `${what}: ${was || 'none'} → ${is}`);
}

/** The result as imports last left it, without the player's own edits since; undefined if it was logged here. */
export function asLastImported(id: string, log: Log): Summary | undefined {
  const imported = replay(
    resultOnly,
    log.filter((entry) => entry.device === IMPORTER),
  );
  return imported.ok ? summaryOf(id, imported.value) : undefined;
}

/** The entries that bring a held result up to the file's. They are appended, so the old values stay in the log. */
export function revise(held: Replay<ResultOnlyTypes>, incoming: Replay<ResultOnlyTypes>): LogEntry[] {
  const { date, place, note } = incoming.record;
  const amend = {
    id: randomId(),
    time: now(),
    type: 'amend',
    target: held.opening.source.id,
    entry: { ...held.setup, ...incoming.setup },
  };
  const details = {
    id: randomId(),
    time: now(),
    type: 'details',
    ...(date && { date }),
    ...(place && { place }),
    ...(note && { note }),
  };
  const first = stamp(held.tip, IMPORTER, amend);
  return [first, stamp({ heads: [first.id], clock: first.clock }, IMPORTER, details)];
}
