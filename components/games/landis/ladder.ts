import { css, html, nothing, type TemplateResult } from 'lit';
import { rankFor, thresholdsFor } from '../../../src/games/landis/ranks.ts';
import { scoreOf } from '../../../src/games/landis/result.ts';
import type { State } from '../../../src/games/landis/state.ts';
import { icon } from '../../ui/icons.ts';
import { rankName } from './names.ts';

export const ladderStyles = css`
  .ladder {
    padding: 4px;
  }
  .ladder li {
    padding: 4px var(--gap);
    border-radius: var(--gap);
    color: var(--soft-ink);
  }
  .ladder [aria-current='true'] {
    color: var(--ink);
    background: color-mix(in srgb, var(--gold) 18%, var(--card));
    font-weight: 700;
  }
  .stripes {
    width: 40px;
    height: 20px;
    color: var(--gold);
    stroke-width: 2.5;
  }
`;

/** The ranks for a crew of this size, with the one that its points reach. */
export function ladder(state: State): TemplateResult {
  const players = state.crew.length;
  const reached = rankFor(players, scoreOf(state));
  const rows = thresholdsFor(players).map((least, index) => {
    const rank = index + 1;
    return html`<li class="row" aria-current=${rank === reached}>
      <svg class="icon stripes" viewBox="0 0 40 20" aria-hidden="true">
        <path d="M2 3${'l5 7-5 7m6-14'.repeat(rank)}" />
      </svg>
      <span class="grow">${rankName(rank)}</span>${rank === reached ? icon('check') : nothing}<span>${least}</span>
    </li>`;
  });
  return html`<ol class="card ladder" aria-label="Ranks for ${players} players">
    ${rows.reverse()}
  </ol>`;
}
