const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** 80 random bits by default. `crypto.randomUUID` is missing on plain http, and `getRandomValues` is not. */
export function randomId(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ALPHABET[byte % 32]).join('');
}
