import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Kind } from '../../../src/games/landis/schema.ts';
import { hopsFrom } from '../../../src/games/landis/space-map.ts';
import type { Box } from '../../../src/storage/box.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import '../../ui/sheet.ts';
import { mapIn } from './box-values.ts';
import { letterPad, numberRow, padStyles } from './pads.ts';
import { landisStyles } from './styles.ts';

export interface Course {
  readonly to: string;
  readonly distance: number;
  readonly kind: Kind;
}

/** Asks for a section as the board prints it, offering what is known. Fires `course`, or `close`. */
@customElement('landis-section-sheet')
export class SectionSheet extends LitElement {
  static override styles = [...landisStyles, padStyles];

  @property({ attribute: false }) box!: Box;
  @property({ attribute: false }) fourthName: string | undefined;
  @property({ attribute: false }) alert: string | undefined;
  @property() from = '';
  @property({ attribute: false }) to: string | undefined;
  @state() private distance: number | undefined;
  @state() private kind: Kind | undefined;

  protected override render(): TemplateResult {
    const { from, to } = this;
    return html`<fb-sheet
      heading=${to ? `From ${from} to ${to}` : `From ${from} to which planet?`}
      .alert=${this.alert}
      @close=${() => emit(this, 'close')}
    >
      ${to ? this.#details(to) : letterPad('Planet', from, (letter) => (this.to = letter))}
    </fb-sheet>`;
  }

  #details(to: string): TemplateResult {
    const map = mapIn(this.box);
    const distance = this.distance ?? hopsFrom(map, this.from).find((hop) => hop.to === to)?.distance;
    const kind = this.kind ?? map.kinds.get(to);
    const done = (chosen: Kind): void => emit(this, 'course', { to, distance, kind: chosen });
    return html`<div class="stack loose">
      ${numberRow('Distance', 1, distance, (value) => (this.distance = value))}
      <landis-kinds
        label="Kind of planet ${to}"
        .box=${this.box}
        .fourthName=${this.fourthName}
        .value=${kind}
        @pick=${({ value }: ValueEvent<Kind>) => (distance ? done(value) : (this.kind = value))}
      ></landis-kinds>
      <p class="hint">As the board shows them. They are kept in My box, so this is asked once.</p>
      ${distance && kind ? html`<button class="primary" @click=${() => done(kind)}>Done</button>` : nothing}
    </div>`;
  }
}
