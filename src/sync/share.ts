import * as v from 'valibot';
import type { Store } from '../storage/store.ts';

export const PlaceSchema = v.object({
  /** Absent for a phone that enters for the whole table. */
  seat: v.optional(v.string()),
  watching: v.optional(v.boolean()),
});

const ShareSchema = v.object({
  key: v.string(),
  relay: v.string(),
  ...PlaceSchema.entries,
  /** The newest format and rules that a playing phone at this table has. */
  newest: v.optional(v.object({ format: v.number(), rules: v.number() })),
});

/** This device's place at a shared play. It holds the table's key, so it goes into no file. */
export type Share = v.InferOutput<typeof ShareSchema>;

/** What a phone is at the table, as the others see it. */
export type Place = v.InferOutput<typeof PlaceSchema>;

export async function shareOf({ settings }: Store, play: string): Promise<Share | undefined> {
  const share = await settings.get(`share/${play}`);
  return v.is(ShareSchema, share) ? share : undefined;
}

export function keepShare({ settings }: Store, play: string, share: Share | undefined): Promise<void> {
  return settings.set(`share/${play}`, share);
}
