import { expect, it } from 'vitest';
import { Cipher } from '../../../src/sync/cipher.ts';
import { makeInvitationLink, newInvitation, parseInvitationLink, relayAddress } from '../../../src/sync/invitation.ts';

const APP = 'https://host.example/book/';

it.each(['wss://host.example/book/sync', 'wss://relay.example/sync'])(
  'carries the key in the fragment alone, with %s',
  (relay) => {
    const invitation = newInvitation(relay);
    const link = makeInvitationLink(invitation, APP);
    expect(link.split('#')[0]).toBe(APP);
    expect(parseInvitationLink(`Join us: ${link} now`, 'https://elsewhere.example/').value).toEqual(invitation);
  },
);

it.each([
  ['hello', 'not-an-invitation'],
  [`${APP}#/join/abc`, 'cut-off'],
  [`${APP}#/join/${'a'.repeat(32)}/wss%3A%2`, 'cut-off'],
  [`${APP}#/join/${'a'.repeat(32)}/ws%3A%2F%2Frelay.example`, 'bad-relay'],
])('refuses %s', (link, code) => expect(parseInvitationLink(link, APP).refusal.code).toBe(code));

it.each([
  ['relay.example', 'wss://relay.example/sync'],
  [' https://relay.example/tables ', 'wss://relay.example/tables'],
  ['javascript://x', undefined],
  ['wss://name:word@relay.example', undefined],
])('reads the relay %j', (written, address) => expect(relayAddress(written, APP)).toBe(address));

it('seals the same record differently each time, at a padded length', () => {
  const cipher = new Cipher('key');
  const [one, other] = [cipher.seal('a', 'trap'), cipher.seal('a', 'trap')];
  expect([one.join() === other.join(), cipher.seal('a', 'treasure').length]).toEqual([false, one.length]);
  expect([cipher.open('a', one), cipher.open('b', one), new Cipher('kez').open('a', one)]).toEqual([
    'trap',
    undefined,
    undefined,
  ]);
});
