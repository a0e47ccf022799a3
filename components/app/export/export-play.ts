import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { archiveOf } from '../../../src/exchange/archive.ts';
import { makeCsv } from '../../../src/exchange/csv-out.ts';
import { makeFieldbookFile } from '../../../src/exchange/fieldbook-file.ts';
import { fileName } from '../../../src/exchange/file-name.ts';
import { titleOf } from '../../../src/games/catalogue.ts';
import { summaryOf } from '../../../src/play/summary.ts';
import type { Session } from '../../../src/storage/session.ts';
import { base } from '../../ui/base.ts';
import { icon } from '../../ui/icons.ts';
import { shareOrDownload } from '../../ui/save-file.ts';
import { AppElement } from '../services.ts';
import { exportRaw } from './export-raw.ts';

/** The ways to take one play out. They read the session, so they hold entries that could not be saved too. */
@customElement('fb-export-play')
export class ExportPlay extends AppElement {
  static override styles = base;

  @property({ attribute: false }) session!: Session;

  #save(extension: 'csv' | 'json'): Promise<void> {
    const { id, replay } = this.session;
    const { people } = this.store.people;
    const summary = summaryOf(id, replay);
    const text =
      extension === 'csv'
        ? makeCsv([summary], people)
        : makeFieldbookFile(archiveOf([{ id, log: replay.log }], people));
    const type = extension === 'csv' ? 'text/csv' : 'application/json';
    return shareOrDownload(new File([text], fileName([titleOf(summary), summary.date], extension), { type }));
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <button @click=${() => this.#save('csv')}>${icon('download')}CSV</button>
      <button @click=${() => this.#save('json')}>${icon('download')}Fieldbook JSON</button>
      ${this.session.damaged > 0 ? html`<button @click=${() => exportRaw(this.store, this.session.id)}>Export what is stored</button>` : nothing}
    </div>`;
  }
}
