import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'self'",
  // Drawings size themselves through style attributes. No script can come from one.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  // A relay is the one outside address, and only one that the player chose.
  "connect-src 'self' wss:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the markup, so that it holds on any static host. Left out of the dev server, which injects scripts. */
export function securityPolicy(): Plugin {
  return {
    name: 'fieldbook:security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
    ],
  };
}
