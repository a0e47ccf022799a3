import { COMPANIES, isOneOf } from '../../../src/games/lost-atlas/schema.ts';
import type { Option } from '../../ui/choice.ts';
import type { Field } from '../../ui/fields.ts';
import { nameOf, printedName } from './names.ts';
import { swatch } from './pictures.ts';

export function optionsOf<Value extends string>(
  values: readonly Value[],
  labelOf: (value: Value) => string = nameOf,
): Option<Value>[] {
  return [...new Set(values)].map((value) => ({
    value,
    label: labelOf(value),
    picture: isOneOf(COMPANIES, value) && value !== 'metropolitan' ? swatch(value) : undefined,
  }));
}

/** Starts on its first option, unless another is given. */
export function choice(
  key: string,
  label: string,
  options: readonly Option[],
  initial = options[0]?.value,
  resets?: readonly string[],
): Field {
  return { kind: 'choice', key, label, options, initial, resets };
}

export function number(
  key: string,
  label: string,
  initial?: number,
  more?: { min?: number; max?: number; step?: number; hint?: string },
): Field {
  return { kind: 'number', key, label, initial, ...more };
}

export function printedField(key: string): Field {
  const options = ['No', 'Yes'].map((label, value) => ({ label, value }));
  return key.startsWith('stop')
    ? { kind: 'choice', key, label: printedName(key), options }
    : number(key, printedName(key), undefined, { step: 10 });
}
