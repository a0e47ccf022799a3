import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSum } from '../../../src/play/sum.ts';

it.each([
  ['12+7', 19],
  ['-27', -27],
  ['3.5', 3.5],
  ['21,7', 21.7],
  ['86+84+', 170],
  ['5+0--0-3', 2],
  ['6.+8', 14],
  ['5--3', 8],
  [' 4 − 9 ', -5],
  ['0.1+0.2', 0.3],
  ['-0', 0],
])('reads %j as %d', (text, total) => expect(parseSum(text)).toBe(total));

it.each(['', '-', 'won', '1.2.3', '12 7', '1e5', '9'.repeat(400)])('reads no number in %j', (text) =>
  expect(parseSum(text)).toBeUndefined(),
);

it('gives a finite number or nothing for any text', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123456789+-., x') }), (text) =>
      Number.isFinite(parseSum(text) ?? 0),
    ),
  );
});
