import { css, html, type TemplateResult } from 'lit';
import { JOURNAL_VALUES } from '../../../src/games/cartographers/schema.ts';
import type { Cartographers, Sheet } from '../../../src/games/cartographers/state.ts';
import type { Table } from '../../app/table.ts';

export const journalValueStyles = css`
  .values {
    gap: 3px;
  }
  .values button {
    flex: 1 1 0;
    padding: 0;
    white-space: nowrap;
  }
`;

/** Lets a player just say which value their journal reached. */
export function journalValues(table: Table<Cartographers>, { seat }: Sheet, then: () => void): TemplateResult {
  const question = `Highest value that ${table.name(seat)}’s journal reached`;
  return html`<div class="stack" role="group" aria-label=${question}>
    <span class="label">${question}</span>
    <div class="row wrap values">
      ${([0, ...JOURNAL_VALUES] as const).map(
        (value) =>
          html`<button @click=${async () => (await table.enter({ type: 'journal-value', seat, value })) && then()}>
            ${value}
          </button>`,
      )}
    </div>
  </div>`;
}
