import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LayoutSchema, type Layout } from '../../../src/games/cartographers/schema.ts';
import { base } from '../../ui/base.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import '../../ui/sheet.ts';
import { BARE } from './layout-editor.ts';
import { SheetElement } from './sheet-element.ts';

/** Asks what is printed on sheet H. Closing it loses nothing that was painted. Fires `close`. */
@customElement('cartographers-layout-sheet')
export class LayoutSheet extends SheetElement {
  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  async #keep(layout: Layout): Promise<void> {
    if (!(await this.notePrinted({ layout }))) return;
    this.table.remember('layout', undefined);
    emit(this, 'close');
  }

  protected override render(): TemplateResult {
    const { table } = this;
    const layout = table.recall('layout', LayoutSchema) ?? this.offered.layout ?? BARE;
    const bare = Object.values(layout).flat().length === 0;
    return html`<fb-sheet heading="Sheet H" .alert=${table.alert} @close=${() => emit(this, 'close')}>
      <p class="hint">Copy the printed mountains, ruins and wasteland. My box keeps them.</p>
      <cartographers-layout
        .layout=${layout}
        @change=${(event: ValueEvent<Layout>) => table.remember('layout', event.value)}
      ></cartographers-layout>
      <div slot="actions" class="even">
        <button
          class="primary"
          aria-disabled=${bare}
          @click=${() => (bare ? table.say('Paint the printed spaces first.', 'alert') : this.#keep(layout))}
        >
          Keep this layout
        </button>
      </div>
    </fb-sheet>`;
  }
}
