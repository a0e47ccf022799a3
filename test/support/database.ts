import type { Page } from '@playwright/test';

/** Every table of the app's database, read with plain IndexedDB and none of the app's code. */
export function dumpDatabase(page: Page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
      );
    const database = await done(indexedDB.open('fieldbook'));
    const tables = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      tables[name] = { keyPath: store.keyPath, indexes: [...store.indexNames], rows: await done(store.getAll()) };
    }
    database.close();
    return { version: database.version, tables };
  });
}

/** Writes rows behind the app's back. Given a whole dump on a fresh profile, it makes that database. */
export function writeDatabase(page: Page, dump) {
  return page.evaluate(async ({ version, tables }) => {
    const request = indexedDB.open('fieldbook', version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, indexes }] of Object.entries(tables)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index, index);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(Object.keys(tables), 'readwrite');
    for (const [name, { rows }] of Object.entries(tables))
      for (const row of rows) transaction.objectStore(name).put(row);
    await new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }),
    );
    request.result.close();
  }, dump);
}

export async function storedEntries(page: Page) {
  return (await dumpDatabase(page)).tables.entries.rows.map((row) => row.entry).sort((a, b) => a.clock - b.clock);
}
