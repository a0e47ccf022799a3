import { missionMet, STAR_SCORES } from '../../../src/games/railroad-tiles/challenges.ts';
import { figureOf } from '../../../src/games/railroad-tiles/corrections.ts';
import { monumentPoints, setsOf, SUPPLY } from '../../../src/games/railroad-tiles/monuments.ts';
import { endingOf, soloOf } from '../../../src/games/railroad-tiles/result.ts';
import { tokenCount } from '../../../src/games/railroad-tiles/rounds.ts';
import type { Correction, Entry, Route, Setup } from '../../../src/games/railroad-tiles/schema.ts';
import { countsOf, leadersOf, LINES, monumentsOf, scoreOf } from '../../../src/games/railroad-tiles/sheet.ts';
import {
  ROUNDS,
  sheetOf,
  type Doubt,
  type RailroadTiles,
  type Refusal,
  type Sheet,
  type State,
} from '../../../src/games/railroad-tiles/state.ts';
import type { Namer, Wording, Words } from '../../app/screens.ts';
import { count, figure, listOf, signed } from '../../ui/phrases.ts';
import {
  aMonument,
  CHALLENGE_NAMES,
  COUNT_NAMES,
  FIGURE_NAMES,
  LINE_NAMES,
  named,
  placeName,
  SIDE_NAMES,
  tileText,
} from './names.ts';

const edge = (route: Route | undefined): string => (route ? `a ${named(route)}` : 'an empty side');

const refusals: Wording<Refusal> = {
  'player-count': ({ players }) => `The game takes 1 to 4 players, and the table has ${players}.`,
  'column-count': ({ columns }) => `A group plays with 4 or 5 columns, not ${columns}.`,
  'solo-columns': () => 'Solo uses 3 columns, and its 3-tile column is column 4.',
  'no-challenge': () => 'Choose one of the three solo challenges.',
  'not-solo': () => 'Challenges and their missions are for solo play.',
  'objective-twice': () => 'An objective can be in play only once.',
  'no-such-seat': () => 'That player is not in this play.',
  'play-over': () => 'The play is over, so nothing more can be entered. Undo takes the last entry back.',
  'rounds-over': () => 'The rounds are over, and only the final sheet is left.',
  'rounds-remain': ({ round }) => `The final sheet comes after round ${ROUNDS}, and this is round ${round}.`,
  'column-not-used': ({ column }) => `Column ${column} is not used in this play.`,
  'column-taken': ({ column, seat }, name) => `A column goes to one player, and ${name(seat)} has column ${column}.`,
  'second-column': ({ seat }, name) => `Each player takes one column a round, and ${name(seat)} has one.`,
  'column-first': ({ seat }, name) => `${name(seat)} has to take a column first.`,
  'no-action-point': ({ seat }, name) =>
    `An action costs 1 point, and ${name(seat)} has none left. A token or a star gives one more.`,
  'token-not-active': ({ pawn }) => `No ${named(pawn)} token is active this round.`,
  'token-spent': ({ seat, pawn }, name) =>
    `A token serves each player once a round, and ${name(seat)} has spent the ${named(pawn)}.`,
  'no-star': ({ seat }, name) => `That costs a star, and ${name(seat)} has none.`,
  'supply-empty': ({ monument, wanted }) =>
    `The table shares ${SUPPLY} ${COUNT_NAMES[monument]}, and that would make ${wanted}.`,
  'no-empty-site': ({ monument }) => `Discovering needs an empty ${named(monument)} site under the Archaeologist.`,
  'no-empty-pinpoint': ({ pawn, at }) => `The tile at ${placeName(at)} has no empty ${named(pawn)} pinpoint.`,
  'no-archaeologist': () => 'Put the Archaeologist on a tile first.',
  'no-destination': () => 'On a tableau, a move needs its route and the tile where it ends.',
  'already-there': () => 'The Archaeologist is on that tile already.',
  'not-connected': ({ by, to }) =>
    by === 'highway'
      ? `A Highway move goes to the next tile on the road, and ${placeName(to)} is not one.`
      : `No Railroad leads to the tile at ${placeName(to)}.`,
  'through-station': ({ station }) => `A rail move ends at the first Station, and one stands at ${placeName(station)}.`,
  'plain-tile': ({ to }) =>
    `A rail move ends on a Station or an empty site, and the tile at ${placeName(to)} has neither.`,
  'no-tableau': ({ seat }, name) => `${name(seat)} is playing the light way, without a tableau.`,
  'no-tile': ({ at }) => `No tile lies at ${placeName(at)}.`,
  'not-adjacent': ({ at }) => `A tile goes next to another, and ${placeName(at)} touches none.`,
  'edges-mismatch': ({ side, own, other }) =>
    `Edges must match, and at the ${SIDE_NAMES[side]} ${edge(own)} would meet ${edge(other)}.`,
  'side-twice': () => 'A side of a tile carries one route at most.',
  'monument-without-site': () => 'A Monument stands only on a Discovery Site.',
  'pawn-without-pinpoint': ({ pawn }) => `Each ${named(pawn)} needs a pinpoint of its own.`,
  'tableau-full': ({ most }) => `A tableau holds ${most} tiles at most.`,
  'worked-out': () => 'Fieldbook works that out from the play. Use a correction to overrule it.',
  'bad-count': ({ value, least, most }) => `That takes a whole number from ${least} to ${most}, not ${figure(value)}.`,
  'not-tied': ({ seat }, name) => `A winner is picked only from a tie for first, and ${name(seat)} is not in one.`,
};

const doubts: Wording<Doubt> = {
  'out-of-turn': ({ next }, name) => `By the turn order, ${name(next)} takes a column next.`,
  'extra-token': ({ usual, active }) =>
    `A round usually has ${count(usual, 'active token')}, and this one has ${active} already.`,
  'pawn-points': ({ points, most }) => `My box gives a pawn ${count(most, 'point')} at most, not ${points}.`,
  'no-pinpoint': ({ pawn }) =>
    `The tableau shows no empty pinpoint for this ${named(pawn)}, so it will score but not be drawn.`,
  'rail-fails-mission': () =>
    'A move by rail fails the mission of Murder on the Orient Express, and no stars can be earned.',
  'objective-not-in-play': ({ objective }) => `${named(objective)} is not one of this play’s objectives.`,
  'extra-objective': ({ inPlay }) => `This play has only ${count(inPlay, 'objective')}.`,
  'blank-sheet': ({ seat }, name) => `${name(seat)} has no rectangle yet, so that sheet looks unfinished.`,
  'monuments-not-copied': ({ seat, monument, counted, copied }, name) =>
    `${COUNT_NAMES[monument]}: ${name(seat)} counted ${counted}, and the tableau shows ${copied}.`,
  'mission-out-of-reach': ({ challenge }) =>
    challenge === 'ancient-cities'
      ? 'The mission needs 3 Cities and 3 Monuments, and the sheet has fewer.'
      : 'The sheet has a Monument that is the only one of its kind, which fails the mission.',
  'mission-not-given': () => 'The mission is not marked as met, so it counts as failed.',
};

function setupLine({ rounds, objectives, challenge }: Setup): string {
  const lead = challenge
    ? `Solo: ${CHALLENGE_NAMES[challenge].label}.`
    : rounds
      ? `${ROUNDS} rounds to play.`
      : 'Fill in each final sheet.';
  return objectives.length > 0 ? `${lead} Objectives: ${listOf(objectives.map(named))}.` : lead;
}

function entryLine(entry: Entry, before: State, name: Namer): string {
  const who = 'seat' in entry ? name(entry.seat) : '';
  switch (entry.type) {
    case 'token':
      return `A ${named(entry.pawn)} token became active.`;
    case 'column':
      return `${who} took column ${entry.column}.`;
    case 'extra-point':
      return `${who} spent ${entry.from === 'star' ? 'a star' : `the ${named(entry.from)} token`} on an action point.`;
    case 'move':
      return `${who} moved${entry.by ? ` by ${named(entry.by)}` : ''}${entry.to ? ` to ${placeName(entry.to)}` : ''}.`;
    case 'discover':
      return `${who} discovered ${aMonument(entry.monument)}.`;
    case 'pawn':
      return `${who} ${entry.star ? 'spent a star and ' : ''}placed a ${named(entry.pawn)} for ${count(entry.points, 'point')}.`;
    case 'end-round':
      return `Round ${before.round} ended.`;
    case 'skip-rounds':
      return 'The table went on to the final sheet.';
    case 'way':
      return `${who} changed to the ${entry.way} way.`;
    case 'tile':
      return `${who}’s tile at ${placeName(entry.at)}: ${tileText(entry.tile)}.`;
    case 'remove-tile':
      return `${who} removed the tile at ${placeName(entry.at)}.`;
    case 'archaeologist':
      return `${who}’s Archaeologist stands at ${placeName(entry.at)}.`;
    case 'count':
      return `${who}’s ${COUNT_NAMES[entry.what].toLowerCase()}: ${figure(entry.value)}.`;
    case 'mission':
      return `${who} ${entry.met ? 'met' : 'failed'} the mission.`;
    case 'finish':
      return entry.winner === undefined ? 'The play was scored.' : `The players gave the tie to ${name(entry.winner)}.`;
    case 'correct':
      return `Correction${who && ` for ${who}`}: ${correctionLine(entry, before)}.${entry.note ? ` “${entry.note}”` : ''}`;
  }
}

function correctionLine(entry: Correction, before: State): string {
  if (entry.what === 'mission') return `the mission is ${entry.met ? 'met' : 'failed'}`;
  if (entry.what === 'tile') return `${placeName(entry.at)} shows ${tileText(entry.tile)}`;
  const which = 'pawn' in entry ? ` (${named(entry.pawn)})` : 'column' in entry ? ` (${entry.column})` : '';
  const was = figureOf(before, entry);
  return `${FIGURE_NAMES[entry.what].toLowerCase()}${which} set to ${figure(entry.value)}${was === undefined ? '' : `, from ${was}`}`;
}

function consequence(entry: Entry, before: State, after: State, name: Namer): string {
  if (after.phase === 'over') return 'The play is over.';
  if (entry.type === 'token') return `${named(entry.pawn)}: ${count(tokenCount(after.tokens), 'token')} active.`;
  if (entry.type === 'end-round' || entry.type === 'skip-rounds')
    return after.phase === 'scoring'
      ? 'The rounds are over. Fill in each final sheet.'
      : after.order.length > 1
        ? `Round ${after.round}: ${after.order.map(name).join(', then ')}.`
        : `Round ${after.round} of ${ROUNDS}.`;
  const [was, now] = [before, after].map((state) => ('seat' in entry ? sheetOf(state, entry.seat) : undefined));
  return (was && now && sheetLine(entry, was, now, after, name(now.seat))) ?? entryLine(entry, before, name);
}

function sheetLine(entry: Entry, was: Sheet, now: Sheet, after: State, who: string): string | undefined {
  const left = `${count(now.actionPoints, 'action point')} left.`;
  const total = `${who} has ${count(scoreOf(after, now), 'point')}.`;
  switch (entry.type) {
    case 'column': {
      const stars = now.counts.stars - was.counts.stars;
      return `${who} took column ${entry.column}${stars > 0 ? ` and its ${count(stars, 'star')}` : ''}.`;
    }
    case 'extra-point':
      return `${named(entry.from)} spent: ${left}`;
    case 'move': {
      const failed = after.setup.challenge === 'orient-express' && !missionMet(after, now);
      return `Moved${entry.by ? ` by ${named(entry.by)}` : ''}: ${left}${failed ? ' The mission has failed.' : ''}`;
    }
    case 'discover': {
      const [had, has] = [monumentsOf(was), monumentsOf(now)];
      return `${named(entry.monument)} ${signed(monumentPoints(has) - monumentPoints(had))}${setsOf(has) > setsOf(had) ? ', a full set' : ''}: ${left}`;
    }
    case 'pawn':
      return `${named(entry.pawn)}: ${signed(entry.points)}. ${total}`;
    case 'tile':
    case 'remove-tile': {
      const { cities, rectangle, openings } = countsOf(now);
      const tiles = count(Object.keys(now.tableau.tiles).length, 'tile');
      return `${tiles}: ${count(cities, 'City', 'Cities')}, rectangle ${rectangle}, ${count(openings, 'opening')}. ${total}`;
    }
    case 'count':
      return `${COUNT_NAMES[entry.what]}: ${entry.value}. ${total}`;
    default:
      return undefined;
  }
}

function ending(state: State, name: Namer): { title: string; text: string } {
  const leaders = leadersOf(state).map(name);
  const [best = 0, second = 0] = state.sheets.map((sheet) => scoreOf(state, sheet)).sort((a, b) => b - a);
  const points = count(best, 'point');
  const solo = soloOf(state);
  const challenge = solo && CHALLENGE_NAMES[solo.challenge].label;
  switch (endingOf(state)) {
    case 'won':
      return { title: `${leaders[0]} wins`, text: `With ${points}, ${best - second} clear of the field.` };
    case 'shared':
      return { title: 'A shared win', text: `${listOf(leaders)} tie on ${points}.` };
    case 'tie-broken':
      return {
        title: `${name(state.winner ?? '')} wins`,
        text: `${listOf(leaders)} tied on ${points}, and the players settled it.`,
      };
    case 'challenge-met':
      return { title: count(solo?.soloStars ?? 0, 'star'), text: `${challenge}: the mission is met, with ${points}.` };
    case 'too-few-points':
      return {
        title: 'No star yet',
        text: `${challenge}: the mission is met, but the first star needs ${STAR_SCORES[0]} points.`,
      };
    case 'mission-failed':
      return { title: 'Mission failed', text: `${challenge} gives no stars without its mission.` };
  }
}

export const words: Words<RailroadTiles> = {
  refusals,
  doubts,
  setup: setupLine,
  entry: entryLine,
  consequence,
  ending,
  line: (key) => {
    const line = LINES.find((known) => known === key);
    return line ? LINE_NAMES[line] : key;
  },
};
