// Draws the README's pictures from the built app and its sample plays.
import { chromium } from '@playwright/test';
import { catalogue } from '../../src/games/catalogue.ts';
import { launchOptions } from '../support/browser.ts';
import { lastLine } from '../support/screen.ts';
import { startServer } from '../support/server.ts';

const [server, browser] = [await startServer(), await chromium.launch(launchOptions())];
const shots = [];
for (const [index, { id }] of catalogue.entries()) {
  const phone = await browser.newPage({
    viewport: { width: 360, height: 700 },
    isMobile: true,
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
    colorScheme: index % 2 ? 'dark' : 'light',
  });
  await phone.goto(`${server.url}#/sample/${id}`);
  await lastLine(phone).waitFor();
  await phone.waitForTimeout(1000);
  shots.push((await phone.screenshot()).toString('base64'));
}
const sheet = await browser.newPage({ viewport: { width: 1920, height: 720 } });
const frame = 'width:360px;border:5px solid #2a2419;border-radius:24px';
await sheet.setContent(
  `<body style="margin:5px;display:flex;justify-content:space-between;align-items:start">${shots.map((png) => `<img style="${frame}" src="data:image/png;base64,${png}">`).join('')}`,
);
await sheet.screenshot({ path: 'docs/pictures/games.png', omitBackground: true });
await Promise.all([browser.close(), server.stop()]);
