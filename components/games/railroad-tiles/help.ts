import { html, type TemplateResult } from 'lit';
import { CHALLENGES, OBJECTIVES } from '../../../src/games/railroad-tiles/schema.ts';
import { CHALLENGE_NAMES, CONDITIONS, named } from './names.ts';
import { picture, type Thing } from './pictures.ts';
import { setupSteps } from './setup-steps.ts';

const SCORES: readonly (readonly [Thing, string, string])[] = [
  ['arch', 'Monuments', '1 each, and 3 more for each set of an Arch, a Temple and a Tower.'],
  ['car', 'Pawns', 'Cars, Trains and Travelers score as they are placed. Enter what the base game gives.'],
  ['town', 'Cities', '5 for each group of 3 or more Town tiles joined by their sides. The Museum is a Town tile.'],
  ['rectangle', 'Rectangle', '1 a tile in your biggest one without a hole.'],
  ['objective', 'Objectives', '5 for each that is met.'],
  ['star', 'Stars', '1 for each that is left, unless My box says otherwise.'],
  ['opening', 'Openings', 'Five routes may lead nowhere. Each one more costs 1.'],
];

export function help(): TemplateResult {
  return html`<h3>The idea</h3>
    <p>
      Over 8 rounds you lay Highways and Railroads, and send an Archaeologist along them to dig up Monuments. The best
      score wins.
    </p>
    <h3>Setting up</h3>
    ${setupSteps()}
    <h3>A round</h3>
    <ol>
      <li>Fill the columns from the two bags as the picture shows, and tap the active tokens.</li>
      <li>In turn, take a column with any stars on it, and lay its tiles. Sides that touch must be alike.</li>
      <li>
        Spend up to 3 action points. Each active token, and each star that you give up, buys either a pawn or one more
        point.
      </li>
      <li>A column that nobody took gains a star. Whoever took a column further left chooses earlier next round.</li>
    </ol>
    <h3>What an action point buys</h3>
    <ul>
      <li>A step along a Highway to the next tile.</li>
      <li>
        A ride of any length by Railroad, to a Station or an empty Discovery Site. It can pass a site, but a Station
        ends it.
      </li>
      <li>The Monument of the empty site that your Archaeologist stands on.</li>
    </ul>
    <h3>The score</h3>
    <dl>
      ${SCORES.map(
        ([thing, name, text]) =>
          html`<dt>${picture(thing)}${name}</dt>
            <dd>${text}</dd>`,
      )}
    </dl>
    <h3>Objectives</h3>
    <p>The first three are the expansion’s. Each number is the least that will do.</p>
    <ul>
      ${OBJECTIVES.map((objective) => html`<li><b>${named(objective)}.</b> ${CONDITIONS[objective]}.</li>`)}
    </ul>
    <h3>Solo</h3>
    <p>Meet the mission, and 45, 55 or 65 points earn 1, 2 or 3 stars.</p>
    <ul>
      ${CHALLENGES.map((challenge) => html`<li><b>${CHALLENGE_NAMES[challenge].label}.</b> ${CHALLENGE_NAMES[challenge].hint}.</li>`)}
    </ul>
    <h3>In Fieldbook</h3>
    <ul>
      <li>Tap a player to see their sheet, and again for their sum and their way of playing.</li>
      <li>Tap the round to see the columns, add a token or skip to the final sheet.</li>
      <li>
        To copy a tile, tap a +, a shape, and then whatever else it shows. After the rounds, a second tap on a site or a
        pinpoint puts its pawn there.
      </li>
      <li>In a turn, the number on a tile is what it costs to get there. Tap it to go.</li>
    </ul>`;
}
