import { titleOf } from '../../games/catalogue.ts';
import { bggIdOf, gameKeyOf } from '../../games/titles.ts';
import { personOf, type People } from '../../play/person.ts';
import type { Summary } from '../../play/summary.ts';
import { commentsOf, hasNoPoints, minutesOf, stampText, startOf } from './bgstats-fields.ts';
import { sheetScoreOf } from './bgstats-sheet.ts';

/** A link that opens the play in BG Stats. Every field is sent, because its Android app rejects a play that lacks one. */
export function makeCreatePlayLink(play: Summary, people: People): string {
  const durationMin = minutesOf(play);
  const data = {
    sourceName: 'Fieldbook',
    sourcePlayId: play.id,
    // The end of the play, in UTC.
    playDate: stampText(new Date(startOf(play).getTime() + durationMin * 60_000)),
    durationMin,
    board: '',
    comments: commentsOf(play),
    location: play.place,
    game: {
      name: titleOf(play),
      sourceGameId: gameKeyOf(play),
      bggId: bggIdOf(play),
      highestWins: !play.lowWins,
      noPoints: hasNoPoints(play),
    },
    players: play.seats.map((seat) => {
      const person = personOf(people, seat.person);
      const score = sheetScoreOf(play, seat);
      return {
        name: person?.name ?? '',
        sourcePlayerId: person?.id ?? seat.person,
        role: seat.role ?? '',
        score: typeof score === 'number' ? score : 0,
        rank: seat.rank ?? 0,
        winner: seat.winner,
        startPlayer: false,
      };
    }),
  };
  return `https://app.bgstatsapp.com/createPlay.html?data=${encodeURIComponent(JSON.stringify(data))}`;
}
