import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dividendOf } from '../../../src/games/lost-atlas/dividends.ts';
import { onMap } from '../../../src/games/lost-atlas/landmarks.ts';
import { countStops, isCity, revenueLines, revenueOf, valuesNeeded } from '../../../src/games/lost-atlas/revenue.ts';
import { mostStops, routesFreely } from '../../../src/games/lost-atlas/routes.ts';
import { SITES, type City, type Route, type Stop } from '../../../src/games/lost-atlas/schema.ts';
import { companyOf, type Company, type State } from '../../../src/games/lost-atlas/state.ts';
import type { Box } from '../../../src/storage/box.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import '../../ui/keypad.ts';
import { action } from './desk.ts';
import { landmarkChoices, toggle } from './landmark-choices.ts';
import { nameOf, printedName } from './names.ts';
import { engine, landmarkIcon } from './pictures.ts';
import { routeLine } from './route-line.ts';
import { withPrinted } from './running.ts';
import { styles } from './styles.ts';
import { keys } from './turns.ts';

/** What cities and capitals pay; any other value is typed. */
const VALUES = [20, 30, 40, 50, 60, 70];

/** Builds a company's routes stop by stop, and shows their sum. Fires `change` with the routes. */
@customElement('lost-atlas-routes')
export class RouteBuilder extends LitElement {
  static override styles = [
    styles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 6px;
        min-height: min(100dvh - 176px, 36rem);
      }
      .sum {
        flex: 1 1 0;
        min-height: 4.5rem;
        overflow-y: auto;
      }
      .tabs [aria-pressed='true'] {
        color: inherit;
        background: var(--card);
        box-shadow: inset 0 0 0 2px var(--accent);
      }
      .tabs button {
        flex-grow: 0;
        min-width: 4.5rem;
      }
      .card {
        padding: 6px 10px;
      }
      .rails {
        min-height: 44px;
      }
      dl {
        font-size: var(--small);
      }
      dl div + div {
        border-top: 1px dotted var(--rule);
      }
      dd {
        font-weight: 700;
        white-space: nowrap;
      }
      .keys button {
        font-size: var(--small);
      }
      .values button {
        padding: 0;
        font: 700 1.125rem var(--serif);
      }
    `,
  ];

  @property({ attribute: false }) state!: State;
  @property({ attribute: false }) company!: Company;
  @property({ attribute: false }) box!: Box;
  @property({ attribute: false }) routes: readonly Route[] = [];
  @state() private tab = 0;
  /** The stop that the next tap replaces; otherwise it adds one. */
  @state() private chosen: number | undefined;
  @state() private typing = false;

  #change(route: Route): void {
    // A choice at a Landmark goes when the Landmark does.
    const keeps = (at: string): true | undefined => route.stops.some((stop) => stop.at === at) || undefined;
    const { train, stops, sell, take, move, desert } = route;
    const kept = {
      train,
      stops,
      sell: keeps('cliff') && sell,
      take: keeps('canyon') && take,
      move: keeps('ancient-ruins') && move,
      desert: keeps('mirage') && desert,
    };
    emit(
      this,
      'change',
      this.routes.map((old, index) => (index === this.tab ? kept : old)),
    );
  }

  #splice(route: Route, at: number, ...stop: Stop[]): void {
    this.#change({ ...route, stops: [...route.stops.slice(0, at), ...stop, ...route.stops.slice(at + 1)] });
    this.typing = false;
  }

  #put(route: Route, stop: Stop): void {
    const at = this.chosen ?? route.stops.length;
    const old = route.stops[at];
    // An upgraded city keeps its markers.
    this.#splice(route, at, isCity(old) && isCity(stop) ? { ...old, value: stop.value } : stop);
    this.chosen = undefined;
  }

  #question(key: string): TemplateResult {
    const keep = (value: number): void => {
      if (value >= 0) this.box.set(key, value);
      this.requestUpdate();
    };
    const answers = key.startsWith('stop')
      ? ['No', 'Yes'].map((label, value) => action(label, () => keep(value)))
      : key.startsWith('waterfall') && [120, 180, 240].map((value) => action(value, () => keep(value)));
    return html`<p><b>${printedName(key)}?</b> <span class="hint">Read it off the tile. My box will remember.</span></p>
      ${answers ? keys(answers) : html`<fb-keypad label=${printedName(key)} @enter=${({ value }: ValueEvent<number>) => keep(value)}></fb-keypad>`}`;
  }

  #markers(route: Route): unknown[] {
    const at = this.chosen ?? route.stops.length - 1;
    const stop = route.stops[at];
    const city = isCity(stop) ? stop : undefined;
    const mark = (label: string, on: boolean | undefined, change: Partial<City>): TemplateResult =>
      toggle(label, on, city && (() => this.#splice(route, at, { ...city, ...change })));
    const parks = onMap(this.state).includes('park');
    // The two special homes matter only to a Park.
    const has = (minor: string): boolean =>
      parks && (!!companyOf(this.state, minor) || this.state.closed.some((id) => id === minor));
    const sites = SITES.slice(1).filter(
      (site) => site === 'distant' || has(site === 'isolated' ? 'eastern-mining' : 'northern-port'),
    );
    return [
      parks && mark('Park +10', city?.park, { park: !city?.park || undefined }),
      this.company.abilities.includes('suburban') &&
        mark('Suburb +10', city?.suburb, { suburb: !city?.suburb || undefined }),
      ...sites.map((site) =>
        mark(
          site === 'distant' ? 'Distant' : site === 'isolated' ? 'Isolated' : `Port ${site.at(-1)}`,
          city?.at === site,
          { at: city?.at === site ? 'city' : site },
        ),
      ),
    ];
  }

  #pad(route: Route): TemplateResult {
    const city = (value: number): void => this.#put(route, { at: 'city', value });
    if (this.typing)
      return html`<fb-keypad
          label="Stop value"
          @enter=${({ value }: ValueEvent<number>) => city(Math.abs(value))}
        ></fb-keypad
        >${action('Cancel', () => (this.typing = false))}`;
    const landmarks = onMap(this.state).filter((at) => at !== 'park');
    return html`${keys(
        this.#markers(route),
        action('Other value', () => (this.typing = true)),
      )}
      ${keys(landmarks.map((at) => action(html`${landmarkIcon(at)}${nameOf(at)}`, () => this.#put(route, { at }))))}
      <div class="keys values">${VALUES.map((value) => action(value, () => city(value)))}</div>`;
  }

  #sum(state: State, route: Route): TemplateResult {
    const total = revenueOf(state, this.routes);
    const line = (label: unknown, value: number): TemplateResult =>
      html`<div class="row">
        <dt class="grow">${label}</dt>
        <dd>${value}</dd>
      </div>`;
    return html`<div class="card sum" tabindex="0" role="group" aria-label="Sum">
      <dl>
        ${line(html`<b>Total</b>, ${dividendOf(this.company, total)} a share`, total)}
        ${revenueLines(state, route).map(({ from, value }) => line(`${nameOf(from)}${from === 'wildflower-valley' && value === 0 ? ': nothing without a stop before and after it' : ''}`, value))}
        ${this.routes.length > 1 ? line('Other trains', total - revenueOf(state, [route])) : ''}
      </dl>
    </div>`;
  }

  protected override render(): unknown {
    const { routes, company } = this;
    const route = routes[this.tab];
    if (!route) return html`<p class="hint">${nameOf(company.id)} has no train.</p>`;
    const [state] = withPrinted(this.state, routes, this.box);
    const [unknown] = valuesNeeded(state, routes);
    const most = routesFreely(company) ? Infinity : mostStops(company, route.train);
    const show = (tab: number): void => {
      this.tab = tab;
      this.chosen = undefined;
    };
    const erase = (): void => {
      this.#splice(route, this.chosen ?? Math.max(0, route.stops.length - 1));
      this.chosen = undefined;
    };
    return html`<div class="tabs">
        ${keys(
          routes.map((each, tab) =>
            toggle(html`${engine(each.train)}${revenueOf(state, [each])}`, tab === this.tab, () => show(tab)),
          ),
          routesFreely(company) &&
            action('Add a route', () => emit(this, 'change', [...routes, { train: route.train, stops: [] }])),
        )}
      </div>
      <div class="card row">
        <div class="grow row rails">
          ${route.stops.length > 0 ? routeLine(route.stops, this.chosen, (at) => (this.chosen = at === this.chosen ? undefined : at)) : html`<span class="hint">Tap each stop in order.</span>`}
        </div>
        <small>${countStops(state, route.stops)}${most < Infinity ? `/${most}` : ''}</small>
        <button class="quiet square" aria-label="Erase a stop" @click=${erase}>${icon('erase')}</button>
      </div>
      ${this.#sum(state, route)} ${keys(landmarkChoices(state, company, route, (next) => this.#change(next)))}
      ${unknown ? this.#question(unknown) : this.#pad(route)}`;
  }
}
