import type { DateOrder } from './reading.ts';

/** A date as `yyyy-MM-dd`, under each order that it can be read in. Both are the same unless the order matters. */
export interface DateReadings {
  readonly dmy?: string;
  readonly mdy?: string;
  /** Day and month are both bare numbers, so the date says something about the file's order. */
  readonly numeric?: boolean;
}

const TIME =
  /(?:t|[\s,]+(?:at\s+)?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?\s*(?:z|utc|gmt)?(?:[+-]\d\d(?::?\d\d)?)?$/;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'pl'];
/** A spreadsheet's day 0. Serial numbers are taken as dates from 1954 to 2091. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

export function readDate(written: string): DateReadings {
  if (written.length > 60) return {};
  const text = plain(written)
    .replace(TIME, '')
    .replace(/(\d)(?:st|nd|rd|th|er)\b/, '$1')
    .trim();
  const certain = (date: string | undefined): DateReadings => ({ dmy: date, mdy: date });

  if (/^[2-6]\d{4}([.,]\d+)?$/.test(text))
    return certain(new Date(SERIAL_EPOCH + parseInt(text) * 86_400_000).toISOString().slice(0, 10));
  const [, year, month, day] =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ?? /^(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)[.日]?$/.exec(text) ?? [];
  if (year) return certain(dateOf(year, month, day));
  const [, first, second, last] = /^(\d\d?)\s*[-/. ]\s*(\d\d?)\s*[-/. ]\s*(\d{4}|\d\d)\.?$/.exec(text) ?? [];
  if (last) return { dmy: dateOf(last, second, first), mdy: dateOf(last, first, second), numeric: true };

  // The last name of a month wins, because a weekday such as "mar." can look like one.
  const named = text
    .match(/\p{L}+/gu)
    ?.flatMap((word) => monthNamed(word) ?? [])
    .at(-1);
  const [one, other, ...more] = text.match(/\d+/g) ?? [];
  if (!named || !one || !other || more.length > 0) return {};
  return certain(one.length === 4 ? dateOf(one, named, other) : dateOf(other, named, one));
}

/** The order that a file's dates prove, if they prove just one. */
export function orderShownBy(dates: readonly DateReadings[]): DateOrder | undefined {
  const shown = new Set(
    dates.flatMap(({ dmy, mdy }): DateOrder[] => (dmy && !mdy ? ['dmy'] : mdy && !dmy ? ['mdy'] : [])),
  );
  return shown.size === 1 ? [...shown][0] : undefined;
}

function dateOf(year: string, month: string | number = '', day = ''): string | undefined {
  if (year.length !== 2 && year.length !== 4) return undefined;
  const fullYear = year.length === 4 ? year : `${Number(year) < 70 ? 20 : 19}${year}`;
  const date = `${fullYear}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const parsed = new Date(`${date}T00:00:00Z`);
  return fullYear >= '1000' && !Number.isNaN(parsed.getTime()) && parsed.toISOString().startsWith(date)
    ? date
    : undefined;
}

function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

let months: (readonly [name: string, month: number])[] | undefined;

function monthNamed(word: string): number | undefined {
  months ??= LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index) => [plain(format.format(Date.UTC(2001, index))), index + 1] as const);
  }).concat([['mrz', 3]]);
  const matches = new Set(
    word.length < 3 ? [] : months.filter(([name]) => name.startsWith(word)).map(([, month]) => month),
  );
  return matches.size === 1 ? [...matches][0] : undefined;
}
