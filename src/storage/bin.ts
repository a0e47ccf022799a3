import { keysUnder } from './database.ts';
import type { Store } from './store.ts';

/** Deletes for good those of these plays that are still in the bin. */
export async function emptyBin({ connection }: Store, ids: readonly string[]): Promise<void> {
  await connection.write({ topic: 'plays' }, (database) =>
    database.transaction('rw', database.tables, async () => {
      const binned = (await database.plays.bulkGet([...ids])).flatMap((row) => (row?.binned ? [row.id] : []));
      await Promise.all([
        database.plays.bulkDelete(binned),
        database.secrets.bulkDelete(binned),
        database.settings.bulkDelete(binned.map((id) => `share/${id}`)),
        ...binned.map((id) =>
          database.entries
            .where('[play+id]')
            .between(...keysUnder(id))
            .delete(),
        ),
      ]);
    }),
  );
}
