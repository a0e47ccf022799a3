import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { foreignSample, readingOf, resultsOf, summariesOf } from '../../support/exchange.ts';

const [bgstats, bgg, csv] = ['bgstats.json', 'bgg.xml', 'plays.csv'].map(foreignSample);

describe('a BG Stats export', () => {
  const RESULTS = [
    ['Der Kartograph', '2024-03-01', ['Zoë', 164, true], ['Ben', 21.7, false]],
    [
      'Golf, the card game',
      '2024-03-20',
      ['Ben', -27, true],
      ['A neighbour', null, false],
      ['Anonymous player', null, false],
    ],
  ];

  it('gives sums their number, and no score is not 0', async () => expect(await resultsOf(bgstats)).toEqual(RESULTS));

  it('keeps the place, the note, the length, the game’s id and low wins', async () => {
    const { summaries } = await summariesOf((await readingOf(bgstats)).archive);
    expect(summaries).toMatchObject([
      { place: 'Café', note: 'Close one', minutes: 45, bggId: 263918 },
      { lowWins: true },
    ]);
  });

  it.each([
    ['without ids', bgstats.replace(/"uuid": "[^"]*",/g, '')],
    [
      'without places or settings',
      JSON.stringify({ ...JSON.parse(bgstats), locations: undefined, userInfo: undefined }),
    ],
    ['with numbers as text', bgstats.replace(/(RefId": )(\d)/g, '$1"$2"')],
    ['with its days first', bgstats.replace(/2024-03-(\d\d)/g, '$1/03/2024')],
    ['in a chat’s fence', `\`\`\`json\n${bgstats}\`\`\`\n`],
  ])('reads the same %s', async (_, file) => expect(await resultsOf(file)).toEqual(RESULTS));

  it('leaves out a play whose game is gone, and says which', async () => {
    const { archive, unreadable } = await readingOf(bgstats.replace('"gameRefId": 2', '"gameRefId": 9'));
    expect([archive.plays.length, unreadable]).toEqual([
      1,
      [{ where: 'Play 2', reason: expect.stringContaining('gameRefId 9') }],
    ]);
  });

  it('names a game by its id when its name is gone', async () => {
    expect((await resultsOf(bgstats.replace('"name": "Der Kartograph",', '')))[0][0]).toBe('BoardGameGeek game 263918');
  });
});

describe('BoardGameGeek plays', () => {
  it('keeps a word as a word, a quantity, and text as text', async () => {
    expect(await resultsOf(bgg)).toEqual([
      ['Railroad Tiles', '2023-11-05', ['Zoë', 64, true], ['Ben', 'bust', false]],
      ['Patience', '2023-11-19'],
    ]);
    const { archive, warnings } = await readingOf(bgg);
    expect((await summariesOf(archive)).summaries).toMatchObject([
      { place: "Ben & Zoë's", note: 'A <b>long</b> evening' },
      { quantity: 3 },
    ]);
    expect(warnings).toEqual([expect.stringContaining('2 of 140 plays')]);
  });

  it('expands no entity that the file defines', async () => {
    const file = bgg.replace('<plays', '<!DOCTYPE plays [<!ENTITY x "boom">]><plays').replace('Patience', '&x;');
    expect((await resultsOf(file))[1][0]).toBe('&x;');
  });
});

describe('CSV', () => {
  const RESULTS = [
    ['Landis', '2025-01-02', ['Zoë', 1250, true], ['Smith, Ben', -3.5, false]],
    ['Crokinole', '2025-01-23', ['Zoë', 12, true], ['O’Neill', 12, true]],
    ['Patience', '2025-02-14'],
  ];
  const parted = (delimiter: string) => csv.replace(/,(?! )/g, delimiter);
  const dated = (spelling: string) => csv.replace(/(\d{4})-(\d\d)-(\d\d)/g, spelling);
  const months = (text: string) => text.replace(/<01>/g, 'Jan').replace(/<02>/g, 'Feb');

  it.each([
    ['clean', csv],
    ['with semicolons and decimal commas', parted(';').replace('-3.5', '-3,5').replace('1250', '1.250')],
    ['with tabs', parted('\t')],
    ['with a thousands mark', csv.replace('1250', '"1,250"')],
    ['in scientific notation', csv.replace('1250,1,', '1.25E+03,1.00E+00,')],
    ['in full-width digits', csv.replace('1250,1,', '１２５０,１,')],
    ['as UTF-16', Buffer.from(`\uFEFF${parted('\t')}`, 'utf16le')],
    ['as Windows-1252', Buffer.from(csv.replace('’', '\x92'), 'latin1')],
    ['under title rows, with blank rows', `Our plays\n,,\n\n${csv.replace('p2', ',,,,,,\n\np2')}`],
    ['with Excel’s separator line', `sep=;\r\n${parted(';').replaceAll('\n', '\r\n')}`],
    ['with other header spellings', csv.replace(/^.*/, 'Play ID,DATE,Game,Player Name,Points,Rank,Winner?')],
    ['with its columns in another order', csv.replace(/^([^,]*),([^,]*),([^,]*),/gm, '$3,$1,$2,')],
    ['without ids', csv.replace(/^[^,]*,/gm, '')],
    ['with a German spreadsheet’s truth', csv.replaceAll('true', 'WAHR').replaceAll('false', 'FALSCH')],
    ['with days first', dated('$3.$2.$1')],
    ['with months first and a time', dated('$2/$3/$1 7:30 PM')],
    ['with named months', months(dated('$3 <$2> $1'))],
    ['with a serial date', csv.replaceAll('2025-01-02', '45659')],
  ])('reads the same %s', async (_, file) => expect(await resultsOf(file)).toEqual(RESULTS));

  it('asks when day and month cannot be told apart', async () => {
    const file = 'date,game,player\n01/02/2025,Go,Ana\n';
    await expect(resultsOf(file)).rejects.toThrow('The date 01/02/2025 on line 2 could be day first or month first.');
    expect((await resultsOf(file, { dates: 'dmy' }))[0][1]).toBe('2025-02-01');
    expect((await resultsOf(file, { dates: 'mdy' }))[0][1]).toBe('2025-01-02');
  });

  it.each([
    ['a winner that is neither', csv.replace('2,false', '2,maybe'), /"maybe"/],
    ['a cell too many', csv.replace('"Smith, Ben"', 'Smith, Ben'), /8 cells under 7/],
    ['a date that does not exist', csv.replaceAll('2025-01-02', '2025-02-30'), /2025-02-30/],
  ])('leaves a play with %s out whole, and says why', async (_, file, reason) => {
    expect(await resultsOf(file)).toEqual(RESULTS.slice(1));
    expect((await readingOf(file)).unreadable).toEqual([
      { where: expect.stringMatching(/^Line [23]$/), reason: expect.stringMatching(reason) },
    ]);
  });

  it('says how it read a number that could be read two ways', async () => {
    expect((await readingOf('date,game,player,score,winner\n2025-01-02,Go,Ana,1.234,x')).warnings).toEqual([
      'The score 1.234 on line 2 is read as 1.234.',
    ]);
  });
});

it('points out a retyped date in a Fieldbook file', async () => {
  const file = readFileSync('test/plays/landmarks/rulebook-example.json', 'utf8').replace(
    '"date":"2026-03-14"',
    '"date":"14/03/2026"',
  );
  expect((await readingOf(file)).warnings).toEqual([expect.stringContaining('"14/03/2026"')]);
});

it.each([
  ['', /empty/],
  ['PK\x03\x04...', /spreadsheet workbook/],
  ['%PDF-1.7', /PDF/],
  ['<!doctype html><html></html>', /web page/],
  ['<items><item/></items>', /list of games/],
  ['<div class="messagebox error">Invalid object or user</div>', /error page.*Invalid object or user/],
  ['{"name": "package"}', /JSON that holds no plays/],
  [`// mine\n${bgstats}`, /not valid JSON/],
  [bgstats.slice(0, 500), /cut off/],
  [bgg.slice(0, 500), /cut off/],
  [csv.replace('Ben"', 'Ben'), /quotation mark near line 3/],
  ['Dear diary,\ntoday we played.', /without a header/],
  ['date,game,score\n2025-01-02,Go,3', /no player column/],
])('says what file %# is', (file, cause) => expect(readingOf(file)).rejects.toThrow(cause));
