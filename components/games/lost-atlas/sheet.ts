import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { game } from '../../../src/games/lost-atlas/game.ts';
import { EntrySchema, type Entry, type Route } from '../../../src/games/lost-atlas/schema.ts';
import { companyOf, type Company } from '../../../src/games/lost-atlas/state.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { valuesOf, type Values } from '../../ui/fields.ts';
import '../../ui/sheet.ts';
import { priceChart, worthChart } from './charts.ts';
import { consequence } from './consequence.ts';
import { action, keys, type Content, type Desk, type Task } from './desk.ts';
import { forms } from './forms.ts';
import { seeding } from './map-building.ts';
import { launchMenu, mergerMenu, otherActions, shareMenu } from './menus.ts';
import { nameOf } from './names.ts';
import { keepRoutes, payButtons, routesOf, runRefusal } from './running.ts';
import { styles } from './styles.ts';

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

  #form({ type, given = {}, heading }: Extract<Task, { sheet: 'form' }>): Content {
    const { desk, draft } = this;
    const { table } = desk;
    const { state, name, box } = table;
    const { label } = forms[type];
    const fields = forms[type].fields({ state, draft, name, box });
    const entry = { type, ...valuesOf(fields, draft) } as Entry;
    const after = v.is(EntrySchema, entry) ? game.apply(state, entry) : undefined;
    return {
      heading: heading ?? label,
      alert: after ? table.refusal(entry) : 'There is nothing to choose here.',
      body: html`<fb-form
        .fields=${fields.filter(({ key }) => !(key in given))}
        .values=${draft}
        @change=${({ value }: ValueEvent<Values>) => (this.draft = value)}
      ></fb-form>`,
      actions: html`<p class="hint" role="status">${after?.ok ? consequence(entry, state, after.value, name) : ''}</p>
        ${action(label, async () => (await table.enter(entry)) && desk.open(), 'primary')}`,
    };
  }

  #routes(company: Company): Content {
    const { desk } = this;
    return {
      heading: `${nameOf(company.id)}’s routes`,
      // The builder shows a refusal itself, so that its keys stay where the thumb expects them.
      alert: '',
      body: html`<lost-atlas-routes
        .state=${desk.table.state}
        .company=${company}
        .box=${desk.table.box}
        .routes=${routesOf(desk, company)}
        .alert=${runRefusal(desk, company) ?? desk.table.alert}
        @change=${({ value }: ValueEvent<Route[]>) => keepRoutes(desk, company, value)}
      ></lost-atlas-routes>`,
      actions: keys(payButtons(desk, company, true)),
    };
  }

  #content(): Content | undefined {
    const { task, desk } = this;
    const company = 'company' in task ? companyOf(desk.table.state, task.company) : undefined;
    switch (task.sheet) {
      case 'form':
        return this.#form(task);
      case 'routes':
        return company && this.#routes(company);
      case 'shares':
        return company && shareMenu(desk, company, task.seat);
      case 'launch':
        return launchMenu(desk);
      case 'merge':
        return mergerMenu(desk, task.first);
      case 'more':
        return otherActions(desk);
      case 'chart':
        return {
          heading: 'Charts',
          body: html`<div class="stack">${worthChart(desk.table)}${priceChart(desk.table)}</div>`,
        };
      case 'seeding':
        return { heading: 'Seed the map stack', body: seeding(desk) };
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
