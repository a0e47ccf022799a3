import { consume, createContext } from '@lit/context';
import { LitElement } from 'lit';
import type { Store } from '../../src/storage/store.ts';
import type { Updates } from '../../src/storage/updates.ts';
import type { Cover } from './cover.ts';

export interface Services {
  readonly store: Store;
  readonly updates: Updates;
  readonly covers: readonly Cover[];
  /** The store is a sample play's own, and lasts only as long as its page. */
  readonly sample?: boolean;
}

export const servicesContext = createContext<Services>('fieldbook');

/** An element that the shell provides with its services. */
export class AppElement extends LitElement {
  @consume({ context: servicesContext }) services!: Services;

  protected get store(): Store {
    return this.services.store;
  }

  protected coverOf(game: string | undefined): Cover | undefined {
    return this.services.covers.find((cover) => cover.id === game);
  }
}
