import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { titleOf } from '../../../src/games/catalogue.ts';
import type { Stranger } from '../../../src/storage/import/match-people.ts';
import type { ImportPlan, PlayWrite } from '../../../src/storage/import/plan.ts';
import { base } from '../../ui/base.ts';
import { emit, typed, type ValueEvent } from '../../ui/events.ts';
import { count, dateText } from '../../ui/phrases.ts';
import '../../ui/toggle.ts';
import { AppElement } from '../services.ts';

const [MOST_LISTED, PEOPLE_A_PAGE] = [20, 25];

/** What an import would do. Fires `match` with the strangers as the player has matched them, and `take` with a boolean. */
@customElement('fb-import-preview')
export class ImportPreview extends AppElement {
  static override styles = [
    base,
    css`
      .totals {
        grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
        gap: 6px;
      }
      .totals p {
        padding: var(--gap) 2px;
        text-align: center;
      }
      .totals .figure {
        display: block;
        font-size: 1.625rem;
      }
      .totals .hint {
        font-size: var(--tiny);
      }
      .totals p:first-child .figure {
        color: var(--accent);
      }
      li {
        font-size: var(--small);
      }
      li .hint {
        display: block;
      }
      label {
        display: grid;
        grid-template-columns: 1fr 1.2fr;
        align-items: center;
        gap: var(--gap);
        font-weight: 600;
      }
      select {
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) plan!: ImportPlan;
  @property({ type: Boolean }) takeChanges = true;
  @state() private peopleShown = PEOPLE_A_PAGE;

  protected override render(): TemplateResult {
    const { writes, known, unreadable, warnings, box } = this.plan;
    const changed = writes.filter((write) => !write.isNew);
    const total = (value: number, label: string): TemplateResult =>
      html`<p class="card"><span class="figure">${value}</span> <span class="hint">${label}</span></p>`;
    return html`<div class="stack loose">
      <div class="even totals" role="status">
        ${total(writes.length - changed.length, 'new')} ${total(changed.length, 'changed')} ${total(known, 'known')}
        ${total(unreadable.length, 'unreadable')}
      </div>
      ${box.length > 0 ? html`<p>${count(box.length, 'newer value')} for My box.</p>` : nothing}
      ${section('Left out', unreadable, ({ where, reason }) => html`<b>${where}.</b> ${reason}`)}
      ${section('Worth a look', warnings, (warning) => warning)} ${section('Changed', changed, describeChange)}
      ${
        changed.some((write) => write.differences)
          ? html`<fb-toggle
              label="Take the file’s version of these results"
              .value=${this.takeChanges}
              @change=${(event: ValueEvent<boolean>) => emit(this, 'take', event.value)}
            ></fb-toggle>`
          : nothing
      }
      ${this.#people()}
    </div>`;
  }

  #people(): TemplateResult | typeof nothing {
    const { strangers } = this.plan;
    if (strangers.length === 0) return nothing;
    const here = this.store.people.living();
    if (here.length === 0) return html`<p>${count(strangers.length, 'person', 'people')} will be added.</p>`;
    const match = (stranger: Stranger, id: string): void =>
      emit(
        this,
        'match',
        strangers.map((other) => (other === stranger ? { ...other, match: id || undefined } : other)),
      );
    const row = (stranger: Stranger): TemplateResult =>
      html`<label>
        <bdi>${stranger.person.name || 'No name'}</bdi>
        <select aria-label="Who is ${stranger.person.name}?" @change=${(event: Event) => match(stranger, typed(event))}>
          <option value="" .selected=${!stranger.match}>Someone new</option>
          ${here.map(({ id, name }) => html`<option value=${id} .selected=${id === stranger.match}>${name}</option>`)}
        </select>
      </label>`;
    const more = strangers.slice(this.peopleShown);
    return html`<section class="stack">
      <h2 class="label">Who is who</h2>
      ${strangers.slice(0, this.peopleShown).map(row)}
      ${more.length > 0 ? html`<button @click=${() => (this.peopleShown += 4 * PEOPLE_A_PAGE)}>Show more (${more.length}, of whom ${more.filter((other) => other.match).length} match)</button>` : nothing}
    </section>`;
  }
}

function describeChange({ summary, differences, entries }: PlayWrite): TemplateResult {
  const lines = differences ?? [`${count(entries.length, 'entry', 'entries')} to merge in`];
  return html`<b>${titleOf(summary)}, ${dateText(summary.date)}</b>
    ${lines.map((line) => html`<span class="hint">${line}</span>`)}`;
}

function section<Item>(
  title: string,
  items: readonly Item[],
  describe: (item: Item) => unknown,
): TemplateResult | typeof nothing {
  if (items.length === 0) return nothing;
  return html`<section class="stack">
    <h2 class="label">${title}</h2>
    <ul class="card stack">
      ${items.slice(0, MOST_LISTED).map((item) => html`<li>${describe(item)}</li>`)}
      ${items.length > MOST_LISTED ? html`<li class="hint">And ${items.length - MOST_LISTED} more.</li>` : nothing}
    </ul>
  </section>`;
}
