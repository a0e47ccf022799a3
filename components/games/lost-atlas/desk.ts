import { html, type TemplateResult } from 'lit';
import type { CompanyId, Entry } from '../../../src/games/lost-atlas/schema.ts';
import type { LostAtlas } from '../../../src/games/lost-atlas/state.ts';
import type { Table } from '../../app/table.ts';
import type { Values } from '../../ui/fields.ts';

/** What a sheet over the play screen shows. A form's `given` fields are settled, and not asked for. */
export type Task =
  | { readonly sheet: 'form'; readonly type: Entry['type']; readonly given?: Values; readonly heading?: string }
  | { readonly sheet: 'routes'; readonly company: CompanyId }
  | { readonly sheet: 'shares'; readonly company: CompanyId; readonly seat: string }
  | { readonly sheet: 'merge'; readonly first?: CompanyId }
  | { readonly sheet: 'launch' | 'more' | 'chart' | 'seeding' };

export interface Content {
  readonly heading: string;
  readonly body: unknown;
  readonly actions?: unknown;
  readonly alert?: string;
}

/** The play, and the means to open a sheet over it or to close one. */
export interface Desk {
  readonly table: Table<LostAtlas>;
  readonly open: (task?: Task) => void;
}

export function action(label: unknown, onClick: () => unknown, look = ''): TemplateResult {
  return html`<button class=${look} @click=${onClick}>${label}</button>`;
}

export function toggle(label: unknown, on: unknown, flip: () => unknown, look = ''): TemplateResult {
  return html`<button class=${look} aria-pressed=${!!on} @click=${flip}>${label}</button>`;
}

/** A row of whichever of these buttons there are. */
export function keys(...buttons: unknown[]): TemplateResult {
  const shown = buttons.flat().filter(Boolean);
  return html`<div class="keys" ?hidden=${shown.length === 0}>${shown}</div>`;
}

export function opener(
  { open }: Desk,
  label: unknown,
  type: Entry['type'],
  given?: Values,
  look?: string,
): TemplateResult {
  return action(label, () => open({ sheet: 'form', type, given }), look);
}

/** Makes the entries and closes any sheet. One that would be refused looks spent, and says why when tapped. */
export function deed({ table, open }: Desk, label: unknown, entries: readonly Entry[], look?: string): TemplateResult {
  return action(
    label,
    async () => (await table.enter(...entries)) && open(),
    table.refusal(...entries) ? 'spent' : look,
  );
}

export function captioned(label: string, caption: unknown): TemplateResult {
  return html`<span>${label} <small>${caption}</small></span>`;
}

export const END_ROUND: Entry = { type: 'end-round' };
