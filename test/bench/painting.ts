import { paintedPlay } from './games/cartographers.ts';
import { percentile, playOf, storePlays, withPhones } from './tools.ts';

const STROKES = ['G1 G4', 'H11 H8', 'J2 J5', 'K7 K11', 'G6 G10', 'I1 I4'];

/** Each touch of a stroke, from the moment the page gets it until the frame with its live scores is painted. */
export function measure() {
  return withPhones(async (phone) => {
    const page = await phone();
    await storePlays(page, [playOf('map', 'cartographers', paintedPlay.setup, paintedPlay.entries)]);
    await page.goto('./#/play/map');
    await paintedPlay.grid(page).waitFor();
    await page.evaluate(() => {
      window.touches = [];
      for (const type of ['pointerdown', 'pointermove', 'pointerup'])
        addEventListener(
          type,
          async (_, from = window.clock()) => window.touches.push((await window.afterPaint()) - from),
          true,
        );
    });
    for (const stroke of STROKES) {
      const [from, to] = await Promise.all(
        stroke.split(' ').map((name) => page.getByRole('button', { name: new RegExp(`^${name},`) }).boundingBox()),
      );
      await page.evaluate(() => void (window.shown = window.nextLine()));
      for (let step = 0; step <= 12; step++) {
        const touchPoints = [
          { x: from.x + from.width / 2 + ((to.x - from.x) * step) / 12, y: from.y + from.height / 2 },
        ];
        await page.devtools.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
        await page.evaluate(() => window.afterPaint());
      }
      await page.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.evaluate(() => window.shown);
    }
    const frames = await page.evaluate(() => window.touches);
    return [
      {
        what: `Painting a map: the 95th percentile of ${frames.length} frames`,
        value: percentile(frames, 0.95),
        unit: 'ms',
      },
      { what: 'Painting a map: the longest frame', value: Math.max(...frames), unit: 'ms', target: 32 },
    ];
  });
}
