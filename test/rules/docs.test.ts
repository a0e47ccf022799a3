import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

it.each(PAGES)('%s links only to files that exist', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => path);
  expect(links.filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});

it.each(readdirSync('test/e2e/journeys'))('gives the taps that the browser tests count in %s', async (file) => {
  const { journeys } = await import(`../e2e/journeys/${file.replace('.ts', '')}.ts`);
  for (const { title, way, usualTurn, taps } of journeys)
    expect(readFileSync('docs/figures.md', 'utf8')).toContain(
      `| ${[title, way, taps.firstEntry, usualTurn, taps.turn].join(' | ')} |`,
    );
});
