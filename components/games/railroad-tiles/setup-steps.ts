import { html, type TemplateResult } from 'lit';

export function setupSteps(): TemplateResult {
  return html`<ol style="list-style:revert;padding-inline-start:1.3em">
    <li>Set up the base game. Everyone gets 1 star.</li>
    <li>Mix the 44 Monument Route tiles in the expansion’s own bag.</li>
    <li>Put the Arches, Temples and Towers, 13 of each, with the other pawns.</li>
    <li>Starting tiles come out of the expansion’s bag. In solo, draw just one.</li>
    <li>Each Archaeologist begins on their player’s Starting tile.</li>
  </ol>`;
}
