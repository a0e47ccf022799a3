const TERM = /([+-]*)(\d+(?:[.,]\d*)?|[.,]\d+)/y;

/**
 * Reads a number or a sum as people type it: `12+7`, `21,7`, `5+0--3`, or `86+84+` with its last term still to come.
 * Anything else, the empty text included, is undefined: no score is not 0.
 */
export function parseSum(text: string): number | undefined {
  const tidy = text.replace(/[−–]/g, '-').trim();
  if (tidy.length > 1000 || /[\d.,]\s+[\d.,]/.test(tidy)) return undefined;
  const sum = tidy.replace(/\s/g, '').replace(/[+-]+$/, '');
  let total: number | undefined;
  for (TERM.lastIndex = 0; TERM.lastIndex < sum.length;) {
    const [, signs, digits] = TERM.exec(sum) ?? [];
    if (signs === undefined || digits === undefined || (total !== undefined && signs === '')) return undefined;
    const negative = signs.replaceAll('+', '').length % 2 === 1;
    total = (total ?? 0) + (negative ? -1 : 1) * Number(digits.replace(',', '.'));
  }
  // Fifteen digits drop binary noise, so that 0.1+0.2 reads 0.3.
  return total === undefined || !Number.isFinite(total) ? undefined : Number(total.toPrecision(15)) + 0;
}
