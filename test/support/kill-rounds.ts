import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { storedEntries } from './database.ts';
import { launchKillable } from './killable.ts';
import { button, startLandmarks } from './screen.ts';

/** Runs in the page: taps on and on, and reports how many taps it had made whenever the header reads Saved. */
async function tapForEver([enter, undo, header]) {
  let taps = 0;
  new MutationObserver(() => header.textContent === 'Saved' && console.log(`saved ${taps}`)).observe(header, {
    subtree: true,
    characterData: true,
    childList: true,
  });
  for (;;) {
    (undo.ariaDisabled === 'true' ? enter : undo).click();
    taps++;
    // In bursts of three, or a slow disk would never get to say Saved.
    do await new Promise((resolve) => setTimeout(resolve, (taps * 7) % 20));
    while (taps % 3 === 0 && header.textContent !== 'Saved');
  }
}

/** Kills the browser in mid-entry, again and again on one profile. Throws if an entry that was shown as saved is gone. */
export async function killRounds(url: string, rounds: number, seed = 1) {
  const profile = mkdtempSync(join(tmpdir(), 'fieldbook-profile-'));
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 600 })), { seed, numRuns: rounds });
  let [address, owed, shown] = ['', 0, 0];
  try {
    for (let round = 0; round <= rounds; round++) {
      const { page, kill } = await launchKillable(profile);
      let saved = 0;
      try {
        if (round === 0) await startLandmarks(page, ['Ana', 'Ben'], url);
        else await page.goto(address);
        address = page.url();
        const controls = [button(page, 'Nothing'), button(page, 'Undo'), page.getByText('Saved', { exact: true })];
        const handles = await Promise.all(controls.map((control) => control.elementHandle()));
        const log = await storedEntries(page);
        assert.ok(
          log.length >= owed,
          `Round ${round}: ${owed} entries were shown as saved, and ${log.length} are stored.`,
        );
        assert.deepEqual(
          log.map(({ clock }) => clock),
          log.map((_, index) => index + 1),
          'The log has a hole.',
        );
        if (round === rounds) break;
        page.on('console', (message) => (saved = Number(/^saved (\d+)/.exec(message.text())?.[1] ?? saved)));
        page.evaluate(tapForEver, handles).catch(() => undefined);
        await page.waitForEvent('console');
        await sleep(delays[round]);
        owed = log.length;
      } finally {
        await kill();
      }
      owed += saved;
      shown += saved;
    }
  } finally {
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  return shown;
}
