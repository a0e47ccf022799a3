import { PRINTED_KEYS } from '../../../src/games/lost-atlas/revenue.ts';
import type { LostAtlas } from '../../../src/games/lost-atlas/state.ts';
import { boxForm } from '../../app/box-form.ts';
import type { GameExtras } from '../../app/screens.ts';
import { forms } from './forms.ts';
import { help } from './help.ts';
import { insights } from './insights.ts';
import { printedField } from './options.ts';
import { result } from './result.ts';
import './sheet.ts';

export { finalKeys, finalSheet } from './final-sheet.ts';
export { mapBuilding } from './map-building.ts';

export const extras: GameExtras<LostAtlas> = {
  result,
  forms,
  help,
  insights,
  box: (box) => boxForm(box, PRINTED_KEYS.map(printedField)),
};
