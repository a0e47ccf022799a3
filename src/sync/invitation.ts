import { accept, refuse, type Checked, type Codes, type NoFigures } from '../play/checked.ts';
import { randomId } from '../storage/ids.ts';

/** All that a phone needs to join a table. */
export interface Invitation {
  /** 160 random bits. It travels only in a link's fragment, which no server is sent. */
  readonly key: string;
  /** A `ws:` or `wss:` address. */
  readonly relay: string;
}

export type InvitationRefusal = Codes<{
  'not-an-invitation': NoFigures;
  'cut-off': NoFigures;
  'bad-relay': { relay: string };
}>;

const KEY_LENGTH = 32;

export function newInvitation(relay: string): Invitation {
  return { key: randomId(KEY_LENGTH), relay };
}

/** Where `fieldbook serve` has its relay, beside the app at this address. */
export function relayBeside(app: string): string {
  return new URL('sync', app).href.replace(/^http/, 'ws');
}

/**
 * A relay's address as a player may type it, made whole; undefined if the app could not connect to it.
 * The page's policy allows a plain `ws:` socket to its own host only.
 */
export function relayAddress(written: string, app: string): string | undefined {
  try {
    const text = written.trim();
    const url = new URL(text.includes('://') ? text.replace(/^http/i, 'ws') : `wss://${text}`);
    if (url.pathname === '/') url.pathname = '/sync';
    const allowed = url.protocol === 'wss:' || url.origin === new URL(relayBeside(app)).origin;
    return allowed && !/\s/.test(text) && !url.username && !url.password && !url.hash ? url.href : undefined;
  } catch {
    return undefined;
  }
}

export function makeInvitationLink({ key, relay }: Invitation, app: string): string {
  return new URL(`#/join/${key}${relay === relayBeside(app) ? '' : `/${encodeURIComponent(relay)}`}`, app).href;
}

export function parseInvitationLink(text: string, app: string): Checked<Invitation, InvitationRefusal> {
  const [, page, key, named] = /(https?:\/\/[^\s#]{1,2000})?#\/join\/(\w*)(?:\/(\S+))?/.exec(text.slice(0, 5000)) ?? [];
  if (key === undefined) return refuse('not-an-invitation');
  if (key.length !== KEY_LENGTH) return refuse('cut-off');
  try {
    const written = named ? decodeURIComponent(named) : relayBeside(page ?? app);
    const relay = relayAddress(written, app);
    return relay ? accept({ key, relay }) : refuse('bad-relay', { relay: written.slice(0, 200) });
  } catch {
    return refuse('cut-off');
  }
}
