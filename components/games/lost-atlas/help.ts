import { html, type TemplateResult } from 'lit';
import { LANDMARKS, type Landmark } from '../../../src/games/lost-atlas/schema.ts';
import { nameOf } from './names.ts';
import { landmarkIcon } from './pictures.ts';

const SECTIONS: Readonly<Record<string, string>> = {
  'The idea': 'Own railways that pay. The most cash plus shares at their prices wins; treasuries count for nothing.',
  'A cycle':
    'A stock round, two operating rounds, mergers once green has begun, then the top train is exported (never in Micro).',
  'A stock turn':
    'Sell, then buy one share or auction a minor from 120. The bid becomes its treasury, and half of it sets the price. A player may hold 60% and the pool 50%. A sale drops the price a step.',
  'A company’s turn':
    'A new minor’s leadoff train; issue or redeem; track; hub; run; pay out or withhold; buy trains. Paying at least the price gains a step, and double gains two; withholding loses one. A company left without a train must buy one, with its president’s money if need be.',
  Trains:
    'A train counts as many stops as its number. The first 4 rusts the 2s, the first 6 the 3s, and the first 7 or ∞ the 4s. Green begins with the 3s, purple with the 5s and grey with the 7s.',
  Mergers: 'Two connected minors become a major at their mean price, rounded down. Shares swap one for one.',
  Routes:
    'Tap the stops in order. Tap a stop again to replace or mark it. Fieldbook checks order and length; the track is yours to check. A Landmark whose printed track ends inside it must end the route.',
};

const EFFECTS: Readonly<Record<Landmark, string>> = {
  'ancient-ruins': 'The company may then move one of its own hubs along track to a free spot.',
  canyon: 'From the first 4-train on, gives a company one lasting 2-train, which fills a slot and cannot be sold.',
  cave: 'Pays by phase. It ends a route.',
  cliff: 'Once a turn, the train that came may be sold for half its price, before the payout.',
  'grand-junction': 'Joins all its tracks. A train may cross again on other track.',
  mirage:
    'A stop of 60 that ends one route a turn, then swaps with the Odd or Even Desert by the sum of the company’s trains.',
  park: 'A city with track into it earns 10 more; a Distant Destination never does.',
  'rock-formation': 'Ends a route, and lifts the price two steps before the payout. Once only: take a postcard.',
  void: 'Once a round, a train goes in and comes out at any unblocked city.',
  waterfall: 'Pays 120, 180 or 240 by phase. Once only: take a postcard.',
  'wildflower-valley': 'Pays 20 between two stops.',
};

export function help(): TemplateResult {
  return html`${Object.entries(SECTIONS).map(
      ([heading, text]) =>
        html`<h3>${heading}</h3>
          <p>${text}</p>`,
    )}
    <h3>Landmarks</h3>
    <dl>
      ${LANDMARKS.map(
        (landmark) =>
          html`<dt>${landmarkIcon(landmark)}${nameOf(landmark)}</dt>
            <dd>${EFFECTS[landmark]}</dd>`,
      )}
    </dl>`;
}
