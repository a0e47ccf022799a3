import { revenueOf, withValuesOf } from '../../../src/games/lost-atlas/revenue.ts';
import { resultOf } from '../../../src/games/lost-atlas/result.ts';
import type { Entry } from '../../../src/games/lost-atlas/schema.ts';
import type { Ending, LostAtlas, State } from '../../../src/games/lost-atlas/state.ts';
import type { Namer, Words } from '../../app/screens.ts';
import { count, figure, listOf } from '../../ui/phrases.ts';
import { consequence } from './consequence.ts';
import { CORRECTION_NAMES, nameOf, OUTLAY_NAMES, partyName, printedLine, roundName, trainName } from './names.ts';
import { doubts, refusals } from './refusals.ts';

const PAYS = { out: 'paid out', withhold: 'withheld', half: 'paid half of' };

const ENDINGS: Readonly<Record<Ending, string>> = {
  'last-cycle': 'The last cycle is over.',
  'bank-broken': 'The bank broke.',
  bankruptcy: 'A president went bankrupt.',
  'ended-early': 'The table ended the play early.',
  'final-sheet': 'The final sheet is counted.',
};

function entryLine(entry: Entry, before: State, name: Namer): string {
  const company = 'company' in entry && entry.company ? nameOf(entry.company) : '';
  const player = 'seat' in entry && entry.seat ? name(entry.seat) : '';
  const train = 'train' in entry && entry.train ? trainName(entry.train) : '';
  const note = 'note' in entry && entry.note ? ` (${entry.note})` : '';
  switch (entry.type) {
    case 'place':
      return `${nameOf(entry.landmark)} ${entry.placed ? 'is on the map' : 'cannot be placed: shuffle it back and draw again'}.`;
    case 'printed':
      return printedLine(entry.key, entry.value);
    case 'event':
      return `Event: ${nameOf(entry.event)}.`;
    case 'park':
      return `Park marker ${before.parks.length + 1}: ${nameOf(entry.site)}.`;
    case 'launch':
      return entry.bid ? `${player} launched ${company} for ${entry.bid}.` : `${company} was launched.`;
    case 'buy':
      return `${player} bought ${company} from the ${entry.from}.`;
    case 'sell':
      return `${player} sold ${count(entry.shares, 'share')} of ${company}.`;
    case 'pass':
      return `${player} ${before.acted ? 'bought nothing' : 'passed'}.`;
    case 'issue':
      return `${company} issued a share.`;
    case 'redeem':
      return `${company} redeemed a share.`;
    case 'build':
      return `${company}: ${OUTLAY_NAMES[entry.what]}.`;
    case 'run': {
      const total = revenueOf(withValuesOf(before, entry), entry.routes);
      const deeds = entry.routes.flatMap(({ sell, take, move }) => [
        sell && `sold a ${trainName(sell)} at the Cliff`,
        take && 'took the Canyon’s train',
        move && 'moved a hub',
      ]);
      return `${company} ${listOf([total ? `${PAYS[entry.pay]} ${total}` : 'earned nothing', ...deeds].filter((deed) => typeof deed === 'string'))}.`;
    }
    case 'metropolitan-run':
      return `The Metropolitan netted ${figure(entry.total)}.`;
    case 'buy-train':
      return `${company} bought a ${train}${entry.from === 'bank' ? '' : ` from ${entry.from === 'pool' ? 'the pool' : nameOf(entry.from)}`}${entry.price ? ` for ${entry.price}` : ''}${entry.trade ? `, trading in a ${trainName(entry.trade)}` : ''}.`;
    case 'discard':
      return `${company} discarded a ${train}.`;
    case 'end-turn':
      return `${company} ended its turn.`;
    case 'bankrupt':
      return `The president of ${company} is bankrupt.`;
    case 'merge':
      return `${nameOf(entry.first)} and ${nameOf(entry.second)} became ${nameOf(entry.major)}.`;
    case 'end-round':
      return `${roundName(before)} ended.`;
    case 'end-early':
      return ENDINGS['ended-early'];
    case 'transfer':
      return `Transfer of ${entry.amount}: ${partyName(entry.from, name)} to ${partyName(entry.to, name)}${note}.`;
    case 'count':
    case 'correct': {
      const value = entry.value === undefined ? '' : figure(entry.value);
      return `${entry.type === 'correct' ? 'Corrected. ' : ''}${CORRECTION_NAMES[entry.what]}: ${[player, company, train, value].filter(Boolean).join(', ')}${note}.`;
    }
  }
}

export const words: Words<LostAtlas> = {
  refusals,
  doubts,
  setup: ({ mode, way, landmarks }) =>
    `${nameOf(mode)} game, ${way === 'full' ? 'full bank' : 'light way'}${landmarks.length > 0 ? `, with ${listOf(landmarks.map(nameOf))}` : ''}.`,
  entry: entryLine,
  consequence: (entry, before, after, name) =>
    consequence(entry, before, after, name) || entryLine(entry, before, name),
  ending(state, name) {
    const { seats } = resultOf(state);
    const winners = seats.filter(({ winner }) => winner);
    const tied = seats.filter(({ score }) => score === winners[0]?.score).length > winners.length;
    return {
      title: `${listOf(winners.map(({ seat }) => name(seat)))} ${winners.length > 1 ? 'win' : 'wins'}`,
      text: `${state.ending ? ENDINGS[state.ending] : ''}${tied ? ' The tie goes to the president of the company earliest in operating order.' : ''}`,
    };
  },
  line(key, { companies }) {
    const price = companies.find(({ id }) => id === key)?.price;
    return price === undefined ? nameOf(key) : `${nameOf(key)} at ${price} a share`;
  },
};
