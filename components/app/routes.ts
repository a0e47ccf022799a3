import { html, type TemplateResult } from 'lit';
import type { Cover } from './cover.ts';
import './home.ts';

/** The page at an address, loaded on demand; an unknown address shows the home screen. */
export async function pageAt(path: readonly string[], covers: readonly Cover[]): Promise<TemplateResult> {
  const [name, id, ...rest] = path;
  const cover = covers.find((candidate) => candidate.id === id);

  if (name === 'new' && cover) {
    await Promise.all([import('./setup/setup-page.ts'), cover.screens()]);
    return html`<fb-setup-page .cover=${cover} .rematchOf=${rest[0]}></fb-setup-page>`;
  }
  if (name === 'play' && id) {
    await import('./play/play-page.ts');
    return html`<fb-play-page .playId=${id}></fb-play-page>`;
  }
  if (name === 'game' && cover?.page) return cover.page(rest);
  if (name === 'history') {
    await import('./history/history-page.ts');
    return html`<fb-history-page></fb-history-page>`;
  }
  if (name === 'box') {
    await import('./box-page.ts');
    return html`<fb-box-page .cover=${cover}></fb-box-page>`;
  }
  if (name === 'settings') {
    await import('./settings/settings-page.ts');
    return html`<fb-settings-page></fb-settings-page>`;
  }
  return html`<fb-home></fb-home>`;
}
