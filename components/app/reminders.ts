import { html, nothing, type TemplateResult } from 'lit';
import { REMINDER_PUT_OFF, type BackupState } from '../../src/storage/backup-state.ts';
import { installing } from '../../src/storage/install.ts';
import { deviceNotes } from '../../src/storage/notes.ts';
import type { Store } from '../../src/storage/store.ts';
import { now } from '../../src/storage/time.ts';
import { href } from '../ui/navigation.ts';
import { count } from '../ui/phrases.ts';

/** At most one nudge on the home screen, which "Later" puts away. */
export function reminder(store: Store, backup: BackupState, changed: () => void): TemplateResult | typeof nothing {
  const card = (text: string, action: string, later: () => unknown): TemplateResult =>
    html`<div class="card stack">
      <p>${text}</p>
      <div class="even">
        <button @click=${() => Promise.resolve(later()).then(changed)}>Later</button
        ><a class="button" href=${href('settings')}>${action}</a>
      </div>
    </div>`;
  if (installing() === 'by-ios-steps' && !deviceNotes.get('install-advised')) {
    return card(
      'Safari can clear your plays after 7 days without a visit. An installed Fieldbook keeps them.',
      'How to install',
      () => deviceNotes.set('install-advised', true),
    );
  }
  return backup.due
    ? card(`${count(backup.waiting, 'play is', 'plays are')} only on this device.`, 'Back up', () =>
        store.settings.set(REMINDER_PUT_OFF, now()),
      )
    : nothing;
}
