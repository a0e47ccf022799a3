import { css, html, type TemplateResult } from 'lit';
import { operatingOrder } from '../../../src/games/lost-atlas/market.ts';
import { launchPrice, TRACK } from '../../../src/games/lost-atlas/prices.ts';
import { PHASES } from '../../../src/games/lost-atlas/schema.ts';
import type { State } from '../../../src/games/lost-atlas/state.ts';
import { nameOf } from './names.ts';
import { token } from './pictures.ts';

export const trackStyles = css`
  .track {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.1rem, 1fr));
    gap: 2px;
  }
  .track li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    min-height: 46px;
    padding-bottom: 2px;
    border-top: 3px solid var(--phase, var(--rule));
    border-radius: 5px;
    background: var(--well);
    font-size: var(--tiny);
  }
  .track .token + .token {
    margin-top: -5px;
  }
`;

/** Tokens stand in their order of arrival. A cell's edge has the colour of the first phase that launches there. */
export function stockTrack(state: State): TemplateResult {
  const order = operatingOrder(state);
  return html`<ol class="track" aria-label="Stock track" aria-hidden=${order.length === 0}>
    ${TRACK.map((price) => {
      const here = order.filter((company) => company.price === price).map(({ id }) => id);
      const phase = PHASES.find((first) => price >= 60 && launchPrice(2 * price, first) === price);
      return html`<li class=${phase ?? ''} aria-hidden=${here.length === 0}>
        ${price}${here.map(token)}<span class="unseen">${here.map(nameOf).join(', ')}</span>
      </li>`;
    })}
  </ol>`;
}
