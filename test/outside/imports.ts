// Converts three real exports with the built command, to each format and back, and counts what arrives.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { fieldbookOn } from '../support/command.ts';
import { outsideFile } from '../support/outside.ts';

const FILES = [
  ['bgstats-sums-and-sheets.json', 24, 61, 32],
  ['bgstats-comma-decimals.json', 24, 70, 25],
  ['bgg-plays.xml', 18, 40, 11],
] as const;

function convert(file: string, to: string) {
  const { status, stdout, stderr } = fieldbookOn(file, ['convert', '--to', to]);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Worked out apart from the product's own reader. */
function scoresWrittenIn(file: string) {
  const written = file.startsWith('<')
    ? [...file.matchAll(/<player [^>]*score="([^"]*)"/g)].map((match) => match[1])
    : JSON.parse(file).plays.flatMap((play) => play.playerScores.map((seat) => seat.score ?? ''));
  return written.map((text: string) => {
    if (!/^[-+\d., ]+$/.test(text)) return text.trim();
    const terms = text
      .replaceAll(',', '.')
      .replaceAll('--', '+')
      .match(/-?\d+\.?\d*/g);
    return String(Number(terms.reduce((sum, term) => sum + Number(term), 0).toFixed(6)));
  });
}

for (const [name, plays, seats, winners] of FILES) {
  const file = readFileSync(outsideFile(`imports/${name}`), 'utf8');
  for (const via of ['json', 'csv', 'bgsplay']) {
    const rows = Papa.parse(convert(convert(file, via), 'csv'), { header: true, skipEmptyLines: true }).data;
    const seated = rows.filter((row) => row.player_id !== '');
    const counted = [
      new Set(rows.map((row) => row.play_id)).size,
      seated.length,
      rows.filter((row) => row.winner === 'true').length,
    ];
    assert.deepEqual(counted, [plays, seats, winners], `${name} through ${via}`);
    assert.deepEqual(
      seated.map((row) => row.score),
      scoresWrittenIn(file),
      `${name} through ${via}`,
    );
  }
  console.log(
    `${name}: ${plays} plays, ${seats} seats, ${winners} winners and every score, through JSON, CSV and .bgsplay`,
  );
}
