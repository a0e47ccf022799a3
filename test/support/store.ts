import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { onTestFinished } from 'vitest';
import { randomId } from '../../src/storage/ids.ts';
import { createStore } from '../../src/storage/store.ts';

/** A browser profile in memory. Each call of the function that it gives opens one more tab on it. */
export function profile() {
  const [name, indexedDB] = [randomId(), new IDBFactory()];
  const openTab = () => {
    const store = createStore(name, { indexedDB, IDBKeyRange });
    onTestFinished(() => store.connection.close());
    return store;
  };
  return Object.assign(openTab, { databaseName: name, indexedDB });
}
