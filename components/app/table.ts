import type { GenericSchema } from 'valibot';
import type { GameTypes } from '../../src/play/game.ts';
import type { Status } from '../../src/play/replay.ts';
import type { Result } from '../../src/play/result.ts';
import type { Step } from '../../src/play/step.ts';
import type { Box } from '../../src/storage/box.ts';
import type { Namer } from './screens.ts';

/** A play as a game's screen sees it. A new one is made on every change, so it can be passed as a property. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly setup: T['setup'];
  readonly state: T['state'];
  readonly status: Status;
  readonly result: Result;
  /** Every entry with the state before and after it. Charts and histories come from here, not from the state. */
  readonly steps: readonly Step<T>[];
  readonly box: Box;
  readonly name: Namer;
  /** The refusal on show, for a sheet that covers it. */
  readonly alert: string | undefined;
  /** Set while several phones share the play. `seat` is this phone's own, if it picked one. */
  readonly shared?: { readonly seat?: string };
  /** Kept beside the log on this device alone. */
  readonly secret: unknown;
  /** The secret, once the end has put it into the log. */
  readonly revealed: unknown;

  /** Makes the entries of one tap, all or none, and shows any refusal or doubt. Gives whether they were made. */
  enter(...entries: readonly T['entry'][]): Promise<boolean>;
  /** Why the rules would refuse these entries now, in words; undefined if they pass. */
  refusal(...entries: readonly T['entry'][]): string | undefined;
  /** Shows a line where consequences appear, until the next change. */
  say(text: string, tone?: 'alert'): void;
  keepSecret(secret: unknown): Promise<void>;
  /** What the screen noted with `remember`: the chosen sheet, a half-typed clue. It survives a reload. */
  recall<Value>(key: string, schema: GenericSchema<unknown, Value>): Value | undefined;
  /** Never part of the play. Undefined forgets. */
  remember(key: string, value: unknown): void;
}
