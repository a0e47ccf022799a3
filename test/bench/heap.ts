import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/games/catalogue.ts';
import { PLAY_LINE, storePlays, timeOpening, withPhones } from './tools.ts';

/** The heap after a full collection, and how much of it is code that the engine has compiled. */
async function weigh({ devtools }) {
  let text = '';
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.removeAllListeners('HeapProfiler.addHeapSnapshotChunk');
  const {
    nodes,
    snapshot: { meta },
  } = JSON.parse(text);
  const [isCode, size] = [meta.node_types[0].indexOf('code'), meta.node_fields.indexOf('self_size')];
  let code = 0;
  for (let at = 0; at < nodes.length; at += meta.node_fields.length) if (nodes[at] === isCode) code += nodes[at + size];
  return { all: (await devtools.send('Runtime.getHeapUsage')).usedSize, code };
}

/** Opens and closes 50 different plays, the five games in turn. */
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
      if (index === 4 || index === 49) heaps.push(await weigh(page));
    }
    const [early, late] = heaps;
    return [
      { what: 'Heap after 5 plays', value: early.all / 1e6, unit: 'MB' },
      { what: 'Heap after 50 plays', value: late.all / 1e6, unit: 'MB' },
      { what: 'Heap after 50 plays against 5', value: late.all / early.all, unit: '×', target: 1.1 },
      { what: 'The same without compiled code', value: (late.all - late.code) / (early.all - early.code), unit: '×' },
    ];
  });
}
