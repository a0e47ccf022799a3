import { nextRank } from '../../../src/games/landis/ranks.ts';
import { rankOf } from '../../../src/games/landis/result.ts';
import type { COUNTS, Correction, Entry } from '../../../src/games/landis/schema.ts';
import {
  cardsOf,
  destinationsLeft,
  distanceLeft,
  LONG_SECTION,
  owesCard,
  VISITS_FOR_A_LIFE,
  type Landing,
  type Landis,
  type Refusal,
  type State,
} from '../../../src/games/landis/state.ts';
import type { Namer, Wording, Words } from '../../app/screens.ts';
import { count, figure, listOf } from '../../ui/phrases.ts';
import { BATTERY_NAMES, kindName, lives, rankName, routeName, WILDCARD_NAMES } from './names.ts';

export const COUNT_NAMES: Readonly<Record<(typeof COUNTS)[number], string>> = {
  lives: 'Lives',
  points: 'Points',
  missions: 'Missions complete',
  toRecover: 'Wildcards to take back',
  flown: 'Distance flown in this section',
  reached: 'Destinations reached',
};

const refusals: Wording<Refusal> = {
  'player-count': ({ least, most, players }) => `Landis takes ${least} to ${most} players; this crew has ${players}.`,
  'no-laika': () => 'One of the crew must be Laika.',
  'no-starting-lives': () => 'Give the starting lives, as printed on the ship’s panel.',
  'play-over': () => 'The voyage is over. Undo to take it up again.',
  'unknown-seat': () => 'That player is not in this crew.',
  'no-mission': () => 'Laika has to choose a mission first.',
  'mission-under-way': () => 'The crew flies one mission at a time, and this one is not complete.',
  'too-few-planets': () => 'A mission needs its departure planet and at least one destination.',
  'same-planet': ({ planet }) => `The ship cannot fly from ${planet} to ${planet}.`,
  'other-way': ({ way }) =>
    way === 'full'
      ? 'This mission is flown the full way, card by card.'
      : 'This mission is flown the light way, which records only its landings.',
  'not-taken-off': () => 'Nobody has control yet. Laika chooses who takes off.',
  'already-taken-off': ({ holder }, name) => `The ship has already taken off, and ${name(holder)} has control.`,
  'no-section': () => 'Choose the next planet first.',
  'section-under-way': ({ to, left }) => `The ship must land on ${to} first, with ${left} still to fly.`,
  'mission-flown': () => 'The last planet is reached, so the mission is ready to complete.',
  'not-in-control': ({ seat, holder }, name) =>
    `Only the player in control plays cards. That is ${name(holder)}, not ${name(seat)}.`,
  'no-cards-left': ({ seat }, name) => `${name(seat)} has no card left to play.`,
  'card-owed': ({ seat }, name) =>
    `${name(seat)} must play a card before passing, or sacrifice a life, or use Rebound.`,
  'pass-to-self': ({ seat }, name) => `${name(seat)} already has control.`,
  'wildcard-used': ({ wildcard }) =>
    `The ${WILDCARD_NAMES[wildcard]} wildcard is used. A section of ${LONG_SECTION} or more brings one back.`,
  'wildcard-not-used': ({ wildcard }) => `The ship already has its ${WILDCARD_NAMES[wildcard]} wildcard.`,
  'nothing-to-recover': () => `A wildcard comes back only after a section of ${LONG_SECTION} or more.`,
  'planets-not-reached': ({ planets }) =>
    `A mission’s planets are reached in order. The ship has yet to land on ${planets.join(', then ')}.`,
  'stand-in-mission': () => 'Laika may stand only between missions.',
  'out-of-range': ({ least, most }) => `The value must be from ${least} to ${most}.`,
};

function correction(entry: Correction, state: State, name: Namer): string {
  switch (entry.what) {
    case 'wildcards':
      return `Wildcards left: ${listOf(entry.left.map((wildcard) => WILDCARD_NAMES[wildcard])) || 'none'}.`;
    case 'control':
      return `${name(entry.seat)} has control, and has ${entry.played ? 'played' : 'yet to play'}.`;
    case 'planet':
      return `The ship is on ${entry.planet}.`;
    case 'visits':
      return `${kindName(entry.kind, state.fourthName)} visits: ${figure(entry.value)}.`;
    case 'cards':
      return `${name(entry.seat)} holds ${count(entry.value, 'card')}.`;
    default:
      return `${COUNT_NAMES[entry.what]}: ${figure(entry.value)}.`;
  }
}

function entryLine(entry: Entry, before: State, name: Namer): string {
  const holder = before.mission?.control?.seat;
  const pilot = holder === undefined ? 'The crew' : name(holder);
  switch (entry.type) {
    case 'battery':
      return `${name(entry.seat)} marked a ${BATTERY_NAMES[entry.level].toLowerCase()} battery.`;
    case 'mission':
      return `Laika chose ${entry.planets?.length ? routeName(entry.planets) : 'a mission'}, for ${count(entry.points, 'point')}.`;
    case 'ready':
      return `${name(entry.seat)} is ${entry.ready ? 'ready' : 'not ready'} to take off.`;
    case 'takeoff':
      return `${name(entry.seat)} took off.`;
    case 'section':
      return `The ship set course for ${entry.to}, at a distance of ${entry.distance}.`;
    case 'card':
      return `${name(entry.seat)} played a ${entry.card === '?' ? '“?”' : entry.card}.`;
    case 'pass':
      return `${pilot} passed control to ${name(entry.to)}.`;
    case 'land-short':
      return `${pilot} landed short.`;
    case 'landing':
      return `The ship landed ${entry.off ? `${entry.off} off` : 'exactly'} after a section of ${entry.distance} (${kindName(entry.kind, entry.kindName)}).`;
    case 'sacrifice':
      return `${pilot} sacrificed a life.`;
    case 'wildcard':
      return `${pilot} used the ${WILDCARD_NAMES[entry.wildcard]} wildcard.`;
    case 'recover':
      return `The crew took back the ${WILDCARD_NAMES[entry.wildcard]} wildcard.`;
    case 'complete':
      return 'The crew completed the mission.';
    case 'stand':
      return 'Laika stood.';
    case 'correct':
      return `Corrected. ${correction(entry, before, name)}${entry.note ? ` “${entry.note}”` : ''}`;
  }
}

function landingLine(entry: Entry, { planet, kind, off, visit }: Landing, before: State, after: State): string {
  const where = planet === undefined ? '' : ` on ${planet}`;
  const miss = entry.type === 'landing' ? 'off' : entry.type === 'land-short' ? 'short' : 'over';
  const paid = Math.min(before.lives, off + Number(entry.type === 'sacrifice'));
  const landed = off > 0 ? `Landed ${off} ${miss}${where}` : `Perfect landing${where}`;
  const kindOf = kindName(kind, after.fourthName);
  const back = after.wildcards.filter((wildcard) => !before.wildcards.includes(wildcard));
  return [
    paid > 0 ? `${landed}: ${lives(paid)} ${off > 0 ? 'lost' : 'sacrificed'}.` : `${landed}.`,
    after.ending && 'The ship is lost.',
    visit === VISITS_FOR_A_LIFE
      ? `${kindOf} visit ${visit}: ${after.lives > before.lives - paid ? 'a life regained' : 'lives are already full'}.`
      : visit && `${kindOf} visit ${visit} of ${VISITS_FOR_A_LIFE}.`,
    back.length > 0 && `Long section: ${listOf(back.map((wildcard) => WILDCARD_NAMES[wildcard]))} comes back.`,
    after.toRecover > before.toRecover && 'Long section: take a wildcard back.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Who has control, and what they may do with it. */
export function controlLine(state: State, name: Namer, own?: string): string {
  const seat = state.mission?.control?.seat;
  if (seat === undefined) return 'Who takes off?';
  const spent = cardsOf(state, seat) === 0;
  if (seat === own)
    return `You have control${owesCard(state) ? ' and owe a card' : spent ? ', with no card left' : ' and may pass'}.`;
  return `${name(seat)} has control${owesCard(state) ? ' and owes a card' : spent ? ', with no card left' : ' and may pass'}.`;
}

export function nextRankLine(state: State): string {
  const next = nextRank(state.crew.length, state.points);
  return next ? `${next.needed} more for ${rankName(next.rank)}` : 'The top rank is reached';
}

function consequence(entry: Entry, before: State, after: State, name: Namer): string {
  const { landing, mission } = after;
  if (landing && landing !== before.landing) return landingLine(entry, landing, before, after);
  const did = entryLine(entry, before, name);
  const toGo = mission?.section ? `Planet ${mission.section.to} is ${distanceLeft(mission.section)} away.` : '';
  switch (entry.type) {
    case 'mission':
      return `${did} No talking from here.`;
    case 'takeoff':
    case 'pass':
      return controlLine(after, name);
    case 'section':
      return `Course set for ${entry.to}: ${entry.distance} to fly${entry.distance >= LONG_SECTION ? ', a long section' : ''}.`;
    case 'card':
      return entry.card === '?' ? `${name(entry.seat)} played a “?” and draws a card.` : `${did} ${toGo}`;
    case 'sacrifice':
      return after.ending ? 'The last life is gone.' : `A life sacrificed: ${after.lives} left. ${toGo}`.trim();
    case 'wildcard':
      return {
        draw: 'Draw: take a card from the deck.',
        rebound: 'Rebound: pass control without playing.',
        view: 'View: look at one crewmate’s hand.',
      }[entry.wildcard];
    case 'complete':
      return `Mission complete: ${count(after.points, 'point')} in all. Shuffle, and deal 3 cards each.`;
    case 'stand':
      return `Laika stood with ${count(after.points, 'point')}.`;
    default:
      return did;
  }
}

function ending(state: State): { title: string; text: string } {
  const points = count(state.points, 'point');
  if (state.ending === 'lost') {
    const goal = state.mission?.way === 'full' ? destinationsLeft(state.mission)[0] : undefined;
    const gone = state.points > 0 ? `, and took ${points} with it` : '';
    return { title: 'Lost in space', text: `The ship ran out of lives${goal ? ` on its way to ${goal}` : ''}${gone}.` };
  }
  const rank = rankOf(state);
  const stood = `Laika stood with ${points} from ${count(state.missions, 'mission')}.`;
  return rank > 0
    ? { title: rankName(rank), text: stood }
    : { title: 'Home without a rank', text: `${stood} It needed ${nextRankLine(state)}.` };
}

export const words: Words<Landis> = {
  refusals,
  doubts: {
    'last-life': () => 'This is the ship’s last life. Sacrificing it loses the game at once, before any landing.',
    'short-with-card-owed': ({ seat }, name) =>
      `${name(seat)} has not played since taking control, and the rulebook asks for at least one card.`,
    'many-destinations': ({ destinations, flags }) =>
      `This mission has ${destinations} destinations, and the box has flags for ${flags}.`,
  },
  setup: (setup, name) => `${name(setup.laika)} is Laika, and the ship has ${lives(setup.lives ?? 0)}.`,
  entry: entryLine,
  consequence,
  ending: (state) => ({ ...ending(state), together: true }),
};
