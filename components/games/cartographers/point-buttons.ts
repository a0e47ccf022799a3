import { html, nothing, type TemplateResult } from 'lit';
import type { Cartographers, Sheet } from '../../../src/games/cartographers/state.ts';
import type { Table } from '../../app/table.ts';
import { titled } from './names.ts';
import { picture } from './pictures.ts';

/** A button for each of the sheet's items, which takes a journal point. Beside the map there is no room for names. */
export function pointButtons(table: Table<Cartographers>, { seat, items }: Sheet, slot?: string): TemplateResult[] {
  return items.map(
    (item) =>
      html`<button
        slot=${slot ?? nothing}
        class="point ${slot ? 'square' : ''}"
        aria-label="Journal point: ${titled(item)}"
        @click=${() => table.enter({ type: 'journal-point', seat, item })}
      >
        ${picture(item)}${slot ? nothing : html`<span>${titled(item)} <small>+1 journal</small></span>`}
      </button>`,
  );
}
