import { css, html, type TemplateResult } from 'lit';
import { findsOf } from '../../../src/games/landmarks/card.ts';
import type { Find } from '../../../src/games/landmarks/schema.ts';
import type { Landmarks } from '../../../src/games/landmarks/state.ts';
import type { Table } from '../../app/table.ts';
import { findPicture } from './pictures.ts';
import { FINDS } from './words.ts';

export const findStyles = css`
  .finds {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
  }
  .finds button {
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    min-height: clamp(60px, 13cqh, 104px);
    padding: 4px 0;
    font-size: min(var(--small), 18px);
  }
  .finds .picture {
    width: 32px;
    height: 32px;
  }
  .finds.coop :first-child {
    grid-column: span 2;
  }
  .finds.teams {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .spent .picture {
    opacity: 0.4;
  }
  @container table (max-width: 599px) {
    .finds.narrow {
      display: flex;
      gap: 3px;
      margin-inline: -6px;
    }
    .narrow button {
      flex: 1 1 0;
      min-height: 54px;
      gap: 2px;
      border-radius: 9px;
      font-size: 11px;
      letter-spacing: -0.03em;
      overflow-wrap: normal;
    }
    .narrow .picture {
      width: 24px;
      height: 24px;
    }
  }
`;

/** A button for each thing that a hex can hold. */
export function findButtons(
  { state, setup, refusal }: Table<Landmarks>,
  choose: (found: Find) => unknown,
): TemplateResult {
  const button = (found: Find): TemplateResult => {
    // Still tappable, so that the refusal can say why.
    const spent = refusal(state.placed ? { type: 'answer', hex: state.placed.hex, found } : { type: 'explore', found });
    return html`<button class=${spent ? 'spent' : ''} @click=${() => choose(found)}>
      ${findPicture(found)}${FINDS[found].label}
    </button>`;
  };
  return html`<div
    class="finds ${state.kind} ${setup.way === 'full' ? 'narrow' : ''}"
    role="group"
    aria-label="What was found"
  >
    ${findsOf(setup.mode).map(button)}
  </div>`;
}
