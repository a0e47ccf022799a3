import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { makeFieldbookFile, parseFieldbookFile } from '../../../src/exchange/fieldbook-file.ts';
import { fileName } from '../../../src/exchange/file-name.ts';
import { makeFieldbookFiles } from '../../../src/exchange/out/backup.ts';
import { makeBgsplay } from '../../../src/exchange/out/bgsplay.ts';
import { makeCsv } from '../../../src/exchange/out/csv.ts';
import { mergeLogs } from '../../../src/play/log.ts';
import { fieldbookOn } from '../../support/command.ts';
import { bareResult, foreignSample, readingOf, resultsIn, resultsOf, summariesOf } from '../../support/exchange.ts';

const HOSTILE = [
  '"Q"',
  'a,b',
  'a;b',
  '=1+1',
  "'=1",
  '+x',
  '-2',
  '@SUM(A1)',
  '="x"',
  '<img src=x>',
  '李雷',
  '👨‍👩‍👧',
  'שלום',
  'مرحبا',
  "O'Neil",
  'a\nb',
  'a\tb',
  '__proto__',
  'null',
  '007',
  ' "x"',
];
const name = fc
  .array(fc.oneof(fc.constantFrom(...HOSTILE), fc.string({ unit: 'grapheme', maxLength: 4 })), {
    minLength: 1,
    maxLength: 3,
  })
  .map((parts) => parts.join('').trim().normalize())
  .filter((text) => text !== '');
const score = fc.oneof(
  fc.integer({ min: -5000, max: 5000 }),
  fc.integer({ min: -999, max: 999 }).map((n) => n / 4 + 0),
  fc.constantFrom(null, 'bust', 'DNF'),
);
const date = fc
  .date({ min: new Date('1990-01-01'), max: new Date('2090-01-01'), noInvalidDate: true })
  .map((day) => day.toISOString().slice(0, 10));
const archive = fc
  .record({
    names: fc.array(name, { minLength: 4, maxLength: 4 }),
    plays: fc.array(fc.tuple(name, date, fc.array(fc.tuple(score, fc.boolean()), { maxLength: 4 })), {
      minLength: 1,
      maxLength: 4,
    }),
  })
  .map(({ names, plays }) => ({
    people: names.map((text, index) => ({ id: `p${index}`, name: text, modifiedAt: '2026-01-01T00:00:00.000Z' })),
    plays: plays.map(([title, day, seats], index) =>
      bareResult(
        `play-${index}`,
        title,
        day,
        seats.map((seat, at) => [`p${at}`, ...seat]),
      ),
    ),
  }));

describe('hostile names', () => {
  it.each([
    ['CSV', makeCsv],
    ['a .bgsplay', makeBgsplay],
  ])('come back whole from %s', (_, make) =>
    fc.assert(
      fc.asyncProperty(archive, async (held) => {
        const { summaries, people } = await summariesOf(held);
        expect(await resultsOf(make(summaries, people))).toEqual(resultsIn({ summaries, people }));
      }),
    ),
  );

  it('come back whole from a Fieldbook file', () =>
    fc.assert(
      fc.asyncProperty(
        archive,
        async (held) => void expect((await readingOf(makeFieldbookFile(held))).archive).toEqual(held),
      ),
    ));

  it('never start a formula in CSV, while negative scores stay numbers', () =>
    fc.assert(
      fc.asyncProperty(archive, async (held) => {
        const { summaries, people } = await summariesOf(held);
        const rows = Papa.parse(makeCsv(summaries, people), {
          header: true,
          skipEmptyLines: true,
          delimiter: ',',
        }).data;
        for (const row of rows) expect([row.game, row.player].filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
        const scores = summaries.flatMap(({ seats }) =>
          seats.length > 0 ? seats.map((seat) => String(seat.score ?? '')) : [''],
        );
        expect(rows.map((row) => row.score)).toEqual(scores);
      }),
    ));

  it('make harmless file names', () =>
    fc.assert(
      fc.property(
        name,
        (text) => void expect(fileName([text, '../x'], 'csv')).toMatch(/^fieldbook[\p{L}\p{M}\p{N}-]*\.csv$/u),
      ),
    ));
});

it('splits a backup into files under the limit that together hold everything', () => {
  const sample = parseFieldbookFile(readFileSync('test/plays/lost-atlas/long-game.json', 'utf8')).value;
  const whole = {
    ...sample,
    box: [{ game: 'landis', key: 'lives', value: '李'.repeat(300), modifiedAt: '2026-01-01T00:00:00.000Z' }],
  };
  fc.assert(
    fc.property(fc.integer({ min: 4000, max: 12_000 }), (most) => {
      const files = makeFieldbookFiles(whole, most);
      const parts = files.map((file) => parseFieldbookFile(file).value);
      expect(files.length).toBeGreaterThan(1);
      expect(Math.max(...files.map((file) => Buffer.byteLength(file)))).toBeLessThanOrEqual(most);
      expect(mergeLogs(...parts.flatMap((part) => part.plays.map((play) => play.log)))).toEqual(whole.plays[0].log);
      expect([parts.flatMap((part) => part.people), parts.flatMap((part) => part.box)]).toEqual([
        whole.people,
        whole.box,
      ]);
    }),
    { numRuns: 20 },
  );
});

it.each(['Pacific/Pago_Pago', 'Pacific/Tongatapu'])('holds dates in %s, from five to midnight to five past', (TZ) => {
  let file = foreignSample('bgstats.json');
  for (const to of ['json', 'bgsplay']) file = fieldbookOn(file, ['convert', '--to', to], { TZ }).stdout;
  expect(JSON.parse(file).plays.map((play) => play.playDate)).toEqual(['2024-03-01 23:55:00', '2024-03-20 00:05:00']);
  expect(
    fieldbookOn(file, ['convert', '--to', 'csv'], { TZ })
      .stdout.match(/2024-\d\d-\d\d/g)
      .join(),
  ).toMatch(/^(2024-03-01,){2}(2024-03-20,?){3}$/);
});

it('names the cause and the flag on the command line when a date is ambiguous', () => {
  const file = 'date,game,player,winner\n01/02/2025,Go,Ana,true\n';
  expect(fieldbookOn(file, ['convert', '--to', 'csv'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/01\/02\/2025.*--dates dmy/),
  });
  expect(fieldbookOn(file, ['convert', '--to', 'csv', '--dates', 'dmy']).stdout).toContain(
    ',2025-02-01,Go,Ana,,,true,',
  );
});
