import * as v from 'valibot';
import type { Game, GameTypes } from '../play/game.ts';
import { personOf } from '../play/person.ts';
import { SeatsSchema, type Seat } from '../play/schemas.ts';
import type { Store } from './store.ts';

const MOST_RECENT = 40;

export interface LastSetup {
  /** The last group at the table, whatever it played. */
  readonly seats: readonly Seat[];
  /** The last setup of this game. */
  readonly setup: GameTypes['setup'] | undefined;
  /** The ids of people who have played lately, the latest first. */
  readonly recent: readonly string[];
}

export async function recallSetup(store: Store, game: Game): Promise<LastSetup> {
  const { settings, people } = store;
  const [group, options, recent] = await Promise.all([
    settings.get('group'),
    settings.get(`setup/${game.id}`),
    recentPeople(store),
    people.load(),
  ]);
  const parsed = v.safeParse(game.setupSchema, options);
  const setup = parsed.success ? parsed.output : undefined;
  const seats = (v.is(SeatsSchema, group) ? group : []).flatMap((seat) => {
    const person = personOf(people.people, seat.person);
    // Whoever sat in this game's last play keeps their seat's id, and with it their role.
    const id = setup?.seats.find((old) => old.person === seat.person)?.id ?? seat.id;
    return person && !person.deleted ? [{ id, person: person.id }] : [];
  });
  const distinct = seats.filter(
    (seat, index) => seats.findIndex(({ id, person }) => id === seat.id || person === seat.person) === index,
  );
  return { seats: distinct, setup, recent };
}

export async function rememberSetup(store: Store, game: Game, setup: GameTypes['setup']): Promise<void> {
  const recent = [...new Set([...setup.seats.map((seat) => seat.person), ...(await recentPeople(store))])].slice(
    0,
    MOST_RECENT,
  );
  await store.settings.setAll({ group: setup.seats, [`setup/${game.id}`]: setup, recent });
}

async function recentPeople({ settings }: Store): Promise<string[]> {
  const recent = await settings.get('recent');
  return v.is(v.array(v.string()), recent) ? recent : [];
}
