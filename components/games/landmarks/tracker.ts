import { css, html, type TemplateResult } from 'lit';
import type { Find } from '../../../src/games/landmarks/schema.ts';
import { foundBy, type Landmarks, type State } from '../../../src/games/landmarks/state.ts';
import type { Namer } from '../../app/screens.ts';
import type { Table } from '../../app/table.ts';
import './coop-tracker.ts';
import { findPicture } from './pictures.ts';
import './teams-tracker.ts';
import { FINDS } from './words.ts';

export function tracker(state: State, name: Namer, compact = false): TemplateResult {
  return state.kind === 'coop'
    ? html`<landmarks-coop-tracker .state=${state} .compact=${compact}></landmarks-coop-tracker>`
    : html`<landmarks-teams-tracker .state=${state} .name=${name} .compact=${compact}></landmarks-teams-tracker>`;
}

export const trailStyles = css`
  .trail {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 0;
  }
  .trail .picture {
    width: 22px;
    height: 22px;
  }
  .trail .picture + .picture {
    box-sizing: content-box;
    padding-inline-start: 12px;
    background: linear-gradient(var(--edge) 0 0) 3px 50% / 6px 1.5px no-repeat;
  }
  .trail .label {
    margin-inline-end: 10px;
  }
`;

/** What the latest rounds found, in order. */
export function trail({ steps, state }: Table<Landmarks>, most: number): TemplateResult {
  const finds: Find[] = [];
  for (let index = steps.length - 1; index >= 0 && finds.length < most; index--) {
    const step = steps[index];
    const found = step?.status === 'counted' && foundBy(step.entry);
    if (found) finds.unshift(found);
  }
  const round = state.ending ? 'The trek' : `Round ${state.rounds + 1}`;
  return html`<p
    class="trail"
    role="img"
    aria-label="${round}. Found: ${finds.map((find) => FINDS[find].phrase).join(', ') || 'nothing yet'}."
  >
    <span class="label">${round}</span>${finds.map((find) => findPicture(find))}
  </p>`;
}
