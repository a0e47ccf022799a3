import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { starsIn, totalOf } from '../../../src/games/cartographers/scoring.ts';
import { SEASONS } from '../../../src/games/cartographers/seasons.ts';
import type { Sheet } from '../../../src/games/cartographers/state.ts';
import { base } from '../../ui/base.ts';
import { emit, typed } from '../../ui/events.ts';
import { count, figure, listOf } from '../../ui/phrases.ts';
import { SheetElement } from './sheet-element.ts';

/** Every player's seasons, a line each. Fires `pick` with a seat. */
@customElement('cartographers-roster')
export class Roster extends SheetElement {
  static override styles = [
    base,
    css`
      .lines {
        gap: 0;
        padding: 4px;
      }
      .line {
        display: grid;
        grid-template-columns: minmax(0, 1fr) repeat(5, 12.5%);
        gap: 0;
        padding: 0 6px;
        text-align: end;
        outline-offset: -3px;
      }
      .label {
        padding-block: 4px;
        font-size: 10px;
        letter-spacing: 0;
        white-space: nowrap;
      }
      bdi {
        text-align: start;
      }
      button span {
        font-weight: 400;
      }
      [aria-current='true'] {
        background: var(--well);
      }
      b {
        font: 700 1.125rem var(--serif);
      }
      /* Keeps the field above the system keyboard as the list shortens. */
      :host([searchable]) {
        min-height: 70dvh;
      }
      input {
        margin-bottom: var(--gap);
      }
    `,
  ];

  @property({ type: Boolean }) searchable = false;
  @state() private sought = '';

  protected override render(): TemplateResult {
    const { state, name } = this.table;
    const sought = this.sought.trim().toLowerCase();
    const found = state.sheets.filter(({ seat }) => name(seat).toLowerCase().includes(sought));
    const seek = (event: Event): void => void (this.sought = typed(event));
    return html`${this.searchable ? html`<input type="search" aria-label="Find a player" placeholder="Find a player" @input=${seek} />` : nothing}
      <div class="card stack lines">
        <div class="line label" aria-hidden="true">
          ${['', 'Spr', 'Sum', 'Fall', 'Win', 'Stars'].map((head) => html`<span>${head}</span>`)}
        </div>
        ${found.map((sheet) => {
          const [who, open] = [name(sheet.seat), sheet.seat === this.sheet.seat];
          return guard([sheet.seat, sheet.scores, totalOf(sheet), who, open], () => this.#line(sheet, who, open));
        })}
        ${found.length > 0 ? nothing : html`<p class="hint" role="status">Nobody here has that name.</p>`}
      </div>`;
  }

  #line(sheet: Sheet, who: string, open: boolean): TemplateResult {
    const stars = sheet.scores.map((score) => figure(starsIn(score)));
    const spoken = [
      ...stars.map((scored, index) => `${scored} in ${SEASONS[index]}`),
      `${count(totalOf(sheet), 'star')} in all`,
    ];
    return html`<button
      class="quiet line"
      aria-current=${open}
      aria-label="${who}: ${listOf(spoken)}"
      @click=${() => emit(this, 'pick', sheet.seat)}
    >
      <bdi class="clip">${who}</bdi>
      ${SEASONS.map((_, index) => html`<span class="clip">${stars[index] ?? '·'}</span>`)}
      <b class="clip">${figure(totalOf(sheet))}</b>
    </button>`;
  }
}
