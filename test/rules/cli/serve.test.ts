import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, expect, it } from 'vitest';
import { startServer } from '../../support/server.ts';

const server = await startServer();
afterAll(server.stop);

/** Not `fetch`, which would tidy the path before sending it. */
const ask = (path: string, options = {}) =>
  new Promise((resolve, reject) =>
    request({ host: '127.0.0.1', port: server.port, path, ...options }, (response) => resolve(response.resume()))
      .on('error', reject)
      .end(),
  );

const script = `/assets/${readdirSync('dist/assets').find((name) => name.endsWith('.js'))}`;

it('listens on loopback', () => expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/));

it.each([
  ['/', /^text\/html/, 'no-cache'],
  ['/sw.js', /^text\/javascript/, 'no-cache'],
  ['/manifest.webmanifest', /^application\/manifest\+json/, 'no-cache'],
  ['/icon.svg', /^image\/svg\+xml/, 'no-cache'],
  [script, /^text\/javascript/, 'public, max-age=31536000, immutable'],
])('serves %s with its type, caching and security headers', async (path, type, caching) => {
  expect((await ask(path)).headers).toMatchObject({
    'content-type': expect.stringMatching(type),
    'cache-control': caching,
    'x-content-type-options': 'nosniff',
    'content-security-policy': "frame-ancestors 'none'",
    'referrer-policy': 'no-referrer',
  });
});

it.each([
  '/../package.json',
  '/%2e%2e/package.json',
  '/assets/..%2f..%2fpackage.json',
  '/..%5cpackage.json',
  '//etc/passwd',
  '/%00',
  '/%',
  '/assets/',
  '/assets/gone.js',
])('has nothing at %s', async (path) => expect((await ask(path)).statusCode).toBe(404));

it('takes no writes, outlasts a bad range, and answers 304 for what is unchanged', async () => {
  expect((await ask('/', { method: 'PUT' })).statusCode).toBe(405);
  const { statusCode, headers } = await ask('/', { headers: { range: 'bytes=9-1' } });
  expect([statusCode, (await ask('/', { headers: { 'if-none-match': headers.etag } })).statusCode]).toEqual([200, 304]);
});
