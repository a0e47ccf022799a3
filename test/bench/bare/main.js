import { ContextProvider } from '@lit/context';
import { Dexie } from 'dexie';
import { html, LitElement } from 'lit';

const database = new Dexie('bare');
database.version(1).stores({ taps: '++' });

customElements.define(
  'one-button',
  class extends LitElement {
    provider = new ContextProvider(this, { context: 'database', initialValue: database });

    render() {
      return html`<button @click=${() => database.taps.add({})}>Tap</button>`;
    }
  },
);
