import * as v from 'valibot';
import { MAT_COLUMNS, type Columns } from '../../../src/games/landmarks/island.ts';
import { CountSchema } from '../../../src/play/schemas.ts';
import type { Box } from '../../../src/storage/box.ts';

/** The team rules speak of "the amulet", and nothing else says how many a red card holds. */
export const USUAL_MAP_AMULETS = 1;

export function mapAmuletsIn(box: Box): number {
  return box.get('team-card-amulets', CountSchema) ?? USUAL_MAP_AMULETS;
}

/** Kept as the text that was typed, such as `4-5-6-7-6-5-4`. */
export function columnsIn(box: Box): Columns {
  return (
    box
      .get('island-columns', v.string())
      ?.match(/\d{1,2}/g)
      ?.map(Number) ?? MAT_COLUMNS
  );
}
