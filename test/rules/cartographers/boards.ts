import fc from 'fast-check';

/** A whole grid from its top left part, rows parted by spaces. */
export function gridOf(rows: string) {
  const given = rows.split(' ');
  return Array.from({ length: 11 }, (_, row) => (given[row] ?? '').padEnd(11, '.'));
}

// Even odds would hardly ever give a big cluster or a full row.
const MIXES = ['..FVAWM^HX', '.FFFFFF^V', '.VVVVV^FAW', '..AAWW^', 'FVAWM^HXFVAWM^HX.', '......FVAW^M', '..X'];
const position = fc.tuple(fc.nat(10), fc.nat(10));

export const drawings = fc.record({
  grid: fc.constantFrom(...MIXES).chain((mix) =>
    fc.array(fc.noBias(fc.string({ unit: fc.constantFrom(...mix), minLength: 11, maxLength: 11 })), {
      minLength: 11,
      maxLength: 11,
    }),
  ),
  ruins: fc.array(position, { maxLength: 6 }),
});
