import { readPlays } from './read-plays.ts';
import type { ReadOptions } from './reading.ts';

addEventListener('message', ({ data: { file, options } }: MessageEvent<{ file: Blob; options: ReadOptions }>) => {
  file
    .arrayBuffer()
    .then((buffer) => readPlays(new Uint8Array(buffer), options))
    .then((read) => postMessage(read), reportError);
});
