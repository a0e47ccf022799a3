import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { totalOf } from '../../../src/games/cartographers/scoring.ts';
import { seasonOf, type Sheet } from '../../../src/games/cartographers/state.ts';
import { base } from '../../ui/base.ts';
import { bump } from '../../ui/bump.ts';
import { emit } from '../../ui/events.ts';
import { gridKeys } from '../../ui/grid-keys.ts';
import { capitalised, count, figure } from '../../ui/phrases.ts';
import { SheetElement } from './sheet-element.ts';

/** More tabs than this scroll on a phone. */
export const TABS_IN_SIGHT = 4;

/** Each player, with their stars and their season. Fires `pick` with a seat. */
@customElement('cartographers-seats')
export class SeatTabs extends SheetElement {
  static override styles = [
    base,
    css`
      .tabs {
        position: relative;
        gap: 4px;
        overflow-x: auto;
        scrollbar-width: none;
      }
      button {
        display: grid;
        flex: 1 0 4.75rem;
        grid-template-columns: minmax(0, 1fr) auto;
        place-content: center;
        align-items: baseline;
        gap: 0 2px;
        width: 4.75rem;
        padding: 0 6px;
        font-size: var(--small);
        text-align: start;
        outline-offset: -3px;
      }
      .many button {
        flex-basis: auto;
        width: auto;
        min-width: 4.75rem;
        max-width: 9rem;
      }
      [aria-pressed='true']:focus-visible {
        outline: 2px solid var(--on-ink);
        outline-offset: -5px;
      }
      bdi {
        grid-column: span 2;
      }
      small {
        font-size: 0.6875rem;
        font-weight: 400;
      }
      b {
        font: 700 1.125rem / 1.1 var(--serif);
        white-space: nowrap;
      }
    `,
  ];

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('sheet') && changed.get('sheet')?.seat !== this.sheet.seat)
      this.renderRoot.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  protected override render(): TemplateResult {
    const { state, name } = this.table;
    return html`<div
      class="row tabs ${state.sheets.length > TABS_IN_SIGHT ? 'many' : ''}"
      role="group"
      aria-label="Sheets"
      data-pans
      @keydown=${gridKeys}
    >
      ${state.sheets.map((sheet) => {
        const [who, open] = [name(sheet.seat), sheet === this.sheet];
        return guard([sheet.seat, totalOf(sheet), seasonOf(sheet), who, open], () => this.#tab(sheet, who, open));
      })}
    </div>`;
  }

  #tab(sheet: Sheet, who: string, open: boolean): TemplateResult {
    const [stars, season = 'done'] = [totalOf(sheet), seasonOf(sheet)];
    return html`<button
      data-cell
      tabindex=${open ? 0 : -1}
      aria-pressed=${open}
      aria-label="${who}, ${season}, ${count(stars, 'star')}"
      @click=${() => emit(this, 'pick', sheet.seat)}
    >
      <bdi class="clip">${who}</bdi><small class="clip">${capitalised(season)}</small>
      <b ${bump(stars)}>${figure(stars)}</b>
    </button>`;
  }
}
