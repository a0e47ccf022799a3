import type { BatteryLevel, Kind, Wildcard } from '../../../src/games/landis/schema.ts';
import { capitalised, count } from '../../ui/phrases.ts';

/** By row of the rulebook's table. */
export const RANKS = [
  'No rank',
  'Battery Reload Crew',
  'Fleet Recruits',
  'Navigation Officers',
  'Interstellar Heroes',
  'Cosmic Legacy',
  'Architects of Universes',
] as const;

export const WILDCARD_NAMES: Readonly<Record<Wildcard, string>> = { draw: 'Draw', rebound: 'Rebound', view: 'View' };

export const BATTERY_NAMES: Readonly<Record<BatteryLevel, string>> = {
  'very-low': 'Very low',
  low: 'Low',
  medium: 'Medium',
  high: 'High',
  'very-high': 'Very high',
};

const KIND_NAMES: Readonly<Record<Kind, string>> = {
  plain: 'Plain',
  rocky: 'Rocky',
  volcanic: 'Volcanic',
  comet: 'Comet',
  fourth: 'Fourth kind',
};

export function kindName(kind: Kind, fourthName?: string): string {
  return kind === 'fourth' && fourthName ? capitalised(fourthName) : KIND_NAMES[kind];
}

export function rankName(rank: number): string {
  return RANKS[rank] ?? RANKS[0];
}

/** `A–K–Q`. */
export function routeName(planets: readonly string[]): string {
  return planets.join('–');
}

export function lives(number: number): string {
  return count(number, 'life', 'lives');
}
