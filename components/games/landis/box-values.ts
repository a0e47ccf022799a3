import * as v from 'valibot';
import {
  DistanceSchema,
  KindNameSchema,
  KindSchema,
  LivesSchema,
  PlanetsSchema,
  PointsSchema,
  type Entry,
  type Kind,
} from '../../../src/games/landis/schema.ts';
import { RULEBOOK_MAP, RULEBOOK_MISSION, type MapSection, type SpaceMap } from '../../../src/games/landis/space-map.ts';
import type { Box } from '../../../src/storage/box.ts';

export interface KnownMission {
  readonly planets: readonly string[];
  readonly points?: number;
}

export const BOX_KEYS = { lives: 'starting-lives', topLives: 'top-lives', fourthName: 'fourth-kind-name' } as const;

export const sectionKey = (one: string, other: string): string => `section/${[one, other].sort().join('-')}`;
export const planetKey = (planet: string): string => `planet/${planet}`;
export const missionKey = (planets: readonly string[]): string => `mission/${planets.join('-')}`;

export function livesIn(box: Box): { lives?: number; topLives?: number } {
  return { lives: box.get(BOX_KEYS.lives, LivesSchema), topLives: box.get(BOX_KEYS.topLives, LivesSchema) };
}

/** Empty if the players were asked and gave none. */
export function fourthNameIn(box: Box): string | undefined {
  return box.get(BOX_KEYS.fourthName, KindNameSchema);
}

/** The values under a prefix, each with the planets that its key names. A file may have brought keys that name none. */
function kept<Value>(box: Box, prefix: string, schema: v.GenericSchema<unknown, Value>): [string[], Value][] {
  return box.keys(prefix).flatMap((key) => {
    const planets = v.safeParse(PlanetsSchema, key.slice(prefix.length).split('-'));
    const value = box.get(key, schema);
    return planets.success && value !== undefined ? [[planets.output, value]] : [];
  });
}

function inKeyOrder<Value>(values: ReadonlyMap<string, Value>): Value[] {
  return [...values].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
}

/** The rulebook's map, with what the players have entered laid over it. */
export function mapIn(box: Box): SpaceMap {
  const sections = new Map(RULEBOOK_MAP.sections.map((section) => [sectionKey(section[0], section[1]), section]));
  for (const [[one, other], distance] of kept(box, 'section/', DistanceSchema))
    if (one && other && one !== other)
      sections.set(sectionKey(one, other), [one, other, distance] satisfies MapSection);
  const kinds = new Map<string, Kind>(RULEBOOK_MAP.kinds);
  for (const [[planet], kind] of kept(box, 'planet/', KindSchema)) if (planet) kinds.set(planet, kind);
  return { sections: inKeyOrder(sections), kinds };
}

export function missionsIn(box: Box): KnownMission[] {
  const missions = new Map<string, KnownMission>([[missionKey(RULEBOOK_MISSION), { planets: RULEBOOK_MISSION }]]);
  for (const [planets, points] of kept(box, 'mission/', PointsSchema))
    if (planets.length > 1) missions.set(missionKey(planets), { planets, points });
  return inKeyOrder(missions);
}

/** Keeps the printed values of an entry that was made while the ship stood at `from`. */
export function learn(box: Box, entry: Entry, from: string): void {
  if (entry.type === 'mission' && entry.planets?.length) box.set(missionKey(entry.planets), entry.points);
  if (entry.type !== 'section') return;
  const { sections, kinds } = mapIn(box);
  const key = sectionKey(from, entry.to);
  const known = sections.find(([one, other]) => sectionKey(one, other) === key);
  if (known?.[2] !== entry.distance) box.set(key, entry.distance);
  if (kinds.get(entry.to) !== entry.kind) box.set(planetKey(entry.to), entry.kind);
}
