import type { TemplateResult } from 'lit';
import type { Coded } from '../../src/play/checked.ts';
import type { Game, GameTypes } from '../../src/play/game.ts';
import type { Result } from '../../src/play/result.ts';
import type { Seat } from '../../src/play/schemas.ts';
import type { Box } from '../../src/storage/box.ts';
import type { Bar } from '../ui/bars.ts';
import type { Field, Values } from '../ui/fields.ts';
import type { Table } from './table.ts';

/** Gives the name of whoever sits in a seat. */
export type Namer = (seat: string) => string;

/** What a game gives the frame. Its `screens.ts` exports one as `screens`. */
export interface GameScreens<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly words: Words<T>;
  readonly setup: SetupScreen<T>;
  play(table: Table<T>): TemplateResult;
  /** The parts that a usual turn does not need. */
  extras(): Promise<{ extras: GameExtras<T> }>;
}

export interface GameExtras<T extends GameTypes = GameTypes> {
  /** What stands under the headline and the standings when a play is over. */
  result(table: Table<T>): TemplateResult;
  /** A form for every type of entry, to amend or insert one. The form for `correct` also makes corrections. */
  readonly forms: { readonly [Type in T['entry']['type']]: EntryForm<T> };
  /** Headings and running text; the frame styles it as prose. */
  help(): TemplateResult;
  /** The game's page in My box. */
  box(box: Box): TemplateResult;
  /** Statistics that only the rules can give, from the results of finished plays alone. */
  insights(results: readonly Result[]): readonly Insight[];
}

/** A sentence for each code, so that a new code cannot be left unworded. */
export type Wording<Codes extends Coded> = {
  readonly [Code in Codes['code']]: (coded: Codes & { code: Code }, name: Namer) => string;
};

export interface Words<T extends GameTypes = GameTypes> {
  readonly refusals: Wording<T['refusal']>;
  readonly doubts: Wording<T['doubt']>;
  /** The log's first line. */
  setup(setup: T['setup'], name: Namer): string;
  /** What people did, for the log. The entry may be one that `before` refuses. */
  entry(entry: T['entry'], before: T['state'], name: Namer): string;
  /** What followed from it, in one short line. */
  consequence(entry: T['entry'], before: T['state'], after: T['state'], name: Namer): string;
  /** The result's headline and its reason. `together` shows one party in place of a ranking. */
  ending(state: T['state'], name: Namer): { title: string; text: string; together?: boolean };
  /** The label of a key in a seat's `lines`. */
  line?(key: string, state: T['state']): string;
}

export interface SetupScreen<T extends GameTypes = GameTypes> {
  readonly seats: { readonly least: number; readonly most: number };
  /**
   * A setup for these seats, whether or not it passes yet. `last` is the one to take the options from: the previous
   * play's if `fresh`, and otherwise the one on the screen, whose seats have just changed.
   */
  propose(from: { seats: readonly Seat[]; last: T['setup'] | undefined; fresh: boolean; box: Box }): T['setup'];
  render(form: SetupForm<T>): TemplateResult;
  /** Runs once, on Start: draws what is left to chance, and makes the secret if there is one. */
  settle?(setup: T['setup'], box: Box): Settled<T> | Promise<Settled<T>>;
}

export interface Settled<T extends GameTypes = GameTypes> {
  readonly setup: T['setup'];
  readonly secret?: unknown;
}

export interface SetupForm<T extends GameTypes = GameTypes> {
  readonly setup: T['setup'];
  readonly name: Namer;
  readonly box: Box;
  /** The play has begun, and `settle` will not run again. */
  readonly amending: boolean;
  readonly change: (setup: T['setup']) => void;
}

export interface EntryForm<T extends GameTypes = GameTypes> {
  readonly label: string;
  /** Whether to offer inserting such an entry at this point; by default it is. */
  offered?(state: T['state']): boolean;
  /** `state` is as it stood just before the entry. Each key is a field of the entry. */
  fields(context: { state: T['state']; draft: Values; name: Namer; box: Box }): readonly Field[];
}

/** A bar chart on the statistics page. */
export interface Insight {
  readonly title: string;
  readonly rows: readonly Bar[];
}

/** Forgets a game's own types. Safe, because the frame hands a game only what its own schemas and rules made. */
export function defineScreens<T extends GameTypes>(screens: GameScreens<T>): GameScreens {
  return screens as unknown as GameScreens;
}
