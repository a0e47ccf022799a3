import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Wildcard } from '../../../src/games/landis/schema.ts';
import { usedWildcards } from '../../../src/games/landis/ship.ts';
import { playLayout } from '../../ui/play-layout.ts';
import '../../ui/sheet.ts';
import { LandisElement } from './element.ts';
import { ranksStyles } from './ranks.ts';
import { WILDCARD_NAMES } from './names.ts';
import './panel.ts';
import { wildcardIcon } from './pictures.ts';
import './record.ts';
import { skyStyles } from './sky.ts';
import { landisStyles } from './styles.ts';

export const screenStyles = [
  ...landisStyles,
  playLayout,
  skyStyles,
  ranksStyles,
  css`
    .state {
      gap: 6px;
      outline-offset: -3px;
    }
    .prompt {
      font-weight: 600;
      text-align: center;
    }
    .keys.recover button {
      min-height: 88px;
      color: var(--accent);
      font-size: 1rem;
    }
    .aside {
      display: none;
    }
    @container table (max-height: 340px) {
      .actions {
        gap: 3px;
        padding-block: 2px;
      }
    }
    @container table (min-height: 860px) and (orientation: portrait) {
      .state .aside {
        display: flex;
      }
    }
    @container table (min-height: 520px) and (min-width: 600px) and (orientation: landscape) {
      .actions .aside {
        display: flex;
        flex: 1 1 0;
        min-height: 6rem;
        overflow-y: auto;
      }
    }
  `,
];

/** What every stage of a voyage shows: the ship's panel above the stage's own board, and its actions. */
export abstract class VoyageScreen extends LandisElement {
  @state() private showingPoints = false;

  protected abstract board(): TemplateResult;
  /** What only a tall or wide screen has room for. A small phone has it in a sheet. */
  protected abstract aside(): unknown;
  protected abstract actions(): TemplateResult;
  protected abstract sheets(): TemplateResult | typeof nothing;

  protected override render(): TemplateResult {
    const { table } = this;
    const aside = this.aside();
    return html`<div class="state" tabindex="0" role="region" aria-label="The ship">
        <landis-panel
          .state=${table.state}
          .fourthName=${this.fourthName}
          @points=${() => (this.showingPoints = true)}
        ></landis-panel>
        ${this.board()}
        <div class="stack aside">${aside}</div>
      </div>
      <div class="actions">
        <div class="stack aside" tabindex="0" role="group" aria-label="What lies ahead">${aside}</div>
        ${table.state.toRecover > 0 ? this.#recovery() : this.actions()}
      </div>
      ${this.sheets()}
      ${
        this.showingPoints
          ? html`<fb-sheet heading="Points and ranks" @close=${() => (this.showingPoints = false)}>
              <landis-record .table=${table}></landis-record>
            </fb-sheet>`
          : nothing
      }`;
  }

  #recovery(): TemplateResult {
    const key = (wildcard: Wildcard): TemplateResult =>
      html`<button
        aria-label="Take back ${WILDCARD_NAMES[wildcard]}"
        @click=${() => this.enter({ type: 'recover', wildcard })}
      >
        ${wildcardIcon(wildcard)}${WILDCARD_NAMES[wildcard]}
      </button>`;
    return html`<p class="prompt">A long section! Which wildcard comes back?</p>
      <div class="keys recover">${usedWildcards(this.table.state).map(key)}</div>`;
  }
}
