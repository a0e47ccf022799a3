import { html, type TemplateResult } from 'lit';
import type { Find } from '../../../src/games/landmarks/schema.ts';
import { findPicture } from './pictures.ts';
import { FINDS, GRADES } from './words.ts';

const SPACES: readonly (readonly [Find, string])[] = [
  ['treasure', 'A beginner card hides 3 and a standard card 4.'],
  ['water', 'Tops the tracker up to the water limit, for as long as the box has blank tiles.'],
  ['trap', 'Costs one more tile, and lowers the water limit by one for good.'],
  [
    'curse',
    'One uncured curse bars the exit. Two at once end the play, and so does one when no amulet is left: the Pathfinder then taps “None is left”.',
  ],
  ['amulet', 'Cancels one curse, whether that comes earlier or later.'],
  ['exit', 'Ends the play at once. The Party wins if it carries treasure and no uncured curse.'],
];

export function help(): TemplateResult {
  return html`<h3>The idea</h3>
    <p>
      Only the Pathfinder sees the map. With single words they steer the Party across the island, to the treasure and
      then to the exit, before the water runs out.
    </p>
    <h3>Setting up</h3>
    <ol>
      <li>The Pathfinder draws a card in secret: green for beginners, yellow for the standard game.</li>
      <li>Its 3 starting words go on tiles, and the tiles on their hexes. These are the first landmarks.</li>
      <li>Put 7 blank tiles on the tracker board. They are the Party’s water.</li>
    </ol>
    <h3>A round</h3>
    <ol>
      <li>The Pathfinder writes a clue on a tile from the tracker.</li>
      <li>
        The Party puts it on an unexplored hex that touches a landmark. A clue that suits two landmarks points to a hex
        beside both.
      </li>
      <li>The Pathfinder says what is there, and nothing about whether it was the hex they meant. Tap that find.</li>
      <li>
        With no tile left on the tracker, the Party is lost. Water or the exit on the very last tile still saves it.
      </li>
    </ol>
    <h3>What a hex can hold</h3>
    <dl>
      ${SPACES.map(
        ([find, text]) =>
          html`<dt>${findPicture(find)}${FINDS[find].label}</dt>
            <dd>${text}</dd>`,
      )}
    </dl>
    <h3>Clues</h3>
    <ul>
      <li>One word, with no hint beside it. An abbreviation counts only if it is spoken as a word.</li>
      <li>No word on the island may come back, whole or in part.</li>
      <li>
        A clue works by meaning. Rhymes, letter counts, positions and directions are out; Fieldbook cannot check those,
        so the table must.
      </li>
    </ul>
    <p>
      In the full way Fieldbook reads each clue as it is typed. It doubts one that seems to share a part with a word on
      the island, or to be spelled out letter by letter. The Pathfinder has the last word: tap “Allow it”.
    </p>
    <h3>The card on a phone</h3>
    <ul>
      <li>
        At setup, copy in a card from the box, or have Fieldbook generate one. Generated cards are its own, not the
        publisher’s.
      </li>
      <li>
        Tap “Card”, pass the phone, and hold to look. “Keep open” does the same without holding, and suits a screen
        reader.
      </li>
      <li>
        In the full way, choose a hex and tap “Explore”: the card answers. Everyone sees the whole map at the end.
      </li>
      <li>
        “Send” gives the card to another phone, with no network. “Pathfinder’s card” on the home screen takes it in.
      </li>
      <li>
        With “Share with the table”, the Party places tiles on its own phones, and the phone in the Pathfinder’s seat
        answers. The card stays on that phone.
      </li>
    </ul>
    <h3>How well it went</h3>
    <table>
      <tr>
        <th scope="col">Treasures at the exit</th>
        <th scope="col">Grade</th>
      </tr>
      ${GRADES.map(
        (grade, treasures) =>
          html`<tr>
            <td>${treasures}</td>
            <td>${grade}</td>
          </tr>`,
      )}
    </table>
    <h3>Team against team</h3>
    <ul>
      <li>
        Green and Blue each have a Pathfinder and a Party. Both Pathfinders use one red card, and the teams alternate.
        The team that goes second starts with an amulet.
      </li>
      <li>There is no water, trap or exit. Any blank tile will do for a clue.</li>
      <li>
        Each colour has 4 treasures, which go to that team whoever finds them. The 2 gold ones, and every curse and
        amulet, go to the finder.
      </li>
      <li>A team’s 4th treasure wins the game, or loses it if that team is cursed.</li>
      <li>A cursed team also loses on a second curse, or as soon as the map has no amulet left.</li>
    </ul>`;
}
