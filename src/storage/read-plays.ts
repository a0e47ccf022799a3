import * as v from 'valibot';
import type { Archive, ArchivedPlay } from '../exchange/archive.ts';
import { BoxValueSchema, PersonSchema } from '../exchange/fieldbook-file.ts';
import { SECRET_KEY_PREFIX } from '../play/box-value.ts';
import type { Play } from '../play/log.ts';
import { entriesOf, type EntryRow } from './database.ts';
import type { Store } from './store.ts';
import { logOf } from './stored-log.ts';

/** Past this many plays, one pass over the whole table is quicker than a query for each. */
const MANY = 200;

export async function readPlaysById({ connection }: Store, ids: readonly string[]): Promise<Play[]> {
  const rows = await connection.run(async ({ entries }) =>
    ids.length > MANY
      ? entries.toArray()
      : (await Promise.all(ids.map((id) => entriesOf({ entries }, id).toArray()))).flat(),
  );
  const byPlay = groupByPlay(rows);
  return ids.map((id) => ({ id, log: logOf({ entries: byPlay.get(id) ?? [] }).log }));
}

/** Everything, secrets included, from one moment. Records that are damaged are left out, so that the rest restores. */
export async function readEverything({ connection }: Store): Promise<Archive> {
  const [rows, people, box, secrets] = await connection.run(
    ({ entries, people: persons, box: values, secrets: kept }) =>
      entries.db.transaction('r', entries, persons, values, kept, () =>
        Promise.all([entries.toArray(), persons.toArray(), values.toArray(), kept.toArray()]),
      ),
  );
  const secretOf = new Map(secrets.map(({ play, secret }) => [play, secret]));
  const plays = [...groupByPlay(rows)].map(([id, entries]): ArchivedPlay => ({
    id,
    log: logOf({ entries }).log,
    secret: secretOf.get(id),
  }));
  return {
    people: people.filter((person) => v.is(PersonSchema, person)),
    plays: plays.filter((play) => play.log.length > 0),
    box: box.filter((value) => v.is(BoxValueSchema, value)),
  };
}

/** My box as it is given to others: without copied-in map cards. */
export async function readBox({ connection }: Store): Promise<Archive> {
  const values = await connection.run(({ box }) => box.toArray());
  return {
    people: [],
    plays: [],
    box: values.filter((value) => v.is(BoxValueSchema, value) && !value.key.startsWith(SECRET_KEY_PREFIX)),
  };
}

function groupByPlay(rows: readonly EntryRow[]): Map<string, unknown[]> {
  const byPlay = new Map<string, unknown[]>();
  for (const { play, entry } of rows) {
    const entries = byPlay.get(play);
    if (entries) entries.push(entry);
    else byPlay.set(play, [entry]);
  }
  return byPlay;
}
