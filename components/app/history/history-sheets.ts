import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Summary } from '../../../src/play/summary.ts';
import { emptyBin } from '../../../src/storage/bin.ts';
import { readPlaysById } from '../../../src/storage/read-plays.ts';
import type { Store } from '../../../src/storage/store.ts';
import { localDate } from '../../../src/storage/time.ts';
import { base } from '../../ui/base.ts';
import { menuStyles } from '../../ui/menu.ts';
import { count } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { fileItems } from '../export/files.ts';
import './result-editor.ts';

@customElement('fb-export-plays')
export class ExportPlays extends LitElement {
  static override styles = [base, menuStyles];

  @property({ attribute: false }) plays: readonly Summary[] = [];
  @property({ attribute: false }) store!: Store;

  protected override render(): TemplateResult {
    const { plays, store } = this;
    const logs = (): ReturnType<typeof readPlaysById> =>
      readPlaysById(
        store,
        plays.map(({ id }) => id),
      );
    return html`<div class="stack">
      ${fileItems({ summaries: plays, people: store.people.people, name: ['plays', localDate()], logs })}
    </div>`;
  }
}

export function historySheet(
  name: 'export' | 'log' | 'empty',
  plays: readonly Summary[],
  store: Store,
  close: () => void,
): TemplateResult {
  const these = count(plays.length, 'play');
  if (name === 'log') return html`<fb-result-editor @close=${close}></fb-result-editor>`;
  if (name === 'export')
    return html`<fb-sheet heading="Export ${these}" @close=${close}
      ><fb-export-plays .plays=${plays} .store=${store}></fb-export-plays
    ></fb-sheet>`;
  // The one step that cannot be undone, and so the one that asks.
  return html`<fb-sheet heading="Delete ${these} for good?" @close=${close}>
    <p>This cannot be undone. Only a backup or an export would bring ${plays.length === 1 ? 'it' : 'them'} back.</p>
    <div slot="actions" class="even">
      <button @click=${close}>Keep</button>
      <button
        class="danger"
        @click=${() =>
          emptyBin(
            store,
            plays.map(({ id }) => id),
          ).then(close)}
      >
        Delete
      </button>
    </div>
  </fb-sheet>`;
}
