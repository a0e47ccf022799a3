import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fieldbook, fieldbookOn } from '../../support/command.ts';

const EXAMPLE = 'test/plays/landmarks/rulebook-example.json';
const example = readFileSync(EXAMPLE, 'utf8');

describe('replay', () => {
  it('prints one line a play with --json', () => {
    const { status, stdout } = fieldbook(['replay', EXAMPLE, '--json']);
    expect([status, stdout.split('\n').length]).toEqual([0, 2]);
    expect(Object.keys(JSON.parse(stdout))).toEqual(['game', 'status', 'players', 'facts', 'setAside']);
    expect(JSON.parse(stdout).players[0]).toEqual({ name: 'Ana', score: 0, rank: 1, winner: false });
  });

  it('prints a scoresheet, with no control characters from the file', () => {
    const { stdout } = fieldbookOn(example.replace('"Ben"', '"B\\u001b[2Jen"'), ['replay']);
    expect(stdout).toMatch(/^Landmarks · 2026-03-14 · playing\n +1 +Ana +0\n.*tiles: 4/s);
    expect(stdout).not.toContain('\u001b');
  });

  it('exits 1 and names what it set aside', () => {
    const { status, stdout } = fieldbookOn(example.replace('"D5"', '"A1"'), ['replay', '--json']);
    expect([status, JSON.parse(stdout).setAside]).toEqual([1, [{ entry: 'e6', code: 'hex-not-adjacent' }]]);
  });

  it.each([
    ['', /empty/],
    [example.slice(0, 300), /cut off/],
    ['{"a": 1}', /not a Fieldbook file/],
    [example.replace('"version": 1', '"version": 2'), /version 2/],
    [example.replace('"clock":3', '"clock":"x"'), /plays\.0\.log\.2\.clock/],
    ['['.repeat(100_000), /nested/],
  ])('exits 2 with the cause for bad file %#', (text, cause) => {
    expect(fieldbookOn(text, ['replay'])).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

describe('convert', () => {
  it('writes back types and fields that it does not know', () => {
    const later = example
      .replace('"type":"game"', '"type":"teleport","via":{"x":1}')
      .replace('"name":"Ana"', '"name":"Ana","pet":"cat"')
      .replace('"version": 1', '"version": 1, "extra": [1]');
    expect(JSON.parse(fieldbookOn(later, ['convert', '--to', 'json']).stdout)).toEqual(JSON.parse(later));
  });

  it('writes CSV with a row a seat, and names that stay text', () => {
    const rows = fieldbookOn(example.replace('"Ben"', '"=1+1, \\"B\\""'), ['convert', '--to', 'csv']).stdout.split(
      '\r\n',
    );
    expect(rows[0]).toMatch(/^\uFEFFplay_id,date,game,player,score,rank,winner,/);
    expect(rows[2]).toMatch(/^landmarks-rulebook-example,2026-03-14,Landmarks,"'=1\+1, ""B""",0,1,false,/);
  });
});

it.each([
  [[]],
  [['fly']],
  [['replay']],
  [['replay', 'no-such-file']],
  [['convert', EXAMPLE]],
  [['serve', '--port', 'x']],
  [['serve', '--fast']],
])('exits 2 without a stack trace for %j', (args) => {
  const { status, stderr } = fieldbook(args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^(fieldbook: [^\n]+\n$|Usage)/)]);
});
