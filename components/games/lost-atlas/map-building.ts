import { html, type TemplateResult } from 'lit';
import * as v from 'valibot';
import type { Landmark } from '../../../src/games/lost-atlas/schema.ts';
import { icon } from '../../ui/icons.ts';
import { listOf } from '../../ui/phrases.ts';
import { action, deed, keys, toggle, type Desk } from './desk.ts';
import { nameOf } from './names.ts';
import { token } from './pictures.ts';
import { landmarkRow } from './supply.ts';

/** Each method's aim, then its steps. */
const METHODS: Readonly<Record<string, readonly string[]>> = {
  Kidder: [
    'Keeps Landmarks away from both ends.',
    'Put 8 tiles that are no Landmarks to one side.',
    'Shuffle the Landmarks with all the others.',
    'Of the 8, slide 4 underneath.',
    'Lay the last 4 on top.',
  ],
  Spanish: [
    'Brings the Landmarks out early.',
    'Count off 12 tiles that are no Landmarks.',
    'Shuffle the Landmarks with those 12.',
    'Lay them on the rest of the stack.',
  ],
  Walker: [
    'Spreads everything evenly.',
    'Deal small piles, each with one Distant Destination, one Landmark and one Capital project.',
    'Share the homes and the terrain among the piles.',
    'Shuffle every pile by itself.',
    'Put the piles on one another.',
  ],
};

export function seeding({ table, open }: Desk): TemplateResult {
  const [method, step] = table.recall('seeding', v.tuple([v.picklist(Object.keys(METHODS)), v.number()])) ?? [
    'Kidder',
    0,
  ];
  const [aim, ...rest] = METHODS[method] ?? [];
  const steps = [`Find the project tiles: ${listOf(table.setup.landmarks.map(nameOf))}.`, ...rest];
  const go = (...to: [string, number]): void => table.remember('seeding', to);
  return html`<div class="stack">
    ${keys(Object.keys(METHODS).map((name) => toggle(name, name === method, () => go(name, 0))))}
    <p class="hint">${aim}</p>
    <ol class="stack" aria-live="polite">
      ${steps.slice(0, step + 1).map((text, at) => html`<li class="row ${at < step ? 'hint' : 'card'}">${at < step ? icon('check') : html`<b class="figure">${at + 1}</b>`}${text}</li>`)}
    </ol>
    ${step + 1 < steps.length ? action('Next step', () => go(method, step + 1), 'primary') : action('Done', () => open(), 'primary')}
  </div>`;
}

function placing(landmark: Landmark): string {
  const edges = `It must share ${landmark === 'mirage' || landmark === 'park' ? 2 : 3} edges with the map.`;
  return landmark === 'mirage'
    ? `One player places the Mirage and both Deserts, each by itself. ${edges.replace('It', 'Each')}`
    : edges;
}

/** The Landmarks in the stack, each with its placing rule for when it comes up. */
export function mapBuilding(desk: Desk): TemplateResult {
  const { setup, state } = desk.table;
  const cards = setup.landmarks.map((landmark) => {
    const placed = state.placed[landmark];
    const mark = (label: string, done: boolean): TemplateResult =>
      deed(desk, label, [{ type: 'place', landmark, placed: done }], 'lesser');
    return html`<section class="card stack tight charter" aria-label=${nameOf(landmark)}>
      ${placed ? landmarkRow(landmark, 'On the map') : landmarkRow(landmark, placed === false ? 'Back in the stack' : '', placing(landmark))}
      ${placed ? '' : keys(mark('Cannot be placed, draw again', false), mark('Placed', true))}
    </section>`;
  });
  return html`${cards}
    <p class="hint" ?hidden=${cards.length === 0}>
      A placed Landmark’s project tile goes back in the box. A tile laid against a Landmark must also touch a hex that
      is no Landmark.
    </p>
    <h3 class="label">Minors on this map</h3>
    <ul class="tiles">
      ${setup.minors.map((id) => html`<li class="row">${token(id)}${nameOf(id)}</li>`)}
    </ul>`;
}
