import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { nextToOperate } from '../../../src/games/lost-atlas/market.ts';
import { held, worthOf } from '../../../src/games/lost-atlas/shares.ts';
import {
  companyOf,
  isFull,
  playerOf,
  type Company,
  type LostAtlas,
  type Player,
} from '../../../src/games/lost-atlas/state.ts';
import { trouble } from '../../app/page.ts';
import type { Table } from '../../app/table.ts';
import { icon } from '../../ui/icons.ts';
import { Loader } from '../../ui/loader.ts';
import { playLayout } from '../../ui/play-layout.ts';
import { companyCard, stat } from './company-card.ts';
import type { Desk, Task } from './desk.ts';
import './holdings.ts';
import { nameOf } from './names.ts';
import { engine, postcard, token } from './pictures.ts';
import { routesOf, withPrinted } from './running.ts';
import { status, supply } from './status.ts';
import { stockTrack, trackStyles } from './stock-track.ts';
import { styles } from './styles.ts';
import { turn } from './turns.ts';

/** The table as it stands, and under the thumb whatever the round allows next. */
@customElement('lost-atlas-play')
export class LostAtlasPlay extends LitElement {
  static override styles = [
    styles,
    playLayout,
    trackStyles,
    css`
      .state {
        padding-top: 0;
        outline-offset: -3px;
      }
      .status {
        top: 0;
        z-index: 1;
        margin: 0 -12px;
        padding: 2px 12px 4px;
        border-bottom: 1px solid var(--rule);
        background: var(--paper);
      }
      @container table (min-height: 22rem) {
        .status {
          position: sticky;
        }
      }
      .status .row {
        row-gap: 0;
      }
      .status h2 {
        flex-basis: 9rem;
        font-size: 1.125rem;
      }
      .status p {
        flex-wrap: nowrap;
      }
      @container table (max-width: 19rem) {
        .status p {
          flex-wrap: wrap;
        }
      }
      .status b {
        color: var(--ink);
      }
      .beside {
        display: none;
        margin-bottom: auto;
      }
      @container table (min-width: 600px) and (min-height: 30rem) and (orientation: landscape) {
        .beside {
          display: flex;
        }
        .below {
          display: none;
        }
      }
      .phase {
        padding: 2px 8px;
        border-radius: 11px;
        color: #111;
        background: var(--phase);
        font-size: var(--tiny);
        font-weight: 700;
      }
      .charter {
        padding: 6px 10px;
        border-color: var(--accent);
      }
      .charter .row > .grow {
        flex-basis: 6rem;
      }
      .stat {
        margin-inline-start: 6px;
        text-align: center;
      }
      .stat b {
        display: block;
      }
      .whole {
        white-space: nowrap;
      }
      .shares,
      .companies {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(3.2rem, 1fr));
        gap: 4px;
      }
      .shares button {
        flex-direction: column;
        gap: 1px;
        padding: 3px 0;
        font-size: var(--small);
      }
      .companies {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.5rem), 1fr));
      }
      .companies button {
        justify-content: start;
        padding: 4px 6px;
        font-size: var(--small);
        text-align: start;
      }
      .companies [aria-pressed='true'] {
        color: inherit;
        background: var(--card);
        box-shadow: inset 0 0 0 2px var(--accent);
      }
      .companies > * > .icon {
        width: 16px;
        color: var(--green);
        stroke-width: 3;
      }
    `,
  ];

  @property({ attribute: false }) table!: Table<LostAtlas>;
  @state() private task: Task | undefined;

  /** Fetched once the screen has drawn, so that a sheet opens at once. */
  readonly #extras = new Loader(this, () => import('./extras.ts'));

  /** In the light way the table keeps the order: its company is the one last tapped or launched. */
  get #company(): Company | undefined {
    const { state } = this.table;
    if (state.round !== 'operating') return undefined;
    if (isFull(state)) return nextToOperate(state);
    const chosen = companyOf(state, this.table.recall('company', v.string()));
    return chosen ?? companyOf(state, state.active) ?? state.companies[0];
  }

  #playerCard(player: Player): TemplateResult {
    const { state, name } = this.table;
    const holdings = state.companies.filter((company) => held(player, company) > 0);
    return html`<section class="card stack tight charter" aria-label="${name(player.id)}’s holdings">
      <div class="row wrap">
        <h3 class="grow clip">${name(player.id)}</h3>
        ${stat('cash', player.cash)}${stat('worth', worthOf(state, player))}
      </div>
      <ul class="row wrap" ?hidden=${holdings.length === 0}>
        ${holdings.map((company) => html`<li class="row tight">${token(company.id)}<span class="unseen">${nameOf(company.id)}</span>×${held(player, company)}</li>`)}
      </ul>
    </section>`;
  }

  #companies(chosen: Company | undefined): TemplateResult {
    const { state } = this.table;
    if (state.companies.length === 0)
      return html`<p class="card hint">
        Launch each company as it is won at auction. Then give it trains, and run them.
      </p>`;
    return html`<div class="companies" role="group" aria-label="Companies">
      ${state.companies.map(
        (company) =>
          html`<button aria-pressed=${company === chosen} @click=${() => this.table.remember('company', company.id)}>
            ${token(company.id)}
            <span class="grow"
              >${nameOf(company.id)}
              <span class="row wrap tight">${company.trains.map(engine)}${company.postcards.map(postcard)}</span></span
            >
            ${company.did.includes('run') ? html`${icon('check')}<span class="unseen">has run</span>` : ''}
          </button>`,
      )}
    </div>`;
  }

  #view(desk: Desk, company: Company | undefined): unknown {
    const { state, name, shared, box } = this.table;
    if (state.round === 'map') return this.#extras.value?.mapBuilding(desk);
    if (state.round === 'final') return this.#extras.value?.finalSheet(desk);
    const routes = company && !company.did.includes('run') ? routesOf(desk, company) : [];
    const card = company && companyCard(withPrinted(state, routes, box)[0], company, name, routes);
    if (!isFull(state)) return html`${card}${this.#companies(company)}`;
    const seats = new Set([shared?.seat, state.round === 'stock' ? state.turn : undefined]);
    return html`${[...seats].flatMap((seat) => playerOf(state, seat) ?? []).map((player) => this.#playerCard(player))}${card}
      <lost-atlas-holdings .state=${state} .name=${name}></lost-atlas-holdings>`;
  }

  protected override render(): TemplateResult {
    const { table, task } = this;
    const desk: Desk = { table, open: (next) => (this.task = next) };
    const company = this.#company;
    const begun = table.state.round !== 'map' && table.state.round !== 'final';
    // Drawn twice: under the holdings on a phone, and beside them where there is room.
    const market = begun ? [isFull(table.state) ? stockTrack(table.state) : '', supply(table.state)] : '';
    return html`<div class="state" tabindex="0" role="region" aria-label="The table">
        ${status(table.state, table.name)}${trouble(this.#extras.error, () => this.#extras.reload())}${this.#view(desk, company)}
        <div class="stack below">${market}</div>
      </div>
      <div class="actions">
        <div class="stack beside">${market}</div>
        ${turn(desk, company)}
      </div>
      ${task && this.#extras.value ? html`<lost-atlas-sheet .desk=${desk} .task=${task}></lost-atlas-sheet>` : ''}`;
  }
}
