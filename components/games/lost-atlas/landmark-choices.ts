import { canyonIsOpen, cliffPrice, desertFor } from '../../../src/games/lost-atlas/landmarks.ts';
import { visits } from '../../../src/games/lost-atlas/routes.ts';
import type { Route } from '../../../src/games/lost-atlas/schema.ts';
import type { Company, State } from '../../../src/games/lost-atlas/state.ts';
import { toggle } from './desk.ts';
import { nameOf, trainName } from './names.ts';

/** A choice at a Landmark goes when the Landmark does. */
export function withStops(route: Route, stops: Route['stops']): Route {
  const keeps = (at: string): true | undefined => stops.some((stop) => stop.at === at) || undefined;
  return {
    train: route.train,
    stops,
    sell: keeps('cliff') && route.sell,
    take: keeps('canyon') && route.take,
    move: keeps('ancient-ruins') && route.move,
    desert: keeps('mirage') && route.desert,
  };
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
  const other = desertFor(company) === 'odd' ? 'even' : 'odd';
  return [
    ...sales.map((train) =>
      toggle(`Sell the ${trainName(train)} for ${cliffPrice(train)}`, route.sell === train, () =>
        change({ ...route, sell: route.sell === train ? undefined : train }),
      ),
    ),
    visits(route, 'canyon') &&
      toggle(
        'Take the Canyon’s train',
        route.take,
        () => change({ ...route, take: !route.take || undefined }),
        canyonIsOpen(state) ? '' : 'spent',
      ),
    visits(route, 'ancient-ruins') &&
      toggle('Move a hub', route.move, () => change({ ...route, move: !route.move || undefined })),
    visits(route, 'mirage') &&
      toggle(`${nameOf(other)} Desert instead`, route.desert === other, () =>
        change({ ...route, desert: route.desert === other ? undefined : other }),
      ),
  ];
}
