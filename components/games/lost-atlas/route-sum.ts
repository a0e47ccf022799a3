import { html, type TemplateResult } from 'lit';
import { dividendOf } from '../../../src/games/lost-atlas/dividends.ts';
import { canyonIsOpen, desertFor } from '../../../src/games/lost-atlas/landmarks.ts';
import { revenueLines, revenueOf, type RevenueLine } from '../../../src/games/lost-atlas/revenue.ts';
import type { Route } from '../../../src/games/lost-atlas/schema.ts';
import type { Company, State } from '../../../src/games/lost-atlas/state.ts';
import { nameOf } from './names.ts';

/** The open route's revenue line by line, with what each Landmark does besides, and the company's total. */
export function routeSum(state: State, company: Company, routes: readonly Route[], route: Route): TemplateResult {
  const total = revenueOf(state, routes);
  const noteOn = ({ from, value }: RevenueLine): string | false | undefined =>
    ({
      'wildflower-valley': value === 0 && 'Nothing without a stop before it and one after',
      'rock-formation': 'Price up two steps, and a postcard',
      waterfall: 'And a postcard',
      mirage: `Then swap it with ${nameOf(route.desert ?? desertFor(company))} Desert`,
      canyon: !canyonIsOpen(state) && 'No train until the first 4',
    })[from as string];
  const line = (label: string, note: unknown, value: number, look = ''): TemplateResult =>
    html`<div class="row ${look}">
      <dt class="grow">${label} <small>${note || ''}</small></dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl>
    ${revenueLines(state, route).map((each) => line(nameOf(each.from), noteOn(each), each.value))}
    ${routes.length > 1 ? line('Other trains', '', total - revenueOf(state, [route])) : ''}
    ${line(`Total, ${dividendOf(company, total)} a share`, '', total, 'total')}
  </dl>`;
}
