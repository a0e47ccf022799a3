import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Coded } from '../../../src/play/checked.ts';
import { RESULT_ONLY } from '../../../src/play/result-only.ts';
import { StoredBox } from '../../../src/storage/box.ts';
import { Session } from '../../../src/storage/session.ts';
import { Loader } from '../../ui/loader.ts';
import { pageHeader, pageStyles, trouble } from '../page.ts';
import { AppElement } from '../services.ts';
import { OpenPlay } from './open-play.ts';
import './play-frame.ts';

/** Opens a stored play and shows it in the frame, or says why it cannot be opened. */
@customElement('fb-play-page')
export class PlayPage extends AppElement {
  static override styles = pageStyles;

  @property({ attribute: false }) playId = '';

  #session: Session | undefined;
  readonly #page = new Loader(this, () => this.#open());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session?.close();
  }

  async #open(): Promise<TemplateResult> {
    const [opened] = await Promise.all([Session.open(this.store, this.playId), this.store.people.load()]);
    if (!opened.ok) return this.#unopened(opened.refusal);
    const session = opened.value;
    this.#session?.close();
    this.#session = session;
    if (!this.isConnected) session.close();

    const game = session.replay.game.id;
    if (game === RESULT_ONLY) {
      await import('../history/bare-result.ts');
      return html`<fb-bare-result .session=${session}></fb-bare-result>`;
    }
    const cover = this.coverOf(game);
    if (!cover) return this.#unopened({ code: 'unknown-game', game } as Coded);
    const [{ screens }, box] = await Promise.all([cover.screens(), StoredBox.open(this.store.connection, game)]);
    return html`<fb-play-frame .play=${new OpenPlay(this.store, session, screens, box)}></fb-play-frame>`;
  }

  async #unopened(refusal: Coded): Promise<TemplateResult> {
    await import('./unopened-play.ts');
    return html`<fb-unopened-play .playId=${this.playId} .refusal=${refusal}></fb-unopened-play>`;
  }

  protected override render(): unknown {
    if (this.#page.error === undefined) return this.#page.value;
    return html`${pageHeader('Play')}
      <main><div class="column">${trouble(this.#page.error, () => this.#page.reload())}</div></main>`;
  }
}
