export type Unsubscribe = () => void;

export interface Watchable<Message = void> {
  subscribe(listener: (message: Message) => void): Unsubscribe;
}

export class Signal<Message = void> implements Watchable<Message> {
  readonly #listeners = new Set<(message: Message) => void>();

  subscribe(listener: (message: Message) => void): Unsubscribe {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(message: Message): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}
