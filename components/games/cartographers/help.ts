import { html, type TemplateResult } from 'lit';
import { CARD_FACTS, cardsIn, DECKS, STACKS } from '../../../src/games/cartographers/cards.ts';
import { TITLE_RATINGS } from '../../../src/games/cartographers/result.ts';
import { ITEMS } from '../../../src/games/cartographers/schema.ts';
import { SCORED_IN, SEASONS, THRESHOLDS } from '../../../src/games/cartographers/seasons.ts';
import { capitalised, figure, listOf } from '../../ui/phrases.ts';
import { CARD_RULES, CLARIFICATIONS, STACK_NAMES, titled, TITLES } from './names.ts';
import { diagram, picture } from './pictures.ts';

function grid(heads: readonly string[], rows: readonly (readonly (string | number)[])[]): TemplateResult {
  return html`<table>
    <tr>
      ${heads.map((head) => html`<th scope="col">${head}</th>`)}
    </tr>
    ${rows.map(
      (row) =>
        html`<tr>
          ${row.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
  </table>`;
}

export function help(): TemplateResult {
  return html`<h3>The idea</h3>
    <p>
      Everyone draws the same shapes on a map of their own, for four seasons. Four edicts, A to D, say what earns stars,
      and the most stars win.
    </p>
    <h3>A season</h3>
    <p>
      Explore cards are turned up until their time reaches the season’s threshold. Then each player scores two edicts
      and their coins, and loses a star for each empty space beside a monster.
    </p>
    ${grid(
      ['Season', 'Edicts', 'Time', 'In Heroes'],
      SEASONS.map((season) => [
        capitalised(season),
        listOf(SCORED_IN[season].map(capitalised)),
        THRESHOLDS.base[season],
        THRESHOLDS.heroes[season],
      ]),
    )}
    <ul>
      <li>
        A coin comes with a shape that shows one, or when all four sides of a mountain are filled. Heroes’ Dragon gives
        3. Coins past the track’s end are lost.
      </li>
      <li>Spaces touch by a side, never by a corner. A cluster is spaces of one terrain, joined side to side.</li>
      <li>Terrain, mountains, wasteland and destroyed spaces are filled. Bare ruins are empty.</li>
      <li>The terrain types are forest, village, farm, water, monster, mountain and hero.</li>
    </ul>
    <h3>In Fieldbook</h3>
    <ul>
      <li>Tap a name to turn to that sheet. Each goes through the seasons at its own pace.</li>
      <li>
        The light way: give three numbers a season. Tap coins as they come, a mountain’s too, or count them up when you
        score.
      </li>
      <li>
        The full way: choose a paint and drag over the map. Mountain coins come by themselves, so tap only the others.
        Rings show what scores; tap a score to ring that one alone.
      </li>
      <li>A drag passes over filled spaces. To paint over them, start on one.</li>
      <li>By keyboard: arrows move, Enter paints a space, and arrows with Shift held paint a stroke.</li>
    </ul>
    <h3>Hornhelm</h3>
    <ul>
      <li>Each player starts with a coin.</li>
      <li>
        Summer, fall and winter begin with a new merchant card, which opens three stalls. Each player may buy one item
        from them that they do not own yet.
      </li>
      <li>Naming the merchant is optional. An item’s cost is asked once, and My box keeps it.</li>
      <li>A spent coin is slashed. It keeps its space and never scores again.</li>
      <li>
        Items earn journal points, as the market sheet says: tap the item for each. The highest of 5, 12, 20, 30, 42 and
        55 that the journal reaches scores once, at the end. You may skip the taps and just name that value.
      </li>
    </ul>
    <dl>
      ${ITEMS.map(
        (item) =>
          html`<dt>${picture(item)}${titled(item)}</dt>
            <dd>${CLARIFICATIONS[item]}</dd>`,
      )}
    </dl>
    <h3>The end</h3>
    <p>
      A tie goes to whoever lost the fewest stars to monsters, and is shared after that. Alone, take the four cards’
      solo numbers from your stars, and 10 more with Hornhelm, to find your rating.
    </p>
    ${grid(
      ['Rating at least', 'Title'],
      TITLE_RATINGS.map((least) => [figure(least), TITLES[least]]),
    )}
    ${STACKS.map(
      (stack) =>
        html`<h3>Cards: ${STACK_NAMES[stack].toLowerCase()}</h3>
          <dl>
            ${cardsIn(stack, DECKS).map(
              (card) =>
                html`<dt>${diagram(card)}${titled(card)}</dt>
                  <dd>${CARD_RULES[card]} Solo number ${CARD_FACTS[card].solo}.</dd>`,
            )}
          </dl>`,
    )}`;
}
