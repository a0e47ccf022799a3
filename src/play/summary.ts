import { editsOf } from './edits.ts';
import { gameIdOf, type Log, type Play } from './log.ts';
import { recordOf } from './record.ts';
import type { Replay, Status } from './replay.ts';
import { RESULT_ONLY, type ResultOnly } from './result-only.ts';
import type { SeatResult } from './result.ts';

export interface SummarySeat extends SeatResult {
  readonly person: string;
}

/** What lists, statistics and exports need of a play. A cache: the log can always rebuild it. */
export interface Summary extends Partial<Omit<ResultOnly, 'seats' | 'incomplete'>> {
  readonly id: string;
  readonly game: string;
  readonly status: Status;
  readonly date: string;
  readonly startedAt: string;
  readonly endedAt?: string;
  readonly updatedAt: string;
  readonly place: string;
  readonly note: string;
  readonly binned: boolean;
  readonly ending?: string;
  readonly seats: readonly SummarySeat[];
  readonly facts: Readonly<Record<string, unknown>>;
  /** The note of each correction that counts; empty where it has none. */
  readonly corrections?: readonly string[];
  /** The number of entries in the log. */
  readonly length: number;
  /** Set where this release has no rules that can open the play. */
  readonly unopened?: true;
}

export function summaryOf(id: string, replayed: Replay): Summary {
  const { game, record, result, setup, status } = replayed;
  const people = new Map(setup.seats.map((seat) => [seat.id, seat.person]));
  const corrections = replayed.steps
    .filter((step) => step.status === 'counted' && step.entry.type === 'correct')
    .map(({ entry }) => (entry && 'note' in entry && typeof entry.note === 'string' ? entry.note : ''));
  const summary: Summary = {
    ...frameOf(id, replayed.log, record),
    game: game.id,
    status,
    ending: result.ending,
    seats: result.seats.map((seat) => ({ ...seat, person: people.get(seat.seat) ?? '' })),
    facts: result.facts,
    ...(corrections.length > 0 && { corrections }),
  };
  if (game.id !== RESULT_ONLY) return summary;
  const { seats: _seats, incomplete, ...about } = setup as ResultOnly;
  return { ...summary, ...about, status: incomplete ? 'abandoned' : status };
}

/** For a play of a game that this release does not know, or whose setup it cannot read. */
export function unopenedSummaryOf({ id, log }: Play): Summary {
  const record = recordOf(log, editsOf(log));
  const status = record.finish ? 'finished' : record.abandonedBy ? 'abandoned' : 'playing';
  return { ...frameOf(id, log, record), game: gameIdOf(log) ?? '', status, seats: [], facts: {}, unopened: true };
}

function frameOf(id: string, log: Log, record: Replay['record']): Omit<Summary, 'game' | 'status' | 'seats' | 'facts'> {
  const { date, place, note, binned } = record;
  const startedAt = log[0]?.time ?? '';
  const updatedAt = log.at(-1)?.time ?? '';
  return { id, date, place, note, binned, startedAt, endedAt: record.finish?.time, updatedAt, length: log.length };
}
