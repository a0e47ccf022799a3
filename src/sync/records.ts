import * as v from 'valibot';
import { LogEntrySchema, type LogEntry } from '../play/log.ts';
import type { Person } from '../play/person.ts';
import { CountSchema, IdSchema, NameSchema, TimeSchema } from '../play/schemas.ts';

export const VersionSchema = v.object({ format: CountSchema, rules: CountSchema });
export type Version = v.InferOutput<typeof VersionSchema>;

const RecordSchema = v.object({
  entry: v.optional(LogEntrySchema),
  person: v.optional(v.object({ id: IdSchema, name: NameSchema, modifiedAt: TimeSchema })),
  play: v.optional(IdSchema),
  version: v.optional(VersionSchema),
});

/** What a table's records say: the play's entries, who is named in it, its id, and the versions at the table. */
export interface Contents {
  readonly entries: LogEntry[];
  readonly people: Person[];
  readonly versions: Version[];
  play?: string;
}

/** Checks each record's shape. The rules check the entries when the play is replayed. */
export function contentsOf(records: ReadonlyMap<string, unknown>): Contents {
  const contents: Contents = { entries: [], people: [], versions: [] };
  for (const [name, record] of records) {
    const parsed = v.safeParse(RecordSchema, record);
    if (!parsed.success) continue;
    const { entry, person, play, version } = parsed.output;
    if (entry?.id === name) contents.entries.push(entry);
    if (person) contents.people.push(person);
    if (version) contents.versions.push(version);
    contents.play ??= play;
  }
  return contents;
}
