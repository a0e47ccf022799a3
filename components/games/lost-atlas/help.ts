import { html, type TemplateResult } from 'lit';
import { isOneOf, LANDMARKS } from '../../../src/games/lost-atlas/schema.ts';
import { ABILITIES, EFFECTS, EVENT_EFFECTS } from './guide.ts';
import { nameOf } from './names.ts';
import { landmarkIcon } from './pictures.ts';

const SECTIONS: Readonly<Record<string, string>> = {
  'The idea': 'Own railways that pay. The most cash plus shares at their prices wins; treasuries count for nothing.',
  'Two ways':
    'Light leaves the money on the table: Fieldbook keeps trains, routes and Landmarks, and scores a final sheet. The full bank keeps cash, shares and prices too.',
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
    'Tap the stops in order. Tap a stop again to replace it, mark it or insert before it. Fieldbook checks order and length; the track is yours to check. A Landmark whose printed track ends inside it must end the route.',
};

const MODULE_EFFECTS = {
  metropolitan:
    'Bring it in from Other actions. It has no president, and pays a tenth of its net total a share; holders pay a loss.',
  'direct-to-major': 'In purple and grey, an auction may launch a major.',
  'bank-break': 'No cycle limit: once the bank’s 8,000 are gone, the operating rounds are finished and the game ends.',
};

function glossary(heading: string, entries: Readonly<Record<string, string>>): TemplateResult {
  return html`<h3>${heading}</h3>
    <dl>
      ${Object.entries(entries).map(
        ([id, text]) =>
          html`<dt>${isOneOf(LANDMARKS, id) ? landmarkIcon(id) : ''}${nameOf(id)}</dt>
            <dd>${text}</dd>`,
      )}
    </dl>`;
}

export function help(): TemplateResult {
  return html`${Object.entries(SECTIONS).map(
    ([heading, text]) =>
      html`<h3>${heading}</h3>
        <p>${text}</p>`,
  )}
  ${glossary('Landmarks', EFFECTS)}${glossary('Minors', ABILITIES)}${glossary('Events', EVENT_EFFECTS)}
  ${glossary('Other modules', MODULE_EFFECTS)}`;
}
