import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { thumb } from '../support/hands.ts';
import { journeys, playThrough } from '../support/journeys.ts';
import { withPhones } from './tools.ts';

/** What each way of playing really asks for after the first screen: with the shared frame, without the word data. */
export function measure() {
  return withPhones(async (phone) => {
    const figures = [];
    for (const journey of journeys) {
      const page = await phone({ slowdown: 1 });
      const asked = new Set<string>();
      page.on('request', (request) =>
        asked.add(/assets\/(?!index|define-database|rolldown|workbox|doubts).*/.exec(request.url())?.[0]),
      );
      const sizes = [];
      const weigh = async () =>
        void sizes.push(
          [...asked].reduce((sum, name) => sum + (name ? gzipSync(readFileSync(`dist/${name}`)).length : 0), 0) / 1000,
        );
      await playThrough(thumb(page), journey, weigh);
      const what = `${journey.title}, ${journey.way}: loaded`;
      figures.push(
        { what: `${what} by a usual turn`, value: sizes.at(-2), unit: 'kB' },
        { what: `${what} by the result`, value: sizes.at(-1), unit: 'kB', target: 50 },
      );
      await page.context().close();
    }
    return figures;
  });
}
