import * as v from 'valibot';
import { limits } from './limits.ts';

export const IdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
export const NameSchema = v.pipe(v.string(), v.maxLength(limits.nameLength));
export const NoteSchema = v.pipe(v.string(), v.maxLength(limits.noteLength));
export const IntegerSchema = v.pipe(v.number(), v.safeInteger());
export const CountSchema = v.pipe(IntegerSchema, v.minValue(0));
export const DateSchema = v.pipe(v.string(), v.isoDate());
export const TimeSchema = v.pipe(v.string(), v.isoTimestamp());

export const SeatSchema = v.object({ id: IdSchema, person: IdSchema });
export type Seat = v.InferOutput<typeof SeatSchema>;

export function hasDistinctIds(items: readonly { id: string }[]): boolean {
  return new Set(items.map((item) => item.id)).size === items.length;
}

export const SeatsSchema = v.pipe(
  v.array(SeatSchema),
  v.maxLength(limits.seats),
  v.check((seats) => hasDistinctIds(seats), 'Two seats have the same id'),
);
