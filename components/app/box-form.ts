import { html, nothing, type TemplateResult } from 'lit';
import * as v from 'valibot';
import type { Box } from '../../src/storage/box.ts';
import type { ValueEvent } from '../ui/events.ts';
import type { Field, Values } from '../ui/fields.ts';
import '../ui/form.ts';

/** Edits values of My box in place. Each field's key is its key in the box, and its `initial` is the default. */
export function boxForm(box: Box, fields: readonly Field[]): TemplateResult {
  const values = Object.fromEntries(fields.map(({ key }) => [key, box.get(key, v.unknown())]));
  const save = (next: Values): void => fields.forEach(({ key }) => box.set(key, next[key]));
  const forget = fields.every((field) => field.initial !== undefined) ? 'Back to the defaults' : 'Forget these';
  return html`<div class="card stack">
    <fb-form .fields=${fields} .values=${values} @change=${(event: ValueEvent<Values>) => save(event.value)}></fb-form>
    ${Object.values(values).some((value) => value !== undefined) ? html`<button class="quiet" @click=${() => save({})}>${forget}</button>` : nothing}
  </div>`;
}
