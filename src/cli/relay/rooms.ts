import type { RelayLimits } from './limits.ts';

interface Room {
  sockets: number;
  /** At least its true size: every write is added, and the room is measured again only when that passes a limit. */
  bytes: number;
  idleSince: number;
  /** Its document while nobody is connected, for a phone that comes back later. */
  snapshot?: Uint8Array;
}

/** Keeps count of the rooms, and makes space by forgetting idle ones: any phone can refill them. */
export class Rooms {
  readonly #rooms = new Map<string, Room>();
  readonly #limits: RelayLimits;
  #bytes = 0;

  constructor(limits: RelayLimits) {
    this.#limits = limits;
  }

  get count(): number {
    return this.#rooms.size;
  }

  enter(name: string): boolean {
    if (!this.#rooms.has(name) && this.count >= this.#limits.rooms && !this.#forgetOldest()) return false;
    const room = this.#rooms.get(name) ?? { sockets: 0, bytes: 0, idleSince: 0 };
    if (room.sockets >= this.#limits.connectionsPerRoom) return false;
    room.sockets++;
    this.#rooms.set(name, room);
    return true;
  }

  leave(name: string): void {
    const room = this.#rooms.get(name);
    if (room && --room.sockets === 0) room.idleSince = Date.now();
  }

  /** Books a write, or says what is full. `measure` gives the room's true size. */
  write(name: string, bytes: number, measure: () => number): 'roomFull' | 'relayFull' | undefined {
    const room = this.#rooms.get(name);
    if (!room) return 'relayFull';
    if (room.bytes + bytes > this.#limits.roomBytes) this.#resize(room, measure());
    if (room.bytes + bytes > this.#limits.roomBytes) return 'roomFull';
    while (this.#bytes + bytes > this.#limits.allRoomsBytes) if (!this.#forgetOldest()) return 'relayFull';
    this.#resize(room, room.bytes + bytes);
    return undefined;
  }

  put(name: string, snapshot: Uint8Array): void {
    const room = this.#rooms.get(name);
    if (!room) return;
    room.snapshot = snapshot;
    this.#resize(room, snapshot.length);
  }

  take(name: string): Uint8Array | undefined {
    const room = this.#rooms.get(name);
    const snapshot = room?.snapshot;
    delete room?.snapshot;
    return snapshot;
  }

  expire(): void {
    for (const [name, room] of this.#rooms)
      if (room.sockets === 0 && Date.now() - room.idleSince >= this.#limits.idleMs) this.#forget(name, room);
  }

  #forgetOldest(): boolean {
    const [oldest] = [...this.#rooms]
      .filter(([, room]) => room.sockets === 0)
      .sort(([, a], [, b]) => a.idleSince - b.idleSince);
    if (oldest) this.#forget(...oldest);
    return oldest !== undefined;
  }

  #forget(name: string, room: Room): void {
    this.#resize(room, 0);
    this.#rooms.delete(name);
  }

  #resize(room: Room, bytes: number): void {
    this.#bytes += bytes - room.bytes;
    room.bytes = bytes;
  }
}
