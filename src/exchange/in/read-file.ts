import { refuse } from '../../play/checked.ts';
import { limits } from '../../play/limits.ts';
import type { Read } from '../problems.ts';
import type { Reading, ReadOptions } from './reading.ts';

/** Reads a picked file in a worker, so that a large one cannot freeze the page. */
export async function readFile(file: Blob, options: ReadOptions): Promise<Read<Reading>> {
  if (file.size > limits.fileBytes) return refuse('too-large', { bytes: file.size, most: limits.fileBytes });
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Read<Reading>>) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || 'The file reader could not start'));
      };
      worker.postMessage({ file, options });
    });
  } finally {
    worker.terminate();
  }
}
