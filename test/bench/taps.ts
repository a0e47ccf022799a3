import { catalogue } from '../../src/games/catalogue.ts';
import { saved } from '../support/screen.ts';
import { percentile, playOf, repeated, storePlays, timeTap, withPhones } from './tools.ts';

const TAPS = 60;

/** Real touches, from the first on a freshly opened play. */
export function measure() {
  return withPhones(async (phone) => {
    const figures = [];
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
        await page.slow(4);
        const taps = await repeated(TAPS, async () => {
          const time = await timeTap(page, await longPlay.control(page));
          await saved(page);
          return time;
        });
        times.push(percentile(taps, 0.95));
        figures.push({
          what: `${title}: tap to paint at entry ${length}, 95th percentile`,
          value: times.at(-1),
          unit: 'ms',
          target: 50,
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
