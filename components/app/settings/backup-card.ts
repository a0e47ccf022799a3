import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { backupState, LAST_BACKUP } from '../../../src/storage/backup-state.ts';
import { persistence, type Persistence } from '../../../src/storage/persistence.ts';
import { readEverything } from '../../../src/storage/read-plays.ts';
import { localDate, now } from '../../../src/storage/time.ts';
import { base } from '../../ui/base.ts';
import { icon } from '../../ui/icons.ts';
import { Loader } from '../../ui/loader.ts';
import { href } from '../../ui/navigation.ts';
import { count, dateText, listOf } from '../../ui/phrases.ts';
import { Watch } from '../../ui/watch.ts';
import { saveArchive } from '../export/files.ts';
import { trouble } from '../page.ts';
import { AppElement } from '../services.ts';

const PERSISTENCE: Readonly<Record<Persistence, string>> = {
  granted: 'The browser has agreed to keep Fieldbook’s storage.',
  refused:
    'The browser has not agreed to keep Fieldbook’s storage, and may clear it when space runs low. Installing the app helps.',
  unavailable: 'Asking the browser to keep Fieldbook’s storage needs https.',
};

@customElement('fb-backup-card')
export class BackupCard extends AppElement {
  static override styles = base;

  @state() private made: string | undefined;

  readonly #state = new Loader(this, () => backupState(this.store));
  readonly #persistence = new Loader(this, () => persistence());

  constructor() {
    super();
    new Watch(
      this,
      () => this.store.connection.changes,
      () => this.#state.reload(),
    );
  }

  async #backUp(): Promise<void> {
    // Taken first: a play that is written while the file is being made must still count as waiting.
    const time = now();
    const archive = await readEverything(this.store);
    const names = saveArchive(archive, ['backup', localDate()]);
    this.made = `${count(archive.plays.length, 'play')} went into ${listOf(names)}. Check that ${names.length > 1 ? 'they' : 'it'} arrived, and keep a copy off this device.`;
    await this.store.settings.set(LAST_BACKUP, time);
  }

  async #ask(): Promise<void> {
    await persistence({ ask: true });
    this.#persistence.reload();
  }

  protected override render(): TemplateResult {
    const state = this.#state.value;
    const kept = this.#persistence.value;
    const last = state?.time
      ? `The last backup was on ${dateText(localDate(new Date(state.time)))}.`
      : 'There is no backup yet.';
    return html`<section class="card stack">
      <h2>Backup</h2>
      ${trouble(this.#state.error, () => this.#state.reload())}
      ${state && html`<p>${last} ${state.waiting > 0 ? html`<b>${count(state.waiting, 'play is', 'plays are')} not backed up.</b>` : nothing}</p>`}
      <div class="even">
        <button class="primary" @click=${this.#backUp}>${icon('download')}Back up</button>
        <a class="button" href=${href('import')}>${icon('upload')}Restore</a>
      </div>
      <p class="hint" role="status">
        ${this.made ?? 'One file holds every play, person and My box value. Restoring merges, and overwrites nothing newer.'}
      </p>
      ${kept && html`<p class="hint">${PERSISTENCE[kept]}</p>`}
      ${kept === 'refused' ? html`<button @click=${this.#ask}>Ask the browser again</button>` : nothing}
    </section>`;
  }
}
