import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Person } from '../../../src/play/person.ts';
import type { PlayFilter } from '../../../src/stats/filter.ts';
import type { GameTally } from '../../../src/stats/tallies.ts';
import { typed } from '../../ui/events.ts';

type Change = (changes: PlayFilter) => void;

function select(
  label: string,
  any: string,
  options: readonly (readonly [string, string])[],
  value: string,
  pick: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => pick(typed(event))}>
    ${[['', any], ...options].map(([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`)}
  </select>`;
}

export function searchField(placeholder: string, text: string, change: (text: string) => void): TemplateResult {
  return html`<input
    type="search"
    aria-label="Search"
    placeholder=${placeholder}
    dir="auto"
    .value=${live(text)}
    @input=${(event: Event) => change(typed(event))}
  />`;
}

export function gameAndPerson(
  filter: PlayFilter,
  games: readonly GameTally[],
  people: readonly Person[],
  change: Change,
): TemplateResult {
  const byTitle = [...games].sort((a, b) => a.title.localeCompare(b.title));
  return html`<div class="even">
    ${select(
      'Game',
      'All games',
      byTitle.map(({ key, title }) => [key, title]),
      filter.game ?? '',
      (game) => change({ game }),
    )}
    ${select(
      'Person',
      'Everyone',
      people.map(({ id, name }) => [id, name]),
      filter.person ?? '',
      (person) => change({ person }),
    )}
  </div>`;
}

export function dateRange(filter: PlayFilter, change: Change): TemplateResult {
  const field = (key: 'from' | 'to', label: string): TemplateResult =>
    html`<label class="stack" style="gap:2px"
      ><span class="label">${label}</span
      ><input type="date" .value=${filter[key] ?? ''} @change=${(event: Event) => change({ [key]: typed(event) })}
    /></label>`;
  return html`<div class="even">${field('from', 'From')}${field('to', 'To')}</div>`;
}

export const NO_FILTER: PlayFilter = { text: '', game: '', person: '', from: '', to: '', binned: false };
