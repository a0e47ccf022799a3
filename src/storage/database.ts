import { Dexie, type Collection, type DexieOptions, type Table } from 'dexie';
import type { BoxValue } from '../play/box-value.ts';
import type { LogEntry } from '../play/log.ts';
import type { Person } from '../play/person.ts';
import type { Summary } from '../play/summary.ts';

export const DATABASE_NAME = 'fieldbook';
export const DATABASE_VERSION = 1;

export interface PlayRow extends Summary {
  /** Changes with every write, so that a writer can tell whether its copy of the log is current. */
  readonly revision: string;
  /** When this device last wrote to the play. */
  readonly writtenAt: string;
}

export interface EntryRow {
  readonly play: string;
  readonly id: string;
  readonly entry: LogEntry;
}

export interface Database extends Dexie {
  plays: Table<PlayRow, string>;
  entries: Table<EntryRow, [string, string]>;
  people: Table<Person, string>;
  box: Table<BoxValue, [string, string]>;
  secrets: Table<{ play: string; secret: unknown }, string>;
  settings: Table<{ key: string; value: unknown }, string>;
}

export function defineDatabase(name: string, options: DexieOptions = {}): Database {
  // Never opened by itself: after an upgrade elsewhere, Dexie would let old code write into the new database.
  const database = new Dexie(name, {
    autoOpen: false,
    chromeTransactionDurability: 'strict',
    cache: 'disabled',
    ...options,
  });
  database.version(DATABASE_VERSION).stores({
    plays: 'id, status, date, writtenAt',
    entries: '[play+id]',
    people: 'id',
    box: '[game+key]',
    secrets: 'play',
    settings: 'key',
  });
  return database as Database;
}

export function entriesOf({ entries }: Pick<Database, 'entries'>, play: string): Collection<EntryRow> {
  return entries.where('[play+id]').between(...keysUnder(play));
}

/** Every key that starts with the given part. An empty array sorts after every string. */
export function keysUnder(first: string): [[string, string], [string, never[]]] {
  return [
    [first, ''],
    [first, []],
  ];
}
