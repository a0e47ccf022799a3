import { html, type TemplateResult } from 'lit';
import { onMap, PARK_MARKERS, postcardsLeft } from '../../../src/games/lost-atlas/landmarks.ts';
import { yetToOperate } from '../../../src/games/lost-atlas/market.ts';
import { PILES, POSTCARDS } from '../../../src/games/lost-atlas/schema.ts';
import { isFull, uses, type State } from '../../../src/games/lost-atlas/state.ts';
import { limitsOf, phaseOf } from '../../../src/games/lost-atlas/trains.ts';
import type { Namer } from '../../app/screens.ts';
import { nameOf, roundName } from './names.ts';
import { engine, landmarkIcon, postcard } from './pictures.ts';

/** Always in view: the round, the phase, the train limit, who is next, and priority. */
export function status(state: State, name: Namer): TemplateResult {
  const [minor, major] = limitsOf(state);
  const phase = phaseOf(state);
  const [now, next] =
    state.round === 'stock'
      ? [name(state.turn)]
      : state.round === 'operating'
        ? yetToOperate(state).map(({ id }) => nameOf(id))
        : [];
  const note = (label: string, value: unknown): unknown =>
    value ? html`<span class="clip">${label} <b>${value}</b></span>` : '';
  return html`<div class="status">
    <div class="row wrap">
      <h2 class="grow">${roundName(state)}</h2>
      <span class="phase ${phase}">${nameOf(phase)} · limit ${minor}${phase === 'yellow' ? '' : `/${major}`}</span>
    </div>
    <p class="row wrap hint">
      ${isFull(state) ? [note('Now', now), note('Next', next), note('Priority', name(state.priority))] : note('Latest', `${state.latest}-train`)}
    </p>
    <p class="row hint">${note('Event', state.event && nameOf(state.event))}</p>
  </div>`;
}

/** The cycles, trains, postcards and Park markers that are still to be had. */
export function supply(state: State): TemplateResult {
  const landmarks = onMap(state);
  const item = (picture: unknown, text: unknown): TemplateResult => html`<li class="row tight">${picture}${text}</li>`;
  return html`<ul class="row wrap hint" aria-label="Supply">
    <li>
      ${!uses(state, 'bank-break') ? `Cycle ${state.cycle} of ${state.setup.cycles}` : state.broken ? 'The bank is broken' : isFull(state) ? `Bank ${state.bank}` : ''}
    </li>
    ${PILES.filter((pile) => state.supply[pile] > 0).map((pile) => item(engine(pile), pile === '7' ? engine('infinity') : `×${state.supply[pile]}`))}
    ${state.poolTrains.length > 0 ? item('Pool', state.poolTrains.map(engine)) : ''}
    ${POSTCARDS.filter((kind) => landmarks.includes(kind)).map((kind) => item(postcard(kind), `×${postcardsLeft(state, kind)}`))}
    ${landmarks.includes('park') ? item(landmarkIcon('park'), `${PARK_MARKERS - state.parks.length} markers`) : ''}
  </ul>`;
}
