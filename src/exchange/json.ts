import { accept, refuse } from '../play/checked.ts';
import { limits } from '../play/limits.ts';
import type { Read } from './problems.ts';

export function parseJson(text: string, most: number = limits.nesting): Read<unknown> {
  if (text.trim() === '') return refuse('empty');
  if (nestsDeeperThan(text, most)) return refuse('too-deep', { most });
  try {
    return accept(JSON.parse(text) as unknown);
  } catch (error) {
    return refuse('broken-json', { detail: error instanceof Error ? error.message : String(error) });
  }
}

/** Checked on the text: writing or storing a deep value overflows the stack. */
function nestsDeeperThan(text: string, most: number): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length && depth <= most; index++) {
    const character = text[index];
    if (quoted && character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === '[' || character === '{')) depth++;
    else if (!quoted && (character === ']' || character === '}')) depth--;
  }
  return depth > most;
}
