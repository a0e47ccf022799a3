import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { freePort } from '../support/server.ts';

// Playwright drives only its own builds of these two, so the system's are driven over the standard protocols.

const clickAt = (x: number, y: number) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

/** Over WebDriver BiDi. */
export async function firefox(home: string) {
  const child = spawn(
    process.env.FIREFOX_PATH ?? 'firefox-esr',
    ['--headless', '--profile', home, '--remote-debugging-port', '0'],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { ...process.env, HOME: home },
    },
  );
  let endpoint: string;
  for await (const line of createInterface(child.stderr)) if ((endpoint = /ws:\S+/.exec(line)?.[0])) break;
  child.stderr.resume();
  const socket = new WebSocket(`${endpoint}/session`);
  await once(socket, 'open');
  socket.on('message', (data) => socket.emit(`answer ${JSON.parse(data).id}`, JSON.parse(data)));
  let id = 0;
  async function send(method: string, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ result, message }] = await once(socket, `answer ${id}`);
    if (!result || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  const { capabilities } = await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 390, height: 720 } });
  return {
    name: `Firefox ${capabilities.browserVersion}`,
    go: (url: string) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    run: async (code: string) =>
      JSON.parse(
        (
          await send('script.evaluate', {
            expression: `JSON.stringify(${code} ?? null)`,
            target: { context },
            awaitPromise: false,
          })
        ).result.value,
      ),
    click: (x: number, y: number) => send('input.performActions', { context, actions: clickAt(x, y) }),
    picture: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    close: () => (child.kill(), once(child, 'exit')),
  };
}

/** WebKitGTK's MiniBrowser, over WebDriver, on a virtual display. */
export async function webkit(home: string) {
  const port = await freePort();
  const child = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
    env: { ...process.env, HOME: home },
  });
  let session = '';
  async function send(path: string, body?) {
    const answer = await fetch(
      `http://127.0.0.1:${port}/session${session}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => false)); tries++)
    await sleep(300);
  const { sessionId, capabilities } = await send('', { capabilities: {} });
  session = `/${sessionId}`;
  await send('/window/rect', { width: 450, height: 780 });
  return {
    name: `WebKitGTK ${capabilities.browserVersion}`,
    go: (url: string) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    run: (code: string) => send('/execute/sync', { script: `return ${code}`, args: [] }),
    click: (x: number, y: number) => send('/actions', { actions: clickAt(x, y) }),
    picture: () => send('/screenshot'),
    close: () => (process.kill(-child.pid), once(child, 'exit')),
  };
}
