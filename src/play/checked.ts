/** A refusal or a doubt: a code, and the figures that its wording needs. */
export interface Coded {
  readonly code: string;
}

export interface Refused<Refusal extends Coded> {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Checked<Value, Refusal extends Coded = Coded> =
  { readonly ok: true; readonly value: Value } | Refused<Refusal>;

/** Turns a table of codes and their figures into the union of them. */
export type Codes<Table> = { [Code in keyof Table & string]: Readonly<{ code: Code } & Table[Code]> }[keyof Table &
  string];

/** Stands in a table of codes for a code without figures. */
export type NoFigures = unknown;

export function accept<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refuse<const Code extends string>(code: Code): Refused<{ code: Code }>;
export function refuse<const Code extends string, const Figures extends object>(
  code: Code,
  figures: Figures,
): Refused<{ code: Code } & Figures>;
export function refuse(code: string, figures?: object): Refused<Coded> {
  return { ok: false, refusal: { ...figures, code } };
}
