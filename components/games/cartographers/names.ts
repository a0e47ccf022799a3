import type { Content } from '../../../src/games/cartographers/board.ts';
import type { Card, Deck, Stack } from '../../../src/games/cartographers/cards.ts';
import type { TitleRating } from '../../../src/games/cartographers/result.ts';
import { STALLS, type Item, type SheetCount } from '../../../src/games/cartographers/schema.ts';
import { capitalised } from '../../ui/phrases.ts';

/** Cards and items have their printed names, in kebab case, as ids. */
export function titled(id: Card | Item): string {
  const words = id.replace('ulems', 'ulem’s').split('-');
  return words.map((word, index) => (index > 0 && /^(of|the)$/.test(word) ? word : capitalised(word))).join(' ');
}

export const CARD_RULES: Readonly<Record<Card, string>> = {
  'sentinel-wood': '1 for each forest on the map’s edge.',
  greenbough: '1 for each row, and each column, that holds forest.',
  treetower: '1 for each forest closed in on all four sides.',
  'stoneside-forest': '3 for each mountain that forest links to another.',
  'canal-lake': '1 for each water beside a farm, and each farm beside water.',
  'mages-valley': '2 for each water, and 1 for each farm, beside a mountain.',
  'the-golden-granary': '1 for each water beside ruins, 3 for each farm on ruins.',
  'shoreside-expanse': '3 for each farm or water cluster clear of the other kind and of the edge.',
  wildholds: '8 for each village cluster of 6 or more.',
  'great-city': '1 a space for the biggest village cluster that touches no mountain.',
  'greengold-plains': '3 for each village cluster that touches 3 or more terrain types.',
  shieldgate: '2 a space for the second-biggest village cluster.',
  borderlands: '6 for each full row or column.',
  'lost-barony': '3 times the side of the biggest filled square.',
  'the-broken-road': '3 for each full diagonal from the left edge to the bottom.',
  'the-cauldrons': '1 for each empty space closed in on all four sides.',
  'faunlost-thicket': '2 a space for the longest run of forest down a column.',
  deepwood: '6 for each forest cluster of 5 or more that touches no village.',
  'heart-of-the-forest': '2 for each forest with only forest or the edge around it.',
  'sleepy-valley': '4 for each row with 3 or more forests.',
  craylund: '7 for each farm cluster that touches 3 or more waters.',
  'ulems-wallow': '4 for each water beside 2 or more farms.',
  'clawsgrave-peaks': '5 for each mountain that water links to a farm.',
  jorekburg: '4 for each column with as many farms as waters, and at least one.',
  'traylo-monastery': '7 for each village cluster with 4 in a straight line.',
  'outer-enclave': '1 for each empty space around one village cluster.',
  'gnomish-colony': '6 for each village cluster that holds a 2×2 block.',
  caravansary: '1 for each row and column that one village cluster spans.',
  dwarvenholds: '7 for each full row or column with a mountain in it.',
  silos: '10 for each full column with an odd number.',
  'banded-hills': '4 for each row with 5 or more terrain types.',
  'starlit-sigil': '4 for each closed-in group of exactly 3 empty spaces.',
};

export const MONSTER_RULE = '1 lost for each empty space beside a monster.';

export const STALL_HINT = 'Count the market sheet’s stalls in reading order.';
export const STALL_OPTIONS = STALLS.map((value) => ({ value, label: String(value) }));

const AMBUSHES = 'Ambushes count too, even in solo play.';

/** What the rulebook settles about each item. Its full effect stands on the market sheet alone. */
export const CLARIFICATIONS: Readonly<Record<Item, string>> = {
  bedroll: 'A shape earns one point at most, however many villages it touches.',
  bestiary: `A shape earns one point at most, however many monsters it touches. ${AMBUSHES}`,
  'canoe-cart': 'Touching farm, water or both will do, and a shape earns one point at most.',
  'coin-pouch': 'A shape with a coin counts even when your coin track is full.',
  compass: 'When a season ends, the Compass acts first and ambush cards after it.',
  'ink-bottle': `If something resizes a shape before you draw it, go by the size that you draw. ${AMBUSHES}`,
  machete: 'Draw the whole shape first, and only then destroy one of its spaces.',
  'spiked-boots': 'Mountains that you had closed in before buying them earn nothing.',
  spyglass: AMBUSHES,
};

export const DECK_NAMES: Readonly<Record<Deck, string>> = { base: 'Base game', heroes: 'Heroes' };

export const STACK_NAMES: Readonly<Record<Stack, string>> = {
  forest: 'Forest',
  'farm-water': 'Farm and water',
  village: 'Village',
  spatial: 'Shape of the map',
};

export const COUNTS: Readonly<Record<SheetCount, string>> = {
  'filled-coins': 'Filled coins',
  'spent-coins': 'Spent coins',
  'journal-points': 'Journal points',
};

export const toolName = (tool: Content | 'ruins'): string => (tool === 'empty' ? 'Eraser' : capitalised(tool));

export const TITLES: Readonly<Record<TitleRating, string>> = {
  30: 'Legendary Cartographer',
  20: 'Master Mapsmith',
  10: 'Journeyman Topographer',
  0: 'Apprentice Surveyor',
  '-5': 'Amateur Assessor',
  '-10': 'Inept Assistant',
  '-20': 'Dimwitted Doodler',
  '-30': 'Oblivious Inkdrinker',
};
