import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { installChanged } from '../../../src/storage/install.ts';
import '../../ui/choice.ts';
import type { Option } from '../../ui/choice.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { prose } from '../../ui/prose.ts';
import { Watch } from '../../ui/watch.ts';
import { pageStyles, tabHeader, tabs } from '../page.ts';
import { AppElement } from '../services.ts';
import { chooseTheme, chosenTheme, type Theme } from '../theme.ts';
import '../share/relay-form.ts';
import './backup-card.ts';
import { installCard } from './install-card.ts';

const THEMES: readonly Option<Theme>[] = [
  { value: 'system', label: 'Automatic' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

@customElement('fb-settings-page')
export class SettingsPage extends AppElement {
  static override styles = [pageStyles, prose];

  constructor() {
    super();
    new Watch(this, () => installChanged);
    new Watch(this, () => this.services.updates.changed);
  }

  #choose({ value }: ValueEvent<Theme>): void {
    chooseTheme(value);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    return html`${tabHeader('Settings')}
      <main>
        <div class="column stack loose">
          <fb-choice even label="Theme" .options=${THEMES} .value=${chosenTheme()} @change=${this.#choose}></fb-choice>
          <fb-backup-card></fb-backup-card>
          ${installCard()}
          <section class="card stack">
            <h2>Relay</h2>
            <p class="hint">
              Several phones share a play through a relay. Leave this empty to use the one at Fieldbook’s own address,
              if it has one.
            </p>
            <fb-relay-form></fb-relay-form>
          </section>
          ${this.#about()}
        </div>
      </main>
      ${tabs('settings')}`;
  }

  #about(): TemplateResult {
    const { updates } = this.services;
    const notStored = isSecureContext
      ? 'Not stored for use offline yet.'
      : 'Working offline and installing need an https address.';
    return html`<section class="card stack">
      <h2>Fieldbook ${updates.version}</h2>
      <p>${updates.offlineReady ? 'Ready to work offline.' : notStored}</p>
      ${updates.available ? html`<button class="primary" @click=${() => updates.accept()}>Update to the new version</button>` : nothing}
      <p class="hint">
        Fieldbook is unofficial, and needs the physical games. They belong to their designers and publishers.
      </p>
      <a class="button" href="notices.txt" target="_blank">Notices and licences</a>
    </section>`;
  }
}
