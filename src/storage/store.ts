import type { DexieOptions } from 'dexie';
import { AddressBook } from './address-book.ts';
import { Connection } from './connection.ts';
import { DATABASE_NAME } from './database.ts';
import { Plays } from './plays.ts';
import { Settings } from './settings.ts';

export interface Store {
  readonly connection: Connection;
  readonly plays: Plays;
  readonly people: AddressBook;
  readonly settings: Settings;
}

export function createStore(name = DATABASE_NAME, options?: DexieOptions): Store {
  const connection = new Connection(name, options);
  return {
    connection,
    plays: new Plays(connection),
    people: new AddressBook(connection),
    settings: new Settings(connection),
  };
}
