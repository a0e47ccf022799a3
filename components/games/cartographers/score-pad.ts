import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { starsDoubt } from '../../../src/games/cartographers/doubts.ts';
import { cardsScoredIn } from '../../../src/games/cartographers/scoring.ts';
import type { Season } from '../../../src/games/cartographers/seasons.ts';
import { seasonOf } from '../../../src/games/cartographers/state.ts';
import { filledCoins, MOST_GAINED, unspentCoins } from '../../../src/games/cartographers/tracks.ts';
import { base } from '../../ui/base.ts';
import '../../ui/counter.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { capitalised } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { CARD_RULES, MONSTER_RULE, titled } from './names.ts';
import './numbers.ts';
import { SheetElement } from './sheet-element.ts';
import { words } from './words.ts';

/** The light way's three numbers. Fires `scored` with the season, and `close`. */
@customElement('cartographers-score-pad')
export class ScorePad extends SheetElement {
  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  /** What the last player scored: the pad covers the line that says so. */
  @state() private said = '';

  async #score(season: Season, [first = 0, second = 0, lost = 0]: readonly number[]): Promise<number | undefined> {
    const { table, sheet } = this;
    // People write what monsters take both as 4 and as −4.
    const entry = { type: 'score', seat: sheet.seat, season, first, second, monsters: Math.abs(lost) } as const;
    if (await table.enter(entry)) {
      this.said = words.entry(entry, table.state, table.name);
      return void emit(this, 'scored', season);
    }
    const odd = cardsScoredIn(table.setup.edicts, season).findIndex(
      (card, index) => starsDoubt(sheet, card, index === 0 ? first : second).length > 0,
    );
    return odd < 0 ? undefined : odd;
  }

  /** For those who keep their coins on paper until the season ends. */
  #count(coins: number): void {
    const { seat, spentCoins } = this.sheet;
    const count = coins - unspentCoins(this.sheet);
    if (count > 0) void this.table.enter({ type: 'coins', seat, count });
    if (count < 0) void this.table.enter({ type: 'correct', what: 'filled-coins', seat, value: spentCoins + coins });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { table, sheet } = this;
    const season = seasonOf(sheet);
    if (!season) return nothing;
    const coins = unspentCoins(sheet);
    const room = (sheet.printed.coinTrack ?? Infinity) - filledCoins(sheet);
    const blanks = [
      ...cardsScoredIn(table.setup.edicts, season).map((card) => ({ name: titled(card), label: CARD_RULES[card] })),
      { name: 'Monsters', label: MONSTER_RULE, offered: 0 },
    ];
    return html`<fb-sheet
      heading="${capitalised(season)}: ${this.who}"
      .alert=${table.alert}
      @close=${() => emit(this, 'close')}
    >
      <div class="stack">
        <p class="hint" role="status">${this.said}</p>
        <fb-counter
          label="Unspent coins"
          hint=${room > 0 ? 'From the track' : 'The track is full'}
          .max=${coins + Math.min(room, MOST_GAINED)}
          .value=${coins}
          @change=${(event: ValueEvent<number>) => this.#count(event.value)}
        ></fb-counter>
        <cartographers-numbers
          autofocus
          action="Score"
          .subject=${sheet.seat + season}
          .blanks=${blanks}
          .take=${(numbers: readonly number[]) => this.#score(season, numbers)}
        ></cartographers-numbers>
      </div>
    </fb-sheet>`;
  }
}
