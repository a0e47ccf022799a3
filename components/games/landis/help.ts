import { html, type TemplateResult } from 'lit';
import { thresholdsFor } from '../../../src/games/landis/ranks.ts';
import { WILDCARDS, type Wildcard } from '../../../src/games/landis/schema.ts';
import { rankName, WILDCARD_NAMES } from './names.ts';
import { wildcardIcon } from './pictures.ts';

const CREWS = [2, 3, 4];

const EFFECTS: Readonly<Record<Wildcard, string>> = {
  draw: 'The player in control takes one more card. It does not count as playing one.',
  rebound: 'The player in control may pass without playing.',
  view: 'The player in control looks at one crewmate’s cards.',
};

export function help(): TemplateResult {
  const ranks = [6, 5, 4, 3, 2, 1].map(
    (rank) =>
      html`<tr>
        <th scope="row">${rankName(rank)}</th>
        ${CREWS.map((players) => html`<td>${thresholdsFor(players)[rank - 1]}</td>`)}
      </tr>`,
  );
  return html`<h3>The idea</h3>
    <p>
      One crew flies one ship, in silence and with hidden hands. Missions earn points and bad landings cost lives. The
      points count only if Laika, the captain, stops while the ship still has a life.
    </p>
    <h3>Before a mission</h3>
    <ol>
      <li>Shuffle all the battery cards and deal 3 each. Everyone marks roughly how strong their hand is.</li>
      <li>Laika picks one of the 3 face-up missions. From here nobody talks or signals.</li>
      <li>Put the ship on the mission’s first planet and flags on the others. They must be reached in order.</li>
      <li>Laika suggests a route, players mark whether they are ready, and Laika gives one of them control.</li>
    </ol>
    <h3>Flying a section</h3>
    <ul>
      <li>Cards add up, whoever plays them. The ship lands as soon as they reach the section’s distance.</li>
      <li>Each step too far costs a life. The crew may also land short, at a life for each step missing.</li>
      <li>Whoever receives control must play once before passing it on, unless they have no card left.</li>
      <li>A “?” moves nothing and draws a new card. A sacrificed life moves the ship 1. Both count as playing.</li>
    </ul>
    <h3>Landing</h3>
    <ol>
      <li>Pay for any miss. With no life left, the game is lost on the spot.</li>
      <li>
        A special planet moves its kind’s counter, even after a miss. The third visit gives a life, up to the top of the
        track, and empties the counter.
      </li>
      <li>A section of 6 or more brings back one used wildcard, of the crew’s choice.</li>
    </ol>
    <h3>Wildcards</h3>
    <dl>
      ${WILDCARDS.map(
        (wildcard) =>
          html`<dt>${wildcardIcon(wildcard)}${WILDCARD_NAMES[wildcard]}</dt>
            <dd>${EFFECTS[wildcard]}</dd>`,
      )}
    </dl>
    <h3>The end</h3>
    <p>
      Lives, wildcards and visits carry over from mission to mission. Between two missions Laika may stand, and the crew
      takes the highest rank that its points reach. A ship with no lives scores nothing.
    </p>
    <table>
      <tr>
        <th scope="col">Players</th>
        ${CREWS.map((players) => html`<th scope="col">${players}</th>`)}
      </tr>
      ${ranks}
    </table>
    <h3>In Fieldbook</h3>
    <ul>
      <li>
        <b>Light:</b> after each landing tap the section’s length, how far off it was if it missed, and the planet’s
        kind. Tap each sacrifice as it happens, and count its step as flown.
      </li>
      <li>
        <b>Full:</b> tap the next planet, then each card as it is played. Tap a crewmate to pass control. Every card
        shows what it would cost, and nobody’s hand is ever asked for.
      </li>
      <li>
        Missions, sections and planets are asked for once and kept in My box. “Routes” shows the shortest known ways to
        each destination, with long sections underlined twice.
      </li>
    </ul>`;
}
