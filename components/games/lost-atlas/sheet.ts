import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { game } from '../../../src/games/lost-atlas/game.ts';
import { onMap } from '../../../src/games/lost-atlas/landmarks.ts';
import { EntrySchema, type Entry, type Route } from '../../../src/games/lost-atlas/schema.ts';
import { held, inTreasury } from '../../../src/games/lost-atlas/shares.ts';
import { companyOf, isFull, playerOf, uses, type Company } from '../../../src/games/lost-atlas/state.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { valuesOf, type Values } from '../../ui/fields.ts';
import { count } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { charts } from './charts.ts';
import { consequence } from './consequence.ts';
import { action, captioned, deed, opener, type Desk, type Task } from './desk.ts';
import { forms } from './forms.ts';
import { seeding } from './map-building.ts';
import { nameOf } from './names.ts';
import { keepRoutes, payButtons, routesOf, runRefusal } from './running.ts';
import { styles } from './styles.ts';
import { keys } from './turns.ts';

interface Content {
  readonly heading: string;
  readonly body: unknown;
  readonly actions?: unknown;
  readonly alert?: string;
}

/** The sheet over the play screen. A form is the one that amends such an entry, with its consequence shown ahead. */
@customElement('lost-atlas-sheet')
export class TaskSheet extends LitElement {
  static override styles = styles;

  @property({ attribute: false }) desk!: Desk;
  @property({ attribute: false }) task!: Task;
  @state() private draft: Values = {};

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('task')) this.draft = (this.task.sheet === 'form' && this.task.given) || {};
  }

  #form(type: Entry['type'], given: Values = {}): Content {
    const { desk, draft } = this;
    const { table } = desk;
    const { state, name, box } = table;
    const { label } = forms[type];
    const fields = forms[type].fields({ state, draft, name, box });
    const entry = { type, ...valuesOf(fields, draft) } as Entry;
    const after = v.is(EntrySchema, entry) ? game.apply(state, entry) : undefined;
    const save = async (): Promise<void> => {
      if (!(await table.enter(entry))) return;
      if (entry.type === 'launch' && !isFull(state)) table.remember('company', entry.company);
      desk.open();
    };
    return {
      heading: label,
      alert: table.refusal(entry),
      body: html`<fb-form
        .fields=${fields.filter(({ key }) => !(key in given))}
        .values=${draft}
        @change=${({ value }: ValueEvent<Values>) => (this.draft = value)}
      ></fb-form>`,
      actions: html`<p class="hint" role="status">${after?.ok ? consequence(entry, state, after.value, name) : ''}</p>
        ${action(label, save, 'primary')}`,
    };
  }

  #routes(company: Company): Content {
    const { desk } = this;
    return {
      heading: `${nameOf(company.id)}’s routes`,
      alert: runRefusal(desk, company),
      body: html`<lost-atlas-routes
        .state=${desk.table.state}
        .company=${company}
        .box=${desk.table.box}
        .routes=${routesOf(desk, company)}
        @change=${({ value }: ValueEvent<Route[]>) => keepRoutes(desk, company, value)}
      ></lost-atlas-routes>`,
      actions: keys(payButtons(desk, company, true)),
    };
  }

  #shares(company: Company, seat: string): Content {
    const { desk } = this;
    const { state, name } = desk.table;
    const { id, price } = company;
    const player = playerOf(state, seat);
    const holding = held(player, company);
    const sources = (
      [
        ['pool', company.pool],
        ['treasury', inTreasury(state, company)],
      ] as const
    ).filter(([, left]) => left > 0 && state.round === 'stock');
    return {
      heading: `${nameOf(id)} at ${price}`,
      body: html`<p>${name(seat)} has ${player?.cash} and holds ${count(holding, 'share')} of ${company.size}.</p>`,
      actions: [
        keys(
          Array.from({ length: holding }, (_, less) =>
            deed(desk, captioned(`Sell ${less + 1}`, `+${price * (less + 1)}`), [
              { type: 'sell', seat, company: id, shares: less + 1 },
            ]),
          ),
        ),
        keys(
          sources.map(([from, left]) =>
            deed(
              desk,
              captioned(`Buy from the ${from}`, `${left} left`),
              [{ type: 'buy', seat, company: id, from }],
              from === sources.at(-1)?.[0] ? 'primary' : '',
            ),
          ),
        ),
      ],
    };
  }

  #more(): Content {
    const { desk } = this;
    const { state } = desk.table;
    const full = isFull(state);
    const form = (type: Entry['type'], offered = true): unknown => offered && opener(desk, forms[type].label, type);
    const buttons = [
      full && action('Charts', () => desk.open({ sheet: 'chart' })),
      form('transfer', full),
      form('event', uses(state, 'events')),
      uses(state, 'metropolitan') &&
        !companyOf(state, 'metropolitan') &&
        deed(desk, 'The Metropolitan enters', [{ type: 'launch', company: 'metropolitan' }]),
      form('park', onMap(state).includes('park')),
      form('merge', !full),
      form('discard'),
      form('build', full && state.round === 'operating'),
      form('place'),
      form('printed'),
      deed(desk, full ? forms['end-early'].label : 'Go to the final sheet', [{ type: 'end-early' }], 'danger'),
    ];
    return { heading: 'Other actions', body: html`<div class="stack">${buttons.filter(Boolean)}</div>` };
  }

  #content(): Content | undefined {
    const { task, desk } = this;
    switch (task.sheet) {
      case 'form':
        return this.#form(task.type, task.given);
      case 'more':
        return this.#more();
      case 'chart':
        return { heading: 'Charts', body: charts(desk.table) };
      case 'seeding':
        return { heading: 'Seed the map stack', body: seeding(desk) };
      default: {
        const company = companyOf(desk.table.state, task.company);
        return company && (task.seat === undefined ? this.#routes(company) : this.#shares(company, task.seat));
      }
    }
  }

  protected override render(): TemplateResult | undefined {
    const content = this.#content();
    return (
      content &&
      html`<fb-sheet
        heading=${content.heading}
        .alert=${content.alert ?? this.desk.table.alert}
        @close=${() => this.desk.open()}
      >
        ${content.body}
        <div slot="actions" class="stack">${content.actions}</div>
      </fb-sheet>`
    );
  }
}
