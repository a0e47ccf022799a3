import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { catalogue, type CatalogueGame } from '../../src/games/catalogue.ts';
import { deviceNotes } from '../../src/storage/notes.ts';
import { icon } from '../ui/icons.ts';
import { Loader } from '../ui/loader.ts';
import { href } from '../ui/navigation.ts';
import { Watch } from '../ui/watch.ts';
import { accentOf, emblemOf } from './cover.ts';
import { pageStyles, tabs, trouble } from './page.ts';
import { damagedCard, playCard, playCardStyles } from './play-card.ts';
import { AppElement } from './services.ts';

@customElement('fb-home')
export class Home extends AppElement {
  static override styles = [
    pageStyles,
    playCardStyles,
    css`
      header.column {
        gap: 10px;
        padding: var(--pad) 16px 4px;
      }
      header > h1 {
        font-size: 1.75rem;
        letter-spacing: -0.01em;
      }
      .games {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
        gap: var(--gap);
      }
      .game {
        gap: var(--pad);
        height: 100%;
        padding: var(--gap);
      }
      .game .emblem {
        width: 60px;
        height: 60px;
        padding: 4px;
        border-radius: 9px;
        background: color-mix(in srgb, var(--accent) 14%, var(--card));
      }
      .game b {
        display: block;
        font: 700 1.125rem / 1.2 var(--serif);
      }
      .players {
        display: block;
        font-size: var(--tiny);
      }
      .game .icon {
        color: var(--accent);
      }
      .offer {
        border-color: var(--accent);
      }
    `,
  ];

  readonly #plays = new Loader(this, async () => {
    const [listing] = await Promise.all([this.store.plays.inProgress(), this.store.people.load()]);
    return listing;
  });

  constructor() {
    super();
    new Watch(
      this,
      () => this.store.connection.changes,
      ({ topic }) => topic === 'plays' && this.#plays.reload(),
    );
    new Watch(this, () => this.store.people.changed);
    new Watch(this, () => this.services.updates.changed);
    deviceNotes.set('open-play', undefined);
  }

  protected override render(): TemplateResult {
    return html`<header class="column">
        <img src="icon.svg" alt="" width="36" height="36" />
        <h1 tabindex="-1">Fieldbook</h1>
      </header>
      <main>
        <div class="column stack loose">
          ${trouble(this.#plays.error, () => this.#plays.reload())} ${this.#update()} ${this.#inProgress()}
          <section class="stack">
            <h2 class="label">Start a play</h2>
            <ul class="games">
              ${catalogue.map((game) => this.#game(game))}
            </ul>
          </section>
          <div class="row wrap">
            ${this.services.covers.map(({ id, shortcut }) => shortcut && html`<a class="button chip" href=${href('game', id, ...shortcut.path)}>${shortcut.label}</a>`)}
          </div>
        </div>
      </main>
      ${tabs('')}`;
  }

  /** Offered here and in Settings only, so that it never interrupts a play. */
  #update(): TemplateResult | typeof nothing {
    const { updates } = this.services;
    if (!updates.available) return nothing;
    return html`<div class="card row offer" role="status">
      <p class="grow">A new version of Fieldbook is ready.</p>
      <button class="primary" @click=${() => updates.accept()}>Update</button>
    </div>`;
  }

  #inProgress(): TemplateResult | typeof nothing {
    const { plays = [], damaged = [] } = this.#plays.value ?? {};
    const open = plays.filter((play) => !play.binned).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    if (open.length + damaged.length === 0) return nothing;
    return html`<section class="stack">
      <h2 class="label">In progress</h2>
      ${open.map((play) => playCard(play, this.coverOf(play.game), this.store.people))} ${damaged.map(damagedCard)}
    </section>`;
  }

  #game({ id, title }: CatalogueGame): TemplateResult {
    const cover = this.coverOf(id);
    return html`<li>
      <a class="card row game" style=${accentOf(cover)} href=${href('new', id)}>
        ${emblemOf(cover)}<span class="grow"
          ><b>${title}</b> <span class="hint">${cover?.tagline}</span>
          <span class="hint players">${cover?.players} players</span></span
        >${icon('next')}
      </a>
    </li>`;
  }
}
