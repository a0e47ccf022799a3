import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/games/catalogue.ts';
import { PLAY_LINE, storePlays, timeOpening, withPhones } from './tools.ts';

/** Opens and closes 50 different plays, the five games in turn, and weighs the heap after a full collection. */
export function measure() {
  const samples = catalogue.map(({ id }) => JSON.parse(readFileSync(`public/samples/${id}.json`, 'utf8')));
  const plays = Array.from({ length: 50 }, (_, index) => ({
    ...samples[index % samples.length].plays[0],
    id: `play${index}`,
  }));
  return withPhones(async (phone) => {
    const page = await phone();
    await storePlays(
      page,
      plays,
      samples.flatMap(({ people }) => people),
    );
    const heaps = [];
    for (const [index, { id }] of plays.entries()) {
      await timeOpening(page, `#/play/${id}`, ...PLAY_LINE);
      await timeOpening(page, '#/', 'fb-home', 'a.play');
      if (index !== 4 && index !== 49) continue;
      await page.waitForTimeout(1000);
      for (let pass = 0; pass < 3; pass++) await page.devtools.send('HeapProfiler.collectGarbage');
      heaps.push((await page.devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
    }
    return [
      { what: 'Heap after 5 plays', value: heaps[0], unit: 'MB' },
      { what: 'Heap after 50 plays', value: heaps[1], unit: 'MB' },
      { what: 'Heap after 50 plays against 5', value: heaps[1] / heaps[0], unit: '×', target: 1.1 },
    ];
  });
}
