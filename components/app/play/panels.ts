import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../../ui/icons.ts';
import { href, navigate } from '../../ui/navigation.ts';
import '../../ui/sheet.ts';
import '../export/export-play.ts';
import type { GameExtras } from '../screens.ts';
import './details-sheet.ts';
import './entry-sheet.ts';
import './log.ts';
import type { OpenPlay } from './open-play.ts';
import type { Panel } from './play-frame.ts';
import './result.ts';

type Show = (panel: Panel | undefined) => void;

/** The frame's sheets, which a usual turn does not need. */
export function panel(name: Exclude<Panel, 'help'>, play: OpenPlay, extras: GameExtras, show: Show): TemplateResult {
  const close = (): void => show(undefined);
  switch (name) {
    case 'log':
      return html`<fb-sheet heading="Log" @close=${close}><fb-log .play=${play} .extras=${extras}></fb-log></fb-sheet>`;
    case 'correct':
      return html`<fb-entry-sheet .play=${play} .extras=${extras} .task=${CORRECT} @close=${close}></fb-entry-sheet>`;
    case 'details':
      return html`<fb-details-sheet .session=${play.session} @close=${close}></fb-details-sheet>`;
    case 'export':
      return html`<fb-sheet heading="Export" @close=${close}
        ><fb-export-play .session=${play.session}></fb-export-play
      ></fb-sheet>`;
    case 'menu':
      return html`<fb-sheet heading="This play" @close=${close}>${menu(play, show)}</fb-sheet>`;
  }
}

const CORRECT = { kind: 'correct' } as const;

function menu(play: OpenPlay, show: Show): TemplateResult {
  const playing = play.replay.status === 'playing';
  const item = (name: IconName, label: string, act: () => void): TemplateResult =>
    html`<button style="justify-content:start;gap:12px" @click=${act}>${icon(name)}${label}</button>`;
  const abandon = (): void => {
    show(undefined);
    play.add({ type: 'abandon' });
  };
  return html`<div class="stack">
    ${playing ? item('pencil', 'Correct a value', () => show('correct')) : nothing}
    ${item('history', 'Date, place and note', () => show('details'))}
    ${item('download', 'Export', () => show('export'))}
    ${item('box', 'My box', () => navigate(href('box', play.replay.game.id)))}
    ${playing ? item('flag', 'Abandon this play', abandon) : nothing}
  </div>`;
}
