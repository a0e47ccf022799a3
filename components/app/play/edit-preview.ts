import { html, nothing, type TemplateResult } from 'lit';
import type { Preview } from '../../../src/play/preview.ts';
import { count } from '../../ui/phrases.ts';
import { stepSentence } from '../core-words.ts';
import type { OpenPlay } from './open-play.ts';

const MOST_LISTED = 5;

/** What an edit would do to the rest of the play, shown before it is made. */
export function editPreview(play: OpenPlay, { after, setAside }: Preview): TemplateResult {
  const { screens, name, replay } = play;
  const ending = after.status === 'finished' ? screens.words.ending(after.state, name).title : undefined;
  const reopens = replay.status === 'finished' && after.status !== 'finished';
  const outcome = reopens ? 'The play would go on.' : ending && `The play would stand as over: ${ending}`;
  return html`<div class="card stack" role="status">
    ${
      setAside.length === 0
        ? html`<p class="hint">Nothing else would be set aside.</p>`
        : html`<p class="alert">${count(setAside.length, 'later entry', 'later entries')} would be set aside:</p>
            <ul class="stack">
              ${setAside.slice(0, MOST_LISTED).map((step) => html`<li>${stepSentence(step, screens.words, name)} <span class="hint">${play.explain(step.refusal)}</span></li>`)}
              ${setAside.length > MOST_LISTED ? html`<li class="hint">And ${setAside.length - MOST_LISTED} more.</li>` : nothing}
            </ul>`
    }
    ${outcome ? html`<p class="hint">${outcome}</p>` : nothing}
  </div>`;
}

/** A button's words, with the cost in them: on a small screen the preview may be out of sight. */
export function withCost(action: string, preview: Preview | undefined): string {
  return preview?.setAside.length ? `${action} and set ${preview.setAside.length} aside` : action;
}
