import type { ArchivedPlay } from '../../exchange/archive.ts';
import type { Reading, Unreadable } from '../../exchange/in/reading.ts';
import { uuidOf } from '../../exchange/uuid.ts';
import { titleOf } from '../../games/catalogue.ts';
import { summarise } from '../../games/open-play.ts';
import type { BoxValue } from '../../play/box-value.ts';
import { mergeLogs, setupEntryOf, type Log } from '../../play/log.ts';
import { isNewer, peopleById, personOf, type Person } from '../../play/person.ts';
import { replay } from '../../play/replay.ts';
import { RESULT_ONLY, resultOnly } from '../../play/result-only.ts';
import type { Summary } from '../../play/summary.ts';
import type { PlayRow } from '../database.ts';
import { pacer } from '../pace.ts';
import { readPlaysById } from '../read-plays.ts';
import type { Store } from '../store.ts';
import { strangersIn, type Stranger } from './match-people.ts';
import { asLastImported, differences, revise, type NameOf } from './revisions.ts';

/** Entries to add to one play, and its summary once they are in. */
export interface PlayWrite {
  readonly summary: Summary;
  readonly entries: Log;
  /** The revision that the plan was made against; undefined for a new play. */
  readonly seen?: string;
  readonly isNew: boolean;
  /** For a result that the file has changed: how. The player chooses whether to take these. */
  readonly differences?: readonly string[];
}

/** What importing would do. Making it writes nothing. */
export interface ImportPlan {
  readonly writes: readonly PlayWrite[];
  readonly known: number;
  readonly unreadable: readonly Unreadable[];
  readonly warnings: readonly string[];
  readonly people: readonly Person[];
  readonly strangers: readonly Stranger[];
  readonly box: readonly BoxValue[];
  readonly secrets: readonly { play: string; secret: unknown }[];
}

export type Progress = (done: number, of: number) => void;

interface Arrival extends ArchivedPlay {
  /** From a Fieldbook file, whose log merges; a foreign file gives a result to compare. */
  readonly native: boolean;
}

export async function planImport(store: Store, readings: readonly Reading[], progress?: Progress): Promise<ImportPlan> {
  const [listing] = await Promise.all([store.plays.list(), store.people.load()]);
  const people = latestOf(
    readings.flatMap(({ archive }) => archive.people),
    (person) => person.id,
  );
  const everyone = new Map([...peopleById(people), ...store.people.people]);
  const strangers = strangersIn(people, store.people.people);
  const matches = new Map(strangers.map(({ person, match }) => [person.id, match]));
  const nameOf: NameOf = (id) => personOf(everyone, matches.get(id) ?? id)?.name ?? '';

  const pace = pacer();
  const held = new Map<string, PlayRow>();
  for (const row of listing.plays) {
    held.set(uuidOf(row.id), row);
    await pace();
  }

  const arrivals = arrivalsOf(readings);
  const writes: PlayWrite[] = [];
  const unsettled: { arrival: Arrival; summary: Summary; row?: PlayRow }[] = [];
  for (const [index, arrived] of arrivals.entries()) {
    let summary = await summarise(arrived);
    let row = held.size > 0 ? held.get(uuidOf(arrived.id)) : undefined;
    if (row && isAnotherSheetsRow(row, summary)) {
      summary = { ...summary, id: uuidOf(JSON.stringify([summary.id, summary.title, summary.date])) };
      row = held.get(summary.id);
    }
    const arrival = { ...arrived, id: row?.id ?? summary.id };
    if (!row && !listing.damaged.includes(arrival.id)) writes.push({ summary, entries: arrival.log, isNew: true });
    else if (arrival.native || (row?.game === RESULT_ONLY && differences(row, summary, nameOf).length > 0))
      unsettled.push({ arrival, summary, row });
    if (index % 100 === 0) progress?.(index, arrivals.length);
    await pace();
  }

  const logs = await readPlaysById(
    store,
    unsettled.map(({ arrival }) => arrival.id),
  );
  for (const [index, { arrival, summary, row }] of unsettled.entries()) {
    const { id } = arrival;
    const log = logs[index]?.log ?? [];
    const added = arrival.native
      ? { entries: missingFrom(log, arrival.log) }
      : row && changeTo(row, log, summary, arrival.log, nameOf);
    if (added?.entries.length)
      writes.push({
        ...added,
        summary: await summarise({ id, log: mergeLogs(log, added.entries) }),
        seen: row?.revision,
        isNew: false,
      });
    await pace();
  }

  const box = latestOf(
    readings.flatMap(({ archive }) => archive.box ?? []),
    ({ game, key }) => JSON.stringify([game, key]),
  );
  const secrets = arrivals.flatMap(({ id, secret }) => (secret === undefined ? [] : [{ play: id, secret }]));
  const [heldBox, heldSecrets] = await store.connection.run((database) =>
    Promise.all([
      database.box.bulkGet(box.map(({ game, key }) => [game, key])),
      database.secrets.bulkGet(secrets.map(({ play }) => play)),
    ]),
  );
  return {
    writes,
    known: arrivals.length - writes.length,
    unreadable: readings.flatMap((reading) => reading.unreadable),
    warnings: readings.flatMap((reading) => reading.warnings),
    people,
    strangers,
    box: box.filter((value, index) => isNewer(value, heldBox[index])),
    secrets: secrets.filter((_, index) => !heldSecrets[index]),
  };
}

/** One arrival a play: the pieces of a split backup come together here. */
function arrivalsOf(readings: readonly Reading[]): Arrival[] {
  const byId = new Map<string, Arrival>();
  for (const { format, archive } of readings) {
    for (const play of archive.plays) {
      const earlier = byId.get(play.id);
      const native = format === 'fieldbook';
      if (!earlier || (native && !earlier.native)) byId.set(play.id, { ...play, log: mergeLogs(play.log), native });
      else if (native)
        byId.set(play.id, { ...play, ...earlier, log: mergeLogs(earlier.log, missingFrom(earlier.log, play.log)) });
    }
  }
  return [...byId.values()].filter((play) => play.log.length > 0);
}

/** A short id such as 7 is a row number, and another spreadsheet has a 7 of its own. */
function isAnotherSheetsRow(held: Summary, incoming: Summary): boolean {
  return (
    incoming.id.length < 8 &&
    incoming.source?.startsWith('csv:') === true &&
    (titleOf(held) !== titleOf(incoming) || held.date !== incoming.date)
  );
}

/** A log with another setup is another record under the same id, such as a converted result of a logged play. */
function missingFrom(held: Log, incoming: Log): Log {
  const [mine, theirs] = [setupEntryOf(held), setupEntryOf(incoming)];
  if (mine && theirs && mine.id !== theirs.id) return [];
  const ids = new Set(held.map((entry) => entry.id));
  return incoming.filter((entry) => !ids.has(entry.id));
}

/** A file that still says what it said at the last import changes nothing, whatever was edited here since. */
function changeTo(
  row: Summary,
  log: Log,
  incoming: Summary,
  incomingLog: Log,
  nameOf: NameOf,
): Pick<PlayWrite, 'entries' | 'differences'> | undefined {
  const imported = asLastImported(row.id, log);
  const [held, theirs] = [replay(resultOnly, log), replay(resultOnly, incomingLog)];
  if (!held.ok || !theirs.ok || (imported && differences(imported, incoming, nameOf).length === 0)) return undefined;
  return { entries: revise(held.value, theirs.value), differences: differences(row, incoming, nameOf) };
}

function latestOf<Item extends { modifiedAt: string }>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const latest = new Map<string, Item>();
  for (const item of items) if (isNewer(item, latest.get(keyOf(item)))) latest.set(keyOf(item), item);
  return [...latest.values()];
}
