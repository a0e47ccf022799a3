import { summarise } from '../../games/open-play.ts';
import { mergeTrail } from '../../play/person.ts';
import { erasePlays } from '../bin.ts';
import { playRow } from '../plays.ts';
import { readPlaysById } from '../read-plays.ts';
import type { Store } from '../store.ts';
import { announceAll, LAST_IMPORT, type Receipt } from './apply.ts';

export async function lastImport({ settings }: Store): Promise<Receipt | undefined> {
  const receipt = (await settings.get(LAST_IMPORT)) as Receipt | undefined;
  return [receipt?.added, receipt?.extended, receipt?.people, receipt?.box].every(Array.isArray) ? receipt : undefined;
}

/** Takes back an import, except whatever has been changed since. Gives the number of plays that it left for that. */
export async function undoImport(store: Store, receipt: Receipt): Promise<number> {
  const logs = await readPlaysById(
    store,
    receipt.extended.map(({ play }) => play),
  );
  const earlier = await Promise.all(
    receipt.extended.map(({ play: id, entries }, index) => {
      const added = new Set(entries);
      return summarise({ id, log: logs[index]?.log.filter((entry) => !added.has(entry.id)) ?? [] });
    }),
  );

  const left = await store.connection.run((database) =>
    database.transaction('rw', database.tables, async () => {
      const rows = await database.plays.toArray();
      const untouched = new Set(rows.filter((row) => row.revision === receipt.revision).map((row) => row.id));
      const gone = new Set(receipt.added.filter((id) => untouched.has(id)));
      const restored = receipt.extended.filter(({ play }) => untouched.has(play));
      await Promise.all([
        erasePlays(database, [...gone]),
        database.entries.bulkDelete(
          restored.flatMap(({ play, entries }) => entries.map((id): [string, string] => [play, id])),
        ),
        database.plays.bulkPut(earlier.filter(({ id }) => untouched.has(id)).map((summary) => playRow(summary))),
      ]);

      const { people } = store.people;
      const seated = new Set(
        (await database.plays.toArray()).flatMap((row) =>
          Array.isArray(row.seats) ? row.seats.map((seat: { person: string }) => seat.person) : [],
        ),
      );
      const needed = new Set([...seated].flatMap((id) => mergeTrail(people, id).map((person) => person.id)));
      for (const { after, before } of receipt.people) {
        if (people.get(after.id)?.modifiedAt !== after.modifiedAt) continue;
        if (before) await database.people.put(before);
        else if (!needed.has(after.id)) await database.people.delete(after.id);
      }
      for (const { after, before } of receipt.box) {
        if ((await database.box.get([after.game, after.key]))?.modifiedAt !== after.modifiedAt) continue;
        await (before ? database.box.put(before) : database.box.delete([after.game, after.key]));
      }
      await database.settings.delete(LAST_IMPORT);
      return receipt.added.length + receipt.extended.length - gone.size - restored.length;
    }),
  );
  await announceAll(store);
  return left;
}
