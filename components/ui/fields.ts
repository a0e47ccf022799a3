import type { TemplateResult } from 'lit';
import type { Option } from './choice.ts';

export type Values = Readonly<Record<string, unknown>>;

/** One line of an `fb-form`. */
export type Field = {
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  /** Stands until the player gives a value. */
  readonly initial?: unknown;
  /** Other fields that go back to their initial values when this one changes. */
  readonly resets?: readonly string[];
} & (
  | { readonly kind: 'number'; readonly min?: number; readonly max?: number; readonly step?: number }
  | { readonly kind: 'text' | 'note' | 'date'; readonly maxLength?: number }
  | { readonly kind: 'choice' | 'choices'; readonly options: readonly Option[] }
  | { readonly kind: 'toggle' }
  | { readonly kind: 'custom'; render(value: unknown, change: (value: unknown) => void): TemplateResult }
);

/** The value of each field, and nothing else. An empty text counts as not given. */
export function valuesOf(fields: readonly Field[], draft: Values): Values {
  const given = fields.map((field): [string, unknown] => [field.key, draft[field.key] ?? field.initial]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined && value !== ''));
}

export function withValue(draft: Values, field: Field, value: unknown): Values {
  const reset = (field.resets ?? []).map((key): [string, unknown] => [key, undefined]);
  return { ...draft, ...Object.fromEntries(reset), [field.key]: value };
}
