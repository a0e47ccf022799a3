import type { Store } from '../storage/store.ts';
import { relayAddress, relayBeside } from './invitation.ts';

export const RELAY_SETTING = 'relay';

/** The relay that the player has set, if it is still one that this app may reach. */
export async function chosenRelay({ settings }: Store, app: string): Promise<string | undefined> {
  const chosen = await settings.get(RELAY_SETTING);
  return typeof chosen === 'string' ? relayAddress(chosen, app) : undefined;
}

/** The chosen relay, or else the app's own host if that has one. A static host has none. */
export async function findRelay(store: Store, app: string): Promise<string | undefined> {
  const chosen = await chosenRelay(store, app);
  if (chosen) return chosen;
  const answer = await fetch(new URL('sync', app), { cache: 'no-store', signal: AbortSignal.timeout(4000) }).catch(
    () => undefined,
  );
  return answer?.headers.has('Fieldbook-Relay') ? relayBeside(app) : undefined;
}
