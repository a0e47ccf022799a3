import type { ResultSeat } from '../../play/result-only.ts';
import { scoreOf } from './foreign.ts';

const YES =
  /^(true|t|yes|y|1|1[.,]0+|x|✓|✔|w|win|won|winner|wahr|ja|vrai|oui|verdadero|verdadeiro|s[ií]|sim|vero|waar|sant|prawda|истина)$/i;
const NO = /^(|false|f|no|n|0|0[.,]0+|-|l|loss|lost|falsch|nein|faux|non|falso|não|onwaar|nee|falskt|fałsz|ложь)$/i;
/** What spreadsheets and databases write for an empty cell. */
const BLANK = /^(|-|–|—|n\/a|#n\/a|na|nan|null|none|\\n)$/i;

const EXPONENT = /^[+-]?\d+([.,]\d+)?e[+-]\d+$/i;

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

/** Undefined if the cell says neither. */
export function winnerOf(cell: string): boolean | undefined {
  return YES.test(cell) ? true : NO.test(cell) || isBlank(cell) ? false : undefined;
}

/** Null for an empty cell, and undefined for one that is not a whole number. */
export function wholeOf(written: string): number | null | undefined {
  if (isBlank(written)) return null;
  const plain = written.normalize('NFKC');
  const cell = EXPONENT.test(plain) ? String(Number(plain.replace(',', '.'))) : plain;
  const digits = /^[#+=]?(\d{1,9})(?:[.,]0+|\.|st|nd|rd|th)?$/i.exec(
    cell.replace(/(\d)[,.'’\s](?=\d{3}$)(?!000)/, '$1'),
  )?.[1];
  return digits === undefined ? undefined : Number(digits) || null;
}

export type DecimalMark = '.' | ',';

/** One mark before exactly three digits: 1,234 is a thousand and more in one country, and one and a bit in the next. */
const EITHER_WAY = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** The decimal mark that a column's scores prove, if they prove just one. */
export function decimalMarkShownBy(cells: readonly string[]): DecimalMark | undefined {
  const shown = new Set(
    cells.flatMap((cell) =>
      EITHER_WAY.test(cell) ? [] : (/^[+-]?[\d.,]{0,30}\d([.,])(?:\d\d?|\d{4,})$/.exec(cell)?.[1] ?? []),
    ),
  );
  return shown.size === 1 ? (shown.has('.') ? '.' : ',') : undefined;
}

export function readsEitherWay(cell: string): boolean {
  return EITHER_WAY.test(cell);
}

/** A score as a spreadsheet may have formatted it: with thousands marks, in brackets, or as a formula's text. */
export function cellScoreOf(cell: string, decimalMark: DecimalMark): ResultSeat['score'] {
  if (cell.length > 200) return cell;
  if (isBlank(cell)) return null;
  const text = cell
    .normalize('NFKC')
    .replace(/^=/, '')
    .replace('−', '-')
    .replace(/^\(([\d.,\s']+)\)$|^([\d.,]+)-$/, '-$1$2');
  if (EXPONENT.test(text) && Number.isFinite(Number(text.replace(',', '.')))) return Number(text.replace(',', '.'));
  const [, whole, mark, fraction = ''] =
    /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$/.exec(text) ?? [];
  const grouped = whole && mark && !(EITHER_WAY.test(text) && mark === decimalMark);
  const score = scoreOf(grouped ? whole.replaceAll(mark, '') + fraction : text);
  return typeof score === 'number' ? score : cell;
}
