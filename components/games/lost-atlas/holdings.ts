import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { nextToOperate, operatingOrder } from '../../../src/games/lost-atlas/market.ts';
import { held, inTreasury, worthOf } from '../../../src/games/lost-atlas/shares.ts';
import { isFull, type Company, type State } from '../../../src/games/lost-atlas/state.ts';
import type { Namer } from '../../app/screens.ts';
import { nameOf } from './names.ts';
import { engine, postcard, token } from './pictures.ts';
import { signs } from './short-names.ts';
import { styles } from './styles.ts';

/** Every player's and company's holdings, in operating order. */
@customElement('lost-atlas-holdings')
export class Holdings extends LitElement {
  static override styles = [
    styles,
    css`
      .card {
        position: relative;
        padding: 2px 6px;
        overflow-x: auto;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        font-size: var(--small);
      }
      th,
      td {
        padding: 3px;
        text-align: center;
        white-space: nowrap;
      }
      tr + tr,
      tbody,
      tfoot {
        border-top: 1px solid var(--rule);
      }
      thead th {
        max-width: 5.5rem;
        color: var(--soft-ink);
        font-size: var(--tiny);
      }
      tr > :first-child {
        position: sticky;
        left: -6px;
        background: var(--card);
        text-align: start;
      }
      tr > :nth-child(2n + 3) {
        background: var(--grid);
      }
      td .row {
        gap: 2px;
      }
      .president {
        padding: 1px 6px;
        border: 1.5px solid var(--accent);
        border-radius: 6px;
        color: var(--accent);
      }
      .now > * {
        background: color-mix(in srgb, var(--accent) 12%, var(--card)) !important;
      }
      :host {
        container-type: inline-size;
      }
      @container (min-width: 34rem) {
        .full-name {
          position: static;
          width: auto;
          height: auto;
          clip-path: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) state!: State;
  @property({ attribute: false }) name!: Namer;

  #row(company: Company, now: Company | undefined): TemplateResult {
    const { state } = this;
    const shares = state.players.map((player) => {
      const many = held(player, company) || '';
      return html`<td>
        ${company.president === player.id ? html`<b class="president">${many}</b><span class="unseen">, president</span>` : many}
      </td>`;
    });
    return html`<tr class=${company === now ? 'now' : ''}>
      <th scope="row">
        <span class="row tight">${token(company.id)}<span class="unseen full-name">${nameOf(company.id)}</span></span>
      </th>
      <td><b>${company.price}</b></td>
      ${shares}
      ${
        isFull(state)
          ? html`<td>${inTreasury(state, company) || ''}</td>
              <td>${company.pool || ''}</td>
              <td>${company.cash}</td>`
          : ''
      }
      <td><span class="row">${company.trains.map(engine)}${company.postcards.map(postcard)}</span></td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const { state, name } = this;
    const order = operatingOrder(state);
    const now = state.round === 'operating' && !state.ending ? nextToOperate(state) : undefined;
    const sign = signs(state, name);
    const heads = [
      'Price',
      ...state.players.map(
        ({ id }) => html`<span aria-hidden="true">${sign(id)}</span><span class="unseen">${name(id)}</span>`,
      ),
      ...(isFull(state) ? ['Unsold', 'Pool', 'Treasury'] : []),
      'Trains',
    ];
    const total = (label: string, values: number[]): TemplateResult =>
      html`<tr>
        <th scope="row"><small>${label}</small></th>
        <td></td>
        ${values.map((value) => html`<td><b>${value}</b></td>`)}
      </tr>`;
    return html`
      <div class="card" data-pans tabindex="0" role="region" aria-label="Holdings">
        <table>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">Company</span></th>
              ${heads.map((head) => html`<th scope="col" class="clip">${head}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${total(
              'Cash',
              state.players.map(({ cash }) => cash),
            )}
            ${total(
              'Worth',
              state.players.map((player) => worthOf(state, player)),
            )}
            ${order.map((company) => this.#row(company, now))}
          </tbody>
        </table>
      </div>
    `;
  }
}
