// Draws the PNG icons from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';

const rounded = readFileSync('public/icon.svg', 'utf8');
// The system cuts these to its own shape, so the ground runs to the edges and the mark keeps to the safe zone.
const square = (scale: number) =>
  rounded
    .replace(' rx="14"', '')
    .replace('id="mark"', `transform="translate(32 32) scale(${scale}) translate(-32 -33)"`);

const browser = await chromium.launch(launchOptions());
for (const [name, size, drawing] of [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable-512', 512, square(0.8)],
  ['apple-touch-icon', 180, square(0.95)],
] as const) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${drawing}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
