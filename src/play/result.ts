import * as v from 'valibot';
import { IdSchema } from './schemas.ts';

export const ScoreSchema = v.nullable(v.union([v.pipe(v.number(), v.finite()), v.string()]));

export const SeatResultSchema = v.object({
  seat: IdSchema,
  /** A number in every game with rules; a result-only play may hold a word, or nothing. */
  score: ScoreSchema,
  rank: v.nullable(v.number()),
  winner: v.boolean(),
  team: v.optional(v.string()),
  role: v.optional(v.string()),
  /** The parts of the score, by stable key, in scoresheet order. */
  lines: v.optional(v.record(v.string(), v.number())),
});
export type SeatResult = v.InferOutput<typeof SeatResultSchema>;

export const ResultSchema = v.object({
  /** The code of the way the play ended; absent while it goes on. */
  ending: v.optional(v.string()),
  /** In seat order: the standing so far while the play goes on. */
  seats: v.array(SeatResultSchema),
  /** What the tracker shows, as plain JSON. Lists and statistics read it without replaying. */
  facts: v.record(v.string(), v.unknown()),
});
export type Result = v.InferOutput<typeof ResultSchema>;

/** Ranks that read 1, 1, 3. Each key is a score followed by its tie-breaks, and higher is better. */
export function ranksOf(keys: readonly (readonly number[])[]): number[] {
  const beats = (a: readonly number[], b: readonly number[]): boolean => {
    const at = a.findIndex((value, index) => value !== b[index]);
    return at >= 0 && (a[at] ?? 0) > (b[at] ?? 0);
  };
  return keys.map((key) => 1 + keys.filter((other) => beats(other, key)).length);
}

/** Facts are left out: later rules may add some without changing who won. */
export function sameOutcome(a: Result, b: Result): boolean {
  const outcome = (result: Result): string =>
    JSON.stringify([result.ending, result.seats.map(({ seat, score, rank, winner }) => [seat, score, rank, winner])]);
  return outcome(a) === outcome(b);
}
