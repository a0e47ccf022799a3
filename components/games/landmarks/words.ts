import { countOf } from '../../../src/games/landmarks/corrections.ts';
import type { Correction, Count, Entry, Find, Mode, Setup, Team } from '../../../src/games/landmarks/schema.ts';
import { tidyWord } from '../../../src/games/landmarks/spelling.ts';
import { startingWordsToPlace } from '../../../src/games/landmarks/placing.ts';
import {
  foundBy,
  openCurses,
  rivalOf,
  type CoopState,
  type Landmarks,
  type Refusal,
  type State,
  type TeamsState,
} from '../../../src/games/landmarks/state.ts';
import type { Namer, Wording, Words } from '../../app/screens.ts';
import { count, figure } from '../../ui/phrases.ts';

export const MODES: Readonly<Record<Mode, string>> = { beginner: 'Beginner', standard: 'Standard', teams: 'Teams' };
export const TEAM_NAMES: Readonly<Record<Team, string>> = { green: 'Green', blue: 'Blue' };

export const FINDS: Readonly<Record<Find, { label: string; phrase: string }>> = {
  nothing: { label: 'Nothing', phrase: 'nothing' },
  treasure: { label: 'Treasure', phrase: 'a treasure' },
  water: { label: 'Water', phrase: 'water' },
  trap: { label: 'Trap', phrase: 'a trap' },
  curse: { label: 'Curse', phrase: 'a curse' },
  amulet: { label: 'Amulet', phrase: 'an amulet' },
  exit: { label: 'Exit', phrase: 'the exit' },
  'green-treasure': { label: 'Green treasure', phrase: 'a green treasure' },
  'blue-treasure': { label: 'Blue treasure', phrase: 'a blue treasure' },
  'gold-treasure': { label: 'Gold treasure', phrase: 'a gold treasure' },
};

export const COUNTS: Readonly<Record<Count, string>> = {
  tiles: 'Tiles on the tracker',
  waterLimit: 'Water limit',
  treasures: 'Treasures',
  curses: 'Curses',
  amulets: 'Amulets',
  spareTiles: 'Spare blank tiles',
  amuletsLeft: 'Amulets left on the map',
  goldLeft: 'Gold treasures left',
};

/** The rulebook's grades of success, by treasures brought out. */
export const GRADES = [
  'Lost',
  'I suppose that’s a win…',
  'Solid Success',
  'Impressive Feat',
  'Legendary Victory',
] as const;

export const onTile = (word: string): string => tidyWord(word).toUpperCase();

const refusals: Wording<Refusal> = {
  'player-count': ({ least, most, players }) =>
    `This mode takes ${least} to ${most} players, and the table has ${players}.`,
  'no-pathfinder': () => 'Choose a Pathfinder.',
  'team-too-small': ({ team }) => `${TEAM_NAMES[team]} needs a Pathfinder and at least one more player.`,
  'teams-not-seated': () => 'Each player must be on exactly one team.',
  'island-shape': () => 'The island needs 3 to 9 columns of 1 to 9 hexes, odd and even by turns. Check it in My box.',
  'no-card': ({ card }) =>
    card === 'copied'
      ? 'Pick the card that the Pathfinder drew, or copy it in.'
      : 'Fieldbook cannot make a card for an island of this shape. Check it in My box.',
  'tile-unanswered': ({ word, hex }) =>
    `${onTile(word)} lies on ${hex}, and the Pathfinder has yet to say what is there.`,
  'no-tile-placed': ({ hex }) => `No tile is waiting for an answer on ${hex}.`,
  'play-over': () => 'The play is over, so nothing more can be entered. Undo takes the last entry back.',
  'no-such-hex': ({ hex }) => `The island has no hex ${hex}.`,
  'hex-taken': ({ hex, word }) => `A tile needs an unexplored hex, and ${onTile(word)} lies on ${hex}.`,
  'hex-not-adjacent': ({ hex }) => `A clue goes next to a landmark, and ${hex} touches none.`,
  'no-hex': () => 'Tap the hex that the Party chose first.',
  'no-word': () => 'Type the word on the tile first.',
  'several-words': ({ clue }) => `A clue is one word, and “${clue}” is more.`,
  'word-on-island': ({ word, hex }) => `A word cannot be used twice, and ${onTile(word)} is on the island at ${hex}.`,
  'starting-words-missing': ({ placed }) => `The 3 starting words come first, and the island has ${placed}.`,
  'starting-words-placed': () => 'A card has 3 starting words, and all are placed.',
  'no-treasure-left': ({ mode, treasures }) => `A ${mode} card has ${treasures} treasures, and all are found.`,
  'no-gold-left': () => 'A card has 2 gold treasures, and both are claimed.',
  'no-amulet-left': () => 'The Pathfinder has said that no amulet is left to find.',
  'not-in-teams': ({ found }) =>
    found === 'treasure' ? 'In teams a treasure is green, blue or gold.' : 'A team card has no water, traps or exit.',
  'not-in-coop': () => 'Treasures have colours only in the team game.',
  'no-blank-tile': () => 'No blank tile is left. End in a draw, or choose to go on.',
  'tiles-remain': () => 'That choice comes only when teams have used the last blank tile.',
  'not-tracked': () => 'This mode does not track that.',
  'out-of-range': ({ what, most }) => `${COUNTS[what]} must be from 0 to ${most}.`,
};

function setupLine(setup: Setup, name: Namer): string {
  const card = setup.card ? ` The card is ${setup.card === 'copied' ? 'a copied one' : 'Fieldbook’s own'}.` : '';
  if (setup.mode !== 'teams')
    return `${MODES[setup.mode]} co-op, with ${name(setup.pathfinder)} as the Pathfinder.${card}`;
  return `${TEAM_NAMES[setup.first]} goes first, so ${TEAM_NAMES[rivalOf(setup.first)]} starts with an amulet.${card}`;
}

function entryLine(entry: Entry, before: State): string {
  const who = before.kind === 'teams' ? TEAM_NAMES[before.turn] : 'The Party';
  switch (entry.type) {
    case 'place':
      return `${who} placed ${onTile(entry.clue)} on ${entry.hex}.`;
    case 'answer':
      return `The Pathfinder said that ${entry.hex} holds ${FINDS[entry.found].phrase}.`;
    case 'explore': {
      const tile = entry.clue && entry.hex ? ` placed ${onTile(entry.clue)} on ${entry.hex} and` : '';
      return `${who}${tile} found ${FINDS[entry.found].phrase}.`;
    }
    case 'starting-word':
      return `The starting word ${onTile(entry.word)} went on ${entry.hex}.`;
    case 'no-amulet-left':
      return 'The Pathfinder said that no amulet is left.';
    case 'tiles-out':
      return entry.choice === 'draw' ? 'The teams agreed on a draw.' : 'The teams chose to go on without blank tiles.';
    case 'correct':
      return `Correction: ${correctionLine(entry, before)}.${entry.note ? ` “${entry.note}”` : ''}`;
  }
}

function correctionLine(entry: Correction, before: State): string {
  if (entry.what === 'turn') return `it is ${TEAM_NAMES[entry.team]}’s turn`;
  if (entry.what === 'word')
    return entry.word === undefined ? `${entry.hex} is empty` : `${entry.hex} reads ${onTile(entry.word)}`;
  const was = countOf(before, entry.what, entry.team);
  const whose = entry.team ? `${TEAM_NAMES[entry.team]}’s ` : '';
  return `${whose}${COUNTS[entry.what].toLowerCase()} set to ${figure(entry.value)}${was === undefined ? '' : `, from ${was}`}`;
}

function consequence(entry: Entry, before: State, after: State): string {
  if (entry.type === 'place') return `${onTile(entry.clue)} lies on ${entry.hex}. What is there?`;
  const found = foundBy(entry);
  const lead = found ? `${FINDS[found].label}: ` : '';
  if (after.ending) return `${lead}${lead ? 'the' : 'The'} play is over.`;
  if (entry.type === 'starting-word') {
    const left = startingWordsToPlace(after);
    return left > 0 ? `${count(left, 'starting word')} to go.` : 'The island is ready for the first clue.';
  }
  return (
    lead +
    (after.kind === 'coop'
      ? coopLine(found, after)
      : teamsLine(found, before.kind === 'teams' ? before.turn : after.turn, after))
  );
}

function coopLine(found: Find | undefined, state: CoopState): string {
  const tiles = `${count(state.tiles, 'tile')} left`;
  if (found === 'nothing') return `${tiles}.`;
  if (found === 'treasure') return `${state.treasures} found, ${tiles}.`;
  if (found === 'curse')
    return `${openCurses(state) > 0 ? 'find an amulet before leaving' : 'an amulet cures it'}. ${tiles}.`;
  if (found === 'amulet')
    return `${state.amulets > state.curses ? 'it will cure a curse' : 'the curse is cured'}. ${tiles}.`;
  return `${tiles}, limit ${state.waterLimit}.`;
}

function teamsLine(found: Find | undefined, finder: Team, state: TeamsState): string {
  const next = `${TEAM_NAMES[state.turn]} is next.`;
  const team = found === 'green-treasure' ? 'green' : found === 'blue-treasure' ? 'blue' : finder;
  const side = state.sides[team];
  if (found?.endsWith('treasure')) return `${TEAM_NAMES[team]} has ${side.treasures} of 4. ${next}`;
  if (found === 'curse')
    return `${TEAM_NAMES[team]}${openCurses(side) > 0 ? ' needs the amulet' : '’s amulet cures it'}. ${next}`;
  if (found === 'amulet')
    return `${TEAM_NAMES[team]} ${side.amulets > side.curses ? 'can ignore a curse' : 'is cured'}. ${next}`;
  return next;
}

function coopEnding({ ending, treasures, rounds }: CoopState): { title: string; text: string } {
  const haul = count(treasures, 'treasure');
  switch (ending) {
    case 'escaped':
      return { title: GRADES[treasures] ?? '', text: `The Party got out with ${haul} in ${count(rounds, 'round')}.` };
    case 'empty-handed':
      return { title: 'Lost: empty-handed', text: 'The Party reached the exit without a single treasure.' };
    case 'left-cursed':
      return { title: 'Lost: still cursed', text: 'The Party reached the exit with a curse that no amulet had cured.' };
    case 'second-curse':
      return { title: 'Lost: twice cursed', text: 'A second curse struck while the first was still uncured.' };
    case 'no-amulet':
      return { title: 'Lost: no cure', text: 'The Party is cursed, and no amulet is left to find.' };
    default:
      return { title: 'Lost: out of water', text: 'The last tile was gone before the Party found the exit.' };
  }
}

function teamsEnding({ ending, winner }: TeamsState): { title: string; text: string } {
  if (!winner) return { title: 'A draw', text: 'The blank tiles ran out, and the teams agreed to stop.' };
  const [won, lost] = [TEAM_NAMES[winner], TEAM_NAMES[rivalOf(winner)]];
  const reasons = {
    'four-treasures': `${won} was first to 4 treasures, free of curses.`,
    'cursed-treasure': `${lost} was still cursed when its 4th treasure was found.`,
    'second-curse': `${lost} found a second curse while the first was uncured.`,
    'no-amulet': `${lost} is cursed, and no amulet is left to find.`,
  };
  return { title: `${won} wins`, text: ending && ending !== 'draw' ? reasons[ending] : '' };
}

export const words: Words<Landmarks> = {
  refusals,
  doubts: {
    'extra-amulet': ({ mapAmulets }) =>
      `My box gives a team card ${count(mapAmulets, 'amulet')}, and none should be left.`,
  },
  setup: setupLine,
  entry: entryLine,
  consequence,
  ending: (state) => (state.kind === 'coop' ? { ...coopEnding(state), together: true } : teamsEnding(state)),
};
