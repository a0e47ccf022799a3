import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { chosenRelay, RELAY_SETTING } from '../../../src/sync/find-relay.ts';
import { relayAddress } from '../../../src/sync/invitation.ts';
import { base } from '../../ui/base.ts';
import { emit } from '../../ui/events.ts';
import { Loader } from '../../ui/loader.ts';
import { AppElement } from '../services.ts';
import { appAddress, BAD_RELAY } from './words.ts';

/** Sets the relay that this device shares its plays through. Fires `change` once it is saved. */
@customElement('fb-relay-form')
export class RelayForm extends AppElement {
  static override styles = base;

  @property() action = 'Save';
  @state() private said: { text: string; alert: boolean } | undefined;

  readonly #chosen = new Loader(this, () => chosenRelay(this.store, appAddress()));

  async #save(event: Event): Promise<void> {
    event.preventDefault();
    const written = this.renderRoot.querySelector('input')?.value.trim() ?? '';
    const relay = relayAddress(written, appAddress());
    if (written !== '' && !relay) {
      this.said = { text: BAD_RELAY, alert: true };
      return;
    }
    await this.store.settings.set(RELAY_SETTING, relay);
    this.said = { text: relay ? `Plays will be shared through ${relay}.` : 'No relay is set.', alert: false };
    emit(this, 'change', relay);
  }

  protected override render(): TemplateResult {
    return html`<form class="stack" @submit=${this.#save}>
      <div class="row">
        <input
          aria-label="Relay address"
          placeholder="wss://…/sync"
          inputmode="url"
          autocapitalize="none"
          autocomplete="off"
          spellcheck="false"
          .value=${this.#chosen.value ?? ''}
        />
        <button style="flex:none">${this.action}</button>
      </div>
      ${this.said ? html`<p class=${this.said.alert ? 'alert' : 'hint'} role="status">${this.said.text}</p>` : nothing}
    </form>`;
  }
}
