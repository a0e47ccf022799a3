import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { makeCardCode } from '../../../src/games/landmarks/card-code.ts';
import type { Card } from '../../../src/games/landmarks/card.ts';
import { base } from '../../ui/base.ts';
import { copyText } from '../../ui/copy.ts';
import { emit } from '../../ui/events.ts';
import { href } from '../../ui/navigation.ts';
import '../../ui/qr.ts';
import { Away } from './away.ts';

/** The card as a QR code, a link and a code. They are as secret as the card, so it fires `close` when the app is left. */
@customElement('landmarks-card-send')
export class CardSend extends LitElement {
  static override styles = [
    base,
    css`
      code {
        font-size: var(--small);
        text-align: center;
        user-select: all;
        -webkit-user-select: all;
      }
    `,
  ];

  @property({ attribute: false }) card!: Card;
  @state() private said = '';
  /** Text that could not be copied, shown for copying by hand. */
  @state() private uncopied: string | undefined;

  constructor() {
    super();
    new Away(this, (away) => away && emit(this, 'close'));
  }

  async #copy(what: string, text: string, { currentTarget }: Event): Promise<void> {
    const copied = await copyText(text, currentTarget as Element);
    this.uncopied = copied ? undefined : text;
    this.said = copied ? `The ${what} is copied.` : `This browser will not copy. Select the ${what} above.`;
  }

  protected override render(): TemplateResult {
    const code = makeCardCode(this.card);
    // In the fragment, which a browser sends to no server.
    const link = new URL(href('game', 'landmarks', 'card', code), location.href).href;
    return html`<div class="stack">
      <p class="hint">On the other phone, open “Pathfinder’s card” on Fieldbook’s home screen and scan this.</p>
      <fb-qr .text=${link} label="The card as a QR code"></fb-qr>
      <code>${this.uncopied ?? code}</code>
      <div class="even">
        <button @click=${(event: Event) => this.#copy('code', code, event)}>Copy code</button>
        <button @click=${(event: Event) => this.#copy('link', link, event)}>Copy link</button>
      </div>
      <p class="hint" role="status">${this.said || nothing}</p>
    </div>`;
  }
}
