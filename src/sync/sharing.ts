import * as v from 'valibot';
import { peopleNamedIn } from '../exchange/archive.ts';
import { FORMAT_VERSION } from '../exchange/fieldbook-file.ts';
import { peopleToWrite, strangersIn } from '../storage/import/match-people.ts';
import type { Session } from '../storage/session.ts';
import { Signal, type Unsubscribe } from '../storage/signal.ts';
import type { Store } from '../storage/store.ts';
import { contentsOf, type Version } from './records.ts';
import { Room, type RoomState } from './room.ts';
import { keepShare, PlaceSchema, type Place, type Share } from './share.ts';
import { followDevice } from './wake.ts';

const isAhead = (one: Version, other: Version): boolean => one.format > other.format || one.rules > other.rules;

/** Joins an open play to its table: saved entries go out, and arriving ones merge into the log by id. */
export class Sharing {
  readonly changed = new Signal();
  share: Share;

  readonly #store: Store;
  readonly #session: Session;
  readonly #room: Room;
  readonly #stops: Unsubscribe[];
  #namedFor: unknown;

  constructor(store: Store, session: Session, share: Share, socketClass?: unknown) {
    this.#store = store;
    this.#session = session;
    this.share = share;
    const room = (this.#room = new Room(share, socketClass));
    this.#stops = [
      room.changed.subscribe(() => this.changed.emit()),
      room.arrived.subscribe((records) => void this.#take(records)),
      session.changed.subscribe(() => this.#publish()),
      followDevice(room),
    ];
    room.offer([[room.cipher.label('play'), { play: session.id }]]);
    this.#present();
    this.#publish();
    room.connect();
  }

  get state(): RoomState {
    return this.#room.state;
  }

  get others(): Place[] {
    return this.#room.others.filter((other) => v.is(PlaceSchema, other));
  }

  /** Another phone has a newer format or newer rules, so this one would judge entries differently. */
  get outdated(): boolean {
    return isAhead(this.share.newest ?? this.#version, this.#version);
  }

  get watching(): boolean {
    return this.share.watching === true || this.outdated;
  }

  sit({ seat, watching }: Place): Promise<void> {
    return this.#keep({ ...this.share, seat, watching });
  }

  /** Leaves the table for now. The last entries go out first, if they can. */
  async close(): Promise<void> {
    await this.#session.settled();
    this.#stops.forEach((stop) => stop());
    this.#room.close();
    this.#session.watching = false;
  }

  /** Leaves the table for good. The play stays on this phone. */
  async stop(): Promise<void> {
    await this.close();
    await keepShare(this.#store, this.#session.id, undefined);
  }

  get #version(): Version {
    return { format: FORMAT_VERSION, rules: this.#session.replay.game.rulesVersion };
  }

  #keep(share: Share): Promise<void> {
    this.share = share;
    this.#present();
    this.changed.emit();
    return keepShare(this.#store, this.#session.id, share);
  }

  #present(): void {
    const room = this.#room;
    this.#session.watching = this.watching;
    room.announce({ seat: this.share.seat, watching: this.watching } satisfies Place);
    // A watcher's version holds nobody back.
    if (!this.watching) room.offer([[room.cipher.label(JSON.stringify(this.#version)), { version: this.#version }]]);
  }

  /** Only what is saved goes out: until then an entry's place in the log can still change. */
  #publish(): void {
    const [room, session] = [this.#room, this.#session];
    const { log, setup } = session.replay;
    if (this.#namedFor !== setup) {
      this.#namedFor = setup;
      for (const id of peopleNamedIn({ id: session.id, log })) {
        const name = this.#store.people.nameOf(id);
        if (name !== undefined)
          room.offer([
            [room.cipher.label(`person ${id}`), { person: { id, name, modifiedAt: new Date(0).toISOString() } }],
          ]);
      }
    }
    room.offer(
      log.filter((entry) => !room.has(entry.id) && !session.isUnsaved(entry)).map((entry) => [entry.id, { entry }]),
    );
  }

  async #take(records: ReadonlyMap<string, unknown>): Promise<void> {
    const { entries, people, versions } = contentsOf(records);
    const known = this.share.newest ?? this.#version;
    const newest = versions.reduce(
      (most, { format, rules }) => ({ format: Math.max(most.format, format), rules: Math.max(most.rules, rules) }),
      known,
    );
    const keeping = isAhead(newest, known) ? this.#keep({ ...this.share, newest }) : undefined;
    this.#session.receive(entries);

    // Strangers are added, and nobody who is known here is changed.
    const held = this.#store.people.people;
    const unknown = people.filter(({ id }) => !held.has(id));
    if (unknown.length > 0) await this.#store.people.save(...peopleToWrite(unknown, held, strangersIn(people, held)));
    await keeping;
  }
}
