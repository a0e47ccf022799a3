import { html, type TemplateResult } from 'lit';
import { canyonIsOpen, cliffPrice, desertFor } from '../../../src/games/lost-atlas/landmarks.ts';
import { visits } from '../../../src/games/lost-atlas/routes.ts';
import type { Route } from '../../../src/games/lost-atlas/schema.ts';
import type { Company, State } from '../../../src/games/lost-atlas/state.ts';
import { nameOf, trainName } from './names.ts';

export function toggle(label: unknown, on: unknown, flip: (() => void) | undefined): TemplateResult {
  return html`<button aria-pressed=${!!on} ?disabled=${!flip} @click=${flip}>${label}</button>`;
}

/** What a route may do at the Landmarks that it visits. */
export function landmarkChoices(
  state: State,
  company: Company,
  route: Route,
  change: (route: Route) => void,
): unknown[] {
  const cards = company.abilities.includes('coupling') ? [...new Set(company.trains)] : [route.train];
  const sales = cards.filter((train) => visits(route, 'cliff') && cliffPrice(train) > 0);
  const usual = desertFor(company);
  return [
    ...sales.map((train) =>
      toggle(`Sell the ${trainName(train)} for ${cliffPrice(train)}`, route.sell === train, () =>
        change({ ...route, sell: route.sell === train ? undefined : train }),
      ),
    ),
    visits(route, 'canyon') &&
      toggle(`Take the Canyon’s train${canyonIsOpen(state) ? '' : ' (not yet)'}`, route.take, () =>
        change({ ...route, take: !route.take || undefined }),
      ),
    visits(route, 'ancient-ruins') &&
      toggle('Move a hub', route.move, () => change({ ...route, move: !route.move || undefined })),
    ...(['odd', 'even'] as const).map(
      (desert) =>
        visits(route, 'mirage') &&
        toggle(`Swap with ${nameOf(desert)} Desert`, desert === (route.desert ?? usual), () =>
          change({ ...route, desert: desert === usual ? undefined : desert }),
        ),
    ),
  ];
}
