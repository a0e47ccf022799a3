import type { Board } from '../../../src/games/cartographers/board.ts';
import { EDICTS, type Edict, type Edicts } from '../../../src/games/cartographers/cards.ts';
import { scoreOn, type Score } from '../../../src/games/cartographers/scorers.ts';
import { SCORED_IN, type Season } from '../../../src/games/cartographers/seasons.ts';
import { CARD_RULES, MONSTER_RULE, titled } from './names.ts';

/** One of the live scores above the map. */
export interface Tally extends Score {
  readonly id: Edict | 'monsters';
  readonly name: string;
  readonly rule: string;
  /** Whether this season scores it. */
  readonly counts: boolean;
}

export function talliesOf(board: Board, edicts: Edicts, season: Season): Tally[] {
  const { stars, spaces } = scoreOn(board, 'monster-penalty');
  return [
    ...EDICTS.map((id) => ({
      id,
      name: titled(edicts[id]),
      rule: CARD_RULES[edicts[id]],
      counts: SCORED_IN[season].includes(id),
      ...scoreOn(board, edicts[id]),
    })),
    { id: 'monsters', name: 'Monsters', rule: MONSTER_RULE, counts: true, stars: 0 - stars, spaces },
  ];
}
