import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base } from '../ui/base.ts';
import { emit } from '../ui/events.ts';
import { Loader } from '../ui/loader.ts';
import { prose } from '../ui/prose.ts';
import '../ui/sheet.ts';
import { trouble } from './page.ts';
import type { GameScreens } from './screens.ts';

/** A game's rules in our own words. Fires `close`. */
@customElement('fb-help-sheet')
export class HelpSheet extends LitElement {
  static override styles = [base, prose];

  @property({ attribute: false }) screens!: GameScreens;

  readonly #loaded = new Loader(this, () => this.screens.extras());

  protected override render(): TemplateResult {
    return html`<fb-sheet heading="Rules" @close=${() => emit(this, 'close')}>
      ${trouble(this.#loaded.error)}
      <div class="prose">${this.#loaded.value?.extras.help()}</div>
    </fb-sheet>`;
  }
}
