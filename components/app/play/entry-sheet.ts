import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isRecord } from '../../../src/exchange/archive.ts';
import { previewEdit, type Edit } from '../../../src/play/preview.ts';
import type { Replay } from '../../../src/play/replay.ts';
import type { Step } from '../../../src/play/step.ts';
import { base } from '../../ui/base.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { valuesOf, type Field, type Values } from '../../ui/fields.ts';
import '../../ui/form.ts';
import { icon } from '../../ui/icons.ts';
import '../../ui/sheet.ts';
import { stepSentence } from '../core-words.ts';
import type { GameExtras } from '../screens.ts';
import { editPreview, withCost } from './edit-preview.ts';
import { PlayElement } from './play-element.ts';

export type EntryTask =
  { readonly kind: 'correct' } | { readonly kind: 'amend' | 'insert' | 'remove' | 'keep'; readonly target: string };

const HEADINGS = {
  correct: 'Correct a value',
  amend: 'Change this entry',
  insert: 'Insert an entry',
  remove: 'Remove this entry',
  keep: 'Keep both',
};
const ACTIONS = { correct: 'Correct', amend: 'Save', insert: 'Insert', remove: 'Remove', keep: 'Keep both' };

/** Writes one entry through its game's form, or removes one. Fires `close`, and `task` to go on to another. */
@customElement('fb-entry-sheet')
export class EntrySheet extends PlayElement {
  static override styles = base;

  @property({ attribute: false }) extras!: GameExtras;
  @property({ attribute: false }) task!: EntryTask;
  @state() private draft: Values = {};
  /** A form that is still being filled in is not told off until Save is tapped. */
  @state() private tried = false;

  #previewed: { replay: Replay; edit: string; checked: ReturnType<typeof previewEdit> } | undefined;
  #done = false;

  /** A sheet that is about to go would only replay the play once more. */
  protected override shouldUpdate(): boolean {
    return !this.#done;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('task')) return;
    const { kind } = this.task;
    const type = kind === 'correct' ? 'correct' : this.#step?.entry?.type;
    this.draft =
      kind === 'amend'
        ? this.#written
        : { type: this.#types().find((offered) => offered === type) ?? this.#types()[0] };
    this.tried = false;
  }

  get #step(): Step | undefined {
    const { task } = this;
    return task.kind === 'correct' ? undefined : this.play.replay.steps.find((step) => step.source.id === task.target);
  }

  get #written(): Values {
    const written = this.#step?.written;
    return isRecord(written) ? written : {};
  }

  get #state(): unknown {
    return this.#step?.before ?? this.play.replay.state;
  }

  #types(): string[] {
    if (this.task.kind === 'correct') return ['correct'];
    return Object.entries(this.extras.forms).flatMap(([type, form]) =>
      (form.offered?.(this.#state) ?? true) ? [type] : [],
    );
  }

  #fields(draft: Values): readonly Field[] {
    const form =
      typeof draft.type === 'string' && Object.hasOwn(this.extras.forms, draft.type)
        ? this.extras.forms[draft.type]
        : undefined;
    return form?.fields({ state: this.#state, draft, name: this.play.name, box: this.play.box }) ?? [];
  }

  /** Fields that no form shows, a later release's included, stay as they were written. */
  #entry(): Values {
    const original = this.task.kind === 'amend' ? this.#written : {};
    const shown = new Set([...this.#fields(original), ...this.#fields(this.draft)].map((field) => field.key));
    const kept = Object.entries(original).filter(([key]) => !shown.has(key));
    return { type: this.draft.type, ...Object.fromEntries(kept), ...valuesOf(this.#fields(this.draft), this.draft) };
  }

  #edit(): Edit | undefined {
    const { task } = this;
    if (task.kind === 'amend') return { type: 'amend', target: task.target, entry: this.#entry() };
    if (task.kind === 'insert') return { type: 'insert', before: task.target, entry: this.#entry() };
    if (task.kind === 'remove') return { type: 'remove', target: task.target };
    return task.kind === 'keep' ? this.play.keepingRunOf(this.#step) : undefined;
  }

  /** Kept, because a preview replays everything after the entry. */
  #preview(edit: Edit): ReturnType<typeof previewEdit> {
    const [{ replay }, text] = [this.play, JSON.stringify(edit)];
    if (this.#previewed?.replay !== replay || this.#previewed.edit !== text)
      this.#previewed = { replay, edit: text, checked: previewEdit(replay, edit) };
    return this.#previewed.checked;
  }

  async #save(): Promise<void> {
    const edit = this.#edit();
    this.tried = true;
    const done = edit ? this.#preview(edit).ok && this.play.add(edit) : await this.play.enter(this.#entry());
    this.#done = done;
    if (done) emit(this, 'close');
  }

  protected override render(): TemplateResult {
    const { play, task } = this;
    const step = this.#step;
    const edit = this.#edit();
    const checked = edit && this.#preview(edit);
    const preview = checked?.ok ? checked.value : undefined;
    const refusal = checked
      ? checked.ok
        ? undefined
        : play.explain(checked.refusal)
      : play.table.refusal(this.#entry() as { type: string });
    const unfinished = task.kind !== 'amend' && !this.tried;
    const action = task.kind === 'amend' && step?.status === 'removed' ? 'Restore' : ACTIONS[task.kind];
    const writes = task.kind !== 'remove' && task.kind !== 'keep';

    return html`<fb-sheet
      heading=${HEADINGS[task.kind]}
      .alert=${unfinished ? undefined : refusal}
      @close=${() => emit(this, 'close')}
    >
      <div class="stack loose">
        ${step ? html`<p class="hint">${task.kind === 'insert' ? 'Before: ' : ''}${stepSentence(step, play.screens.words, play.name)}</p>` : nothing}
        ${task.kind === 'amend' && step ? this.#otherTasks(step) : nothing}
        ${task.kind === 'insert' ? this.#typeChoice() : nothing}
        ${writes ? html`<fb-form .fields=${this.#fields(this.draft)} .values=${this.draft} @change=${(event: ValueEvent<Values>) => (this.draft = event.value)}></fb-form>` : nothing}
        ${preview ? editPreview(play, preview) : nothing}
      </div>
      <div slot="actions" class="even">
        <button class="primary" @click=${this.#save}>${withCost(action, preview)}</button>
      </div>
    </fb-sheet>`;
  }

  #typeChoice(): TemplateResult {
    const options = this.#types().map((type) => ({ value: type, label: this.extras.forms[type]?.label ?? type }));
    const fields: Field[] = [{ kind: 'choice', key: 'type', label: 'Kind of entry', options }];
    return html`<fb-form
      .fields=${fields}
      .values=${this.draft}
      @change=${(event: ValueEvent<Values>) => (this.draft = { type: event.value.type })}
    ></fb-form>`;
  }

  #otherTasks({ source, status, run }: Step): TemplateResult {
    const turnTo = (kind: 'insert' | 'remove' | 'keep') => () =>
      emit(this, 'task', { kind, target: source.id } satisfies EntryTask);
    return html`<div class="even">
      ${run === undefined ? html`<button @click=${turnTo('insert')}>${icon('plus')}Insert before</button>` : html`<button @click=${turnTo('keep')}>${icon('check')}Keep both</button>`}
      ${status === 'removed' ? nothing : html`<button class="danger" @click=${turnTo('remove')}>${icon('bin')}Remove</button>`}
    </div>`;
  }
}
