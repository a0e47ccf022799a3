import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Entry } from '../../../src/games/landis/schema.ts';
import type { Landis } from '../../../src/games/landis/state.ts';
import type { Table } from '../../app/table.ts';
import { fourthNameIn, learn } from './box-values.ts';

/** A part of the screen that reads the play and makes entries. */
export class LandisElement extends LitElement {
  @property({ attribute: false }) table!: Table<Landis>;

  protected get fourthName(): string | undefined {
    return this.table.state.fourthName ?? fourthNameIn(this.table.box);
  }

  /** Copies the fourth kind's name into an entry that needs it, and keeps what the entry says of the map. */
  protected async enter(entry: Entry): Promise<boolean> {
    const { box, state } = this.table;
    const named = (entry.type === 'section' || entry.type === 'landing') && entry.kind === 'fourth';
    const made = await this.table.enter(named ? { ...entry, kindName: this.fourthName || undefined } : entry);
    if (made) learn(box, entry, state.mission?.at ?? '');
    return made;
  }

  /** Such a button stays tappable, so that the refusal can say why. */
  protected spentIf(entry: Entry): string {
    return this.table.refusal(entry) === undefined ? '' : 'spent';
  }
}
