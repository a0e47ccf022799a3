import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { limits } from '../../../src/play/limits.ts';
import { personOf, type Person } from '../../../src/play/person.ts';
import { base } from '../../ui/base.ts';
import { emit, typed, type ValueEvent } from '../../ui/events.ts';
import type { Field } from '../../ui/fields.ts';
import '../../ui/form.ts';
import { count } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { Watch } from '../../ui/watch.ts';
import { AppElement } from '../services.ts';

const FIELDS: readonly Field[] = [
  { kind: 'text', key: 'name', label: 'Name', hint: 'A new name shows in every play.', maxLength: limits.nameLength },
  { kind: 'toggle', key: 'guest', label: 'Guest', hint: 'Not suggested, and left out of statistics.' },
  { kind: 'toggle', key: 'archived', label: 'Archived', hint: 'Not suggested. Their plays still count.' },
];

/** Renames, archives or merges one person. Fires `close`. */
@customElement('fb-person-sheet')
export class PersonSheet extends AppElement {
  static override styles = base;

  @property({ attribute: false }) person!: Person;
  @property({ attribute: false }) plays: ReadonlyMap<Person | undefined, number> = new Map();
  @state() private changes: Partial<Person> = {};
  @state() private alert: string | undefined;

  constructor() {
    super();
    new Watch(this, () => this.store.people.changed);
  }

  async #save(more: Partial<Person> = {}): Promise<void> {
    const person = { ...this.person, ...this.changes, ...more };
    this.alert = person.name.trim() === '' && !person.mergedInto && !person.deleted ? 'Give a name.' : undefined;
    if (this.alert) return;
    await this.store.people.save({ ...person, name: person.name.trim() });
    emit(this, 'close');
  }

  protected override render(): TemplateResult {
    const { people } = this.store;
    const known = people.people.get(this.person.id);
    const target = people.people.get(this.changes.mergedInto ?? '');
    return html`<fb-sheet
      heading=${known ? 'Edit a person' : 'Add a person'}
      .alert=${this.alert}
      @close=${() => emit(this, 'close')}
    >
      <div class="stack loose">
        <fb-form
          .fields=${FIELDS}
          .values=${{ ...this.person, ...this.changes }}
          @change=${(event: ValueEvent<Person>) => (this.changes = event.value)}
        ></fb-form>
        ${known ? html`${this.#merge(known, target)} ${this.#merged(known)}` : nothing}
        ${known && !this.plays.get(known) ? html`<button class="danger" @click=${() => this.#save({ deleted: true })}>Delete this person</button>` : nothing}
      </div>
      <div slot="actions" class="even">
        <button class="primary" @click=${() => this.#save()}>${target ? 'Merge' : 'Save'}</button>
      </div>
    </fb-sheet>`;
  }

  #merge(known: Person, target: Person | undefined): TemplateResult {
    const others = this.store.people.living().filter((other) => other !== known);
    const pick = (event: Event): void =>
      void (this.changes = { ...this.changes, mergedInto: typed(event) || undefined });
    return html`<label class="stack">
      <span class="label">The same person as</span>
      <select @change=${pick}>
        <option value="">Nobody else</option>
        ${others.map((other) => html`<option value=${other.id}>${other.name} (${count(this.plays.get(other) ?? 0, 'play')})</option>`)}
      </select>
      ${target ? html`<span class="hint">${count(this.plays.get(known) ?? 0, 'play')} will show <bdi>${target.name}</bdi>. You can part them again there.</span>` : nothing}
    </label>`;
  }

  /** A merge only points one record at another, so it can always be taken back. */
  #merged(known: Person): TemplateResult[] {
    const { people } = this.store;
    const merged = [...people.people.values()].filter(
      (other) => other !== known && personOf(people.people, other.id) === known,
    );
    return merged.map(
      (other) =>
        html`<div class="row">
          <span class="grow hint">Merged in: <bdi>${other.name}</bdi></span>
          <button aria-label="Part from ${other.name}" @click=${() => people.save({ ...other, mergedInto: undefined })}>
            Part
          </button>
        </div>`,
    );
  }
}
