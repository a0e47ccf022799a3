import { test as base, expect } from '@playwright/test';
import { startServer } from '../support/server.ts';

/** Runs against the built app. A test also fails on an uncaught error, a policy violation or a request to another host. */
export const test = base.extend<
  { expectedErrors: RegExp | undefined },
  { server: Awaited<ReturnType<typeof startServer>> }
>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  expectedErrors: [undefined, { option: true }],
  context: async ({ context, expectedErrors }, use) => {
    const problems: string[] = [];
    context.on('weberror', (error) => problems.push(String(error.error().stack ?? error.error())));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && !['127.0.0.1', 'table.test'].includes(hostname)) problems.push(request.url());
    });
    await use(context);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

export { expect };
