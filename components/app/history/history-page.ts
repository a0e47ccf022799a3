import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Loader } from '../../ui/loader.ts';
import { Watch } from '../../ui/watch.ts';
import { pageStyles, tabHeader, tabs, trouble } from '../page.ts';
import { damagedCard, playCard, playCardStyles } from '../play-card.ts';
import { AppElement } from '../services.ts';

@customElement('fb-history-page')
export class HistoryPage extends AppElement {
  static override styles = [pageStyles, playCardStyles];

  readonly #plays = new Loader(
    this,
    async () => (await Promise.all([this.store.plays.list(), this.store.people.load()]))[0],
  );

  constructor() {
    super();
    new Watch(
      this,
      () => this.store.connection.changes,
      () => this.#plays.reload(),
    );
  }

  protected override render(): TemplateResult {
    const plays = this.#plays.value?.plays.filter((play) => play.status !== 'playing' && !play.binned);
    return html`${tabHeader('History')}
      <main>
        <div class="column stack">
          ${trouble(this.#plays.error, () => this.#plays.reload())} ${this.#plays.value?.damaged.map(damagedCard)}
          ${plays?.map((play) => playCard(play, this.coverOf(play.game), this.store.people))}
          <p class="empty" ?hidden=${plays?.length !== 0}>Finished plays are kept here.</p>
        </div>
      </main>
      ${tabs('history')}`;
  }
}
