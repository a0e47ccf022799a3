import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { onMap } from '../../../src/games/lost-atlas/landmarks.ts';
import { countStops, isCity, revenueOf, valuesNeeded } from '../../../src/games/lost-atlas/revenue.ts';
import { mostStops, routesFreely } from '../../../src/games/lost-atlas/routes.ts';
import type { City, Route, Site, Stop } from '../../../src/games/lost-atlas/schema.ts';
import type { Company, State } from '../../../src/games/lost-atlas/state.ts';
import type { Box } from '../../../src/storage/box.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import '../../ui/keypad.ts';
import { action, keys, toggle } from './desk.ts';
import { landmarkChoices, withStops } from './landmark-choices.ts';
import { nameOf, printedQuestion } from './names.ts';
import { engine, landmarkIcon } from './pictures.ts';
import { routeLine } from './route-line.ts';
import { routeStyles } from './route-styles.ts';
import { routeSum } from './route-sum.ts';
import { withPrinted } from './running.ts';
import { styles } from './styles.ts';

/** What cities and capitals pay; any other value is typed. */
const VALUES = [20, 30, 40, 50, 60, 70];

/** Builds a company's routes stop by stop, and shows their sum. Fires `change` with the routes. */
@customElement('lost-atlas-routes')
export class RouteBuilder extends LitElement {
  static override styles = [styles, routeStyles];

  @property({ attribute: false }) state!: State;
  @property({ attribute: false }) company!: Company;
  @property({ attribute: false }) box!: Box;
  @property({ attribute: false }) routes: readonly Route[] = [];
  @property({ attribute: false }) alert: string | undefined;
  @state() private tab = 0;
  /** The stop that the next tap replaces, or goes before; otherwise it adds one. */
  @state() private chosen: number | undefined;
  @state() private inserting = false;
  @state() private typing = false;

  protected override willUpdate(): void {
    if (this.tab > 0 && this.tab >= this.routes.length) this.#show(0);
  }

  #show(tab: number, chosen?: number): void {
    Object.assign(this, { tab, chosen, inserting: false, typing: false });
  }

  #change(route: Route): void {
    emit(
      this,
      'change',
      this.routes.map((old, index) => (index === this.tab ? route : old)),
    );
  }

  #splice(route: Route, at: number, out: number, ...stop: Stop[]): void {
    this.#change(withStops(route, [...route.stops.slice(0, at), ...stop, ...route.stops.slice(at + out)]));
  }

  #most({ train }: Route): number {
    return routesFreely(this.company) ? Infinity : mostStops(this.company, train);
  }

  #put(state: State, route: Route, stop: Stop): void {
    const { chosen, inserting } = this;
    const next = this.routes[this.tab + 1];
    const full = countStops(state, route.stops) >= this.#most(route);
    if (chosen === undefined && full && isCity(stop) && next?.stops.length === 0) {
      // A city that this train has no room for begins the next train's route.
      this.#show(this.tab + 1);
      return this.#splice(next, 0, 0, stop);
    }
    const at = chosen ?? route.stops.length;
    const old = inserting ? undefined : route.stops[at];
    // An upgraded city keeps its markers.
    this.#splice(route, at, old ? 1 : 0, isCity(old) && isCity(stop) ? { ...old, value: stop.value } : stop);
    this.#show(this.tab);
  }

  #question(key: string): TemplateResult {
    const keep = (value: number): void => {
      if (value >= 0) this.box.set(key, value);
      this.requestUpdate();
    };
    const answers = key.startsWith('stop')
      ? ['No', 'Yes'].map((label, value) => action(label, () => keep(value)))
      : key.startsWith('waterfall') && [120, 180, 240].map((value) => action(value, () => keep(value)));
    return html`<p role="status">
        <b>${printedQuestion(key)}</b> <small>Read it off the tile. My box will remember.</small>
      </p>
      ${answers ? keys(answers) : html`<fb-keypad label="Revenue" @enter=${({ value }: ValueEvent<number>) => keep(value)}></fb-keypad>`}`;
  }

  /** What can be said of the chosen city, or else of the last. */
  #markers(route: Route): unknown[] {
    const at = this.chosen ?? route.stops.length - 1;
    const city = route.stops[at];
    if (!isCity(city)) return [];
    const mark = (label: string, on: unknown, change: Partial<City>): TemplateResult =>
      toggle(label, on, () => this.#splice(route, at, 1, { ...city, ...change }));
    // The two special homes matter only to a Park.
    const site = (label: string, kind: Site, home?: string): unknown =>
      (!home || city.at === kind || (city.park && this.state.setup.minors.some((id) => id === home))) &&
      mark(label, city.at === kind, { at: city.at === kind ? 'city' : kind });
    return [
      onMap(this.state).includes('park') && mark('Park +10', city.park, { park: !city.park || undefined }),
      this.company.abilities.includes('suburban') &&
        mark('Suburb +10', city.suburb, { suburb: !city.suburb || undefined }),
      site(nameOf('distant'), 'distant'),
      site('Isolated', 'isolated', 'eastern-mining'),
      site('Port 1', 'port-1', 'northern-port'),
      site('Port 2', 'port-2', 'northern-port'),
    ];
  }

  #pad(state: State, route: Route): TemplateResult {
    const city = (value: number): void => this.#put(state, route, { at: 'city', value });
    if (this.typing)
      return html`<fb-keypad
          label="Stop value"
          @enter=${({ value }: ValueEvent<number>) => city(Math.abs(value))}
        ></fb-keypad
        >${action('Cancel', () => (this.typing = false))}`;
    const landmarks = onMap(state).filter((at) => at !== 'park');
    return html`<div class="marks">
        ${keys(
          this.chosen !== undefined &&
            toggle('Insert before', this.inserting, () => (this.inserting = !this.inserting)),
          this.#markers(route),
          landmarkChoices(state, this.company, route, (next) => this.#change(next)),
        )}
      </div>
      <div class="keys sights" ?hidden=${landmarks.length === 0}>
        ${landmarks.map((at) => action(html`${landmarkIcon(at)}${nameOf(at)}`, () => this.#put(state, route, { at })))}
      </div>
      <div class="keys values">
        ${VALUES.map((value) => action(value, () => city(value)))}
        <button aria-label="Other value" @click=${() => (this.typing = true)}>…</button>
      </div>`;
  }

  protected override render(): unknown {
    const { routes, company, chosen } = this;
    const route = routes[this.tab];
    if (!route) return html`<p class="hint">${nameOf(company.id)} has no train.</p>`;
    const [state] = withPrinted(this.state, routes, this.box);
    const [unknown] = valuesNeeded(state, routes);
    const most = this.#most(route);
    const erase = (): void => {
      this.#splice(route, chosen ?? Math.max(0, route.stops.length - 1), 1);
      this.#show(this.tab);
    };
    const add = (): void => {
      emit(this, 'change', [...routes, { train: route.train, stops: [] }]);
      this.#show(routes.length);
    };
    return html`<div class="keys trains" role="group" aria-label="Trains">
        ${routes.map((each, tab) => toggle(html`${engine(each.train)}${revenueOf(state, [each])}`, tab === this.tab, () => this.#show(tab), 'tab'))}
        ${routesFreely(company) ? action('Add a route', add) : ''}
      </div>
      <div class="card row">
        <div class="grow row rails">
          ${route.stops.length > 0 ? routeLine(route.stops, chosen, (at) => this.#show(this.tab, at === chosen ? undefined : at)) : html`<span class="hint">Tap each stop’s value, in order.</span>`}
        </div>
        <span class="stat"
          ><b class="whole">${countStops(state, route.stops)}${most < Infinity ? `/${most}` : ''}</b
          ><small>stops</small></span
        >
        <button class="quiet square" aria-label="Erase a stop" @click=${erase}>${icon('erase')}</button>
      </div>
      <div
        class="card sum"
        tabindex="0"
        role="group"
        aria-label="Sum"
        ?hidden=${this.typing || unknown?.startsWith('cave')}
      >
        ${this.alert ? html`<p class="alert" role="alert">${this.alert}</p>` : ''}
        ${routeSum(state, company, routes, route)}
      </div>
      ${unknown ? this.#question(unknown) : this.#pad(state, route)}`;
  }
}
