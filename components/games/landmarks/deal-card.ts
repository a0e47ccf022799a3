import type { Card } from '../../../src/games/landmarks/card.ts';
import { generateCard } from '../../../src/games/landmarks/generator.ts';
import type { Columns } from '../../../src/games/landmarks/island.ts';
import type { Mode } from '../../../src/games/landmarks/schema.ts';

export async function dealCard(mode: Mode, columns: Columns): Promise<Card | undefined> {
  const { NOUNS } = await import('../../../src/games/landmarks/word-data/nouns.ts');
  return generateCard(mode, columns, NOUNS, Math.random);
}
