import { limits } from '../../src/play/limits.ts';
import type { Field } from '../ui/fields.ts';

/** The last field of every game's correction. */
export const noteField: Field = { kind: 'text', key: 'note', label: 'Note (optional)', maxLength: limits.noteLength };
