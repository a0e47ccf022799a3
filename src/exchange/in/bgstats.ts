import { isRecord } from '../archive.ts';
import { parseJson } from '../json.ts';
import type { Read } from '../problems.ts';
import { uuidOf } from '../uuid.ts';
import { readDates } from './file-dates.ts';
import { flagOf, Gathering, positiveOf, scoreOf, textOf, titleById, type ForeignSeat } from './foreign.ts';
import type { Reading, ReadOptions } from './reading.ts';

type Fields = Record<string, unknown>;
type Index = ReadonlyMap<string, Fields>;

export function isBgStats(json: Fields): boolean {
  const plays: unknown[] = Array.isArray(json.plays) ? json.plays : [];
  return (
    Array.isArray(json.plays) &&
    (Array.isArray(json.games) || plays.some((play) => isRecord(play) && 'gameRefId' in play))
  );
}

/** Reads a BG Stats export or a `.bgsplay`. People trim these, so a play needs only its game. */
export function readBgStats(json: Fields, options: ReadOptions): Read<Reading> {
  const gathering = new Gathering('bgstats');
  const [games, players, locations] = [indexOf(json.games), indexOf(json.players), indexOf(json.locations)];

  const plays = json.plays as unknown[];
  const dates = readDates(
    plays.map((play, index) => [dateOf(play), `of play ${index + 1}`]),
    options.dates,
    gathering,
  );
  if (!dates.ok) return dates;
  plays.forEach((play, index) => {
    const where = `Play ${index + 1}`;
    if (!isRecord(play)) return gathering.skip(where, 'It is not a play.');
    const game = games.get(textOf(play.gameRefId));
    const title = textOf(game?.name) || textOf(game?.bggName) || titleById(positiveOf(game?.bggId));
    if (!game || !title)
      return gathering.skip(
        where,
        `The file does not name its game (gameRefId ${textOf(play.gameRefId) || 'is missing'}).`,
      );
    const written = dateOf(play);
    const date = dates.value.get(written);
    if (date === undefined) return gathering.skip(where, `Its date, "${written.slice(0, 40)}", cannot be read.`);

    const scores = recordsOf(play.playerScores);
    if (scores.some((score) => !players.has(textOf(score.playerRefId))))
      gathering.warn('player', `${where} has a player whom the file does not name.`);
    const seats = scores.map((score) => seatOf(score, players, flagOf(play.usesTeams) === true));
    // 2 is low wins; 4 and 6 are co-op; 0 leaves it to the game.
    const setting = positiveOf(play.scoringSetting);
    const metaData = metaDataOf(play);
    let id = uuidOf(textOf(play.uuid) || JSON.stringify([title, written, seats]));
    while (!textOf(play.uuid) && gathering.has(id)) id = uuidOf(`${id}+`);

    gathering.add(where, {
      id,
      title,
      bggId: positiveOf(game.bggId),
      date,
      time: /\d\d:\d\d:\d\d/.exec(written)?.[0],
      place: textOf(locations.get(textOf(play.locationRefId))?.name),
      note: textOf(play.comments),
      quantity: positiveOf(metaData.fieldbookQuantity) ?? 1,
      minutes: positiveOf(play.durationMin),
      lowWins: (setting ? setting === 2 : game.highestWins === false) || undefined,
      cooperative: setting ? setting === 4 || setting === 6 || undefined : flagOf(game.cooperative),
      incomplete: flagOf(play.ignored),
      seats,
    });
  });
  return gathering.reading();
}

function dateOf(play: unknown): string {
  return isRecord(play) ? textOf(play.playDate) || textOf(play.playDateYmd) || textOf(play.entryDate) : '';
}

function seatOf(score: Fields, players: Index, usesTeams: boolean): ForeignSeat {
  const player = players.get(textOf(score.playerRefId));
  // One anonymous placeholder can fill several seats, each with a name of its own.
  const standIn = flagOf(player?.isAnonymous) ? textOf(score.anonymousName) : '';
  const name = standIn || textOf(player?.name) || `Player ${textOf(score.playerRefId)}`.trim();
  const team = usesTeams ? textOf(score.team) : '';
  const own = metaDataOf(score).fieldbookScore;
  return {
    person: uuidOf(
      standIn ? `anonymous:${standIn}` : textOf(player?.uuid) || `bgstats:${textOf(score.playerRefId)}:${name}`,
    ),
    name,
    guest: !player || flagOf(player.isAnonymous),
    score: isRecord(own) && own.for === score.score ? scoreOf(textOf(own.is)) : scoreOf(textOf(score.score)),
    rank: positiveOf(score.rank) ?? null,
    winner: flagOf(score.winner) === true,
    team: /^\d+$/.test(team) ? textOf(score.teamRole) || `Team ${Number(team) + 1}` : team || undefined,
    role: textOf(score.role).replaceAll('／', ', ') || undefined,
  };
}

function recordsOf(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

function indexOf(list: unknown): Index {
  return new Map(recordsOf(list).map((item) => [textOf(item.id), item]));
}

function metaDataOf({ metaData }: Fields): Fields {
  const parsed = typeof metaData === 'string' && metaData.includes('fieldbook') ? parseJson(metaData) : undefined;
  return parsed?.ok && isRecord(parsed.value) ? parsed.value : {};
}
