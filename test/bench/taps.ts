import { catalogue } from '../../src/games/catalogue.ts';
import { saved } from '../support/screen.ts';
import { median, percentile, playOf, repeated, storePlays, timeTap, withPhones } from './tools.ts';

const TAPS = 40;

async function timeTaps(page, control, slowdown: number, settled = saved) {
  await page.slow(slowdown);
  return repeated(TAPS, async () => {
    const target = await control(page);
    // Nobody taps again while the last figure is still moving.
    await page.waitForTimeout(300);
    const time = await timeTap(page, target);
    await settled(page);
    return time;
  });
}

/** What this machine and this method cost by themselves: one button that changes one word. */
async function floor(phone) {
  const page = await phone({ installed: false });
  await page.goto('./notices.txt');
  await page.evaluate(() => {
    document.body.innerHTML =
      '<meta name="viewport" content="width=device-width"><button>Tap</button><div><p></p></div>';
    window.line = () => document.querySelector('p');
    document.querySelector('button').onclick = () =>
      window.line().replaceWith(Object.assign(document.createElement('p'), { textContent: Date.now() }));
  });
  const taps = await timeTaps(
    page,
    () => page.locator('button'),
    4,
    async () => {},
  );
  await page.context().close();
  return { what: 'A page of one button: tap to paint, 95th percentile', value: percentile(taps, 0.95), unit: 'ms' };
}

/** Real touches, from the first on a freshly opened play. */
export function measure() {
  return withPhones(async (phone) => {
    const figures = [await floor(phone)];
    for (const { id, title } of catalogue) {
      const { longPlay } = await import(`./games/${id}.ts`);
      const times = [];
      for (const length of [50, 5000]) {
        const page = await phone({ slowdown: 1 });
        await storePlays(page, [playOf('long', id, longPlay.setup, longPlay.entries(length))]);
        await page.goto('./#/play/long');
        await saved(page);
        if (await page.getByText(/set aside\./).count())
          throw new Error(`${title}: the long play has entries set aside.`);
        const taps = await timeTaps(page, longPlay.control, 4);
        times.push(percentile(taps, 0.95));
        if (length === 50)
          figures.push({ what: `${title}: tap to paint at entry 50, median`, value: median(taps), unit: 'ms' });
        figures.push({
          what: `${title}: tap to paint at entry ${length}, 95th percentile`,
          value: times.at(-1),
          unit: 'ms',
          target: 50,
        });
        if (length === 5000)
          figures.push({
            what: `${title}: the same at full speed`,
            value: percentile(await timeTaps(page, longPlay.control, 1), 0.95),
            unit: 'ms',
          });
        await page.context().close();
      }
      figures.push({
        what: `${title}: entry 5000 against entry 50`,
        value: times[1] / times[0],
        unit: '×',
        target: 1.5,
      });
    }
    return figures;
  });
}
