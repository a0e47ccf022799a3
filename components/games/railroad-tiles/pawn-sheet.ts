import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Cell } from '../../../src/games/railroad-tiles/grid.ts';
import { PAWNS, type Pawn } from '../../../src/games/railroad-tiles/schema.ts';
import { pinpointsFor } from '../../../src/games/railroad-tiles/turn.ts';
import { base } from '../../ui/base.ts';
import '../../ui/choice.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import '../../ui/keypad.ts';
import { count } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { named } from './names.ts';
import { picture } from './pictures.ts';
import { SeatView } from './seat-view.ts';

const MOST_BUTTONS = 10;

/** Asks what a pawn scored; for a star also which pawn, and in the full way on which pinpoint. Fires `close`. */
@customElement('railroad-tiles-pawn-sheet')
export class PawnSheet extends SeatView {
  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
      .points {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
        gap: 6px;
      }
      .points button {
        min-height: 60px;
        padding: 0;
        font: 700 1.5rem var(--serif);
      }
      railroad-tiles-board {
        height: 36dvh;
      }
    `,
  ];

  @property() source!: Pawn | 'star';
  @state() private bought: Pawn = 'car';
  @state() private picked: Cell | undefined;
  @state() private typing = false;

  protected override render(): TemplateResult {
    const { table, sheet, source } = this;
    const pawn = source === 'star' ? this.bought : source;
    const pinpoints = sheet.full ? pinpointsFor(sheet, pawn) : [];
    // The newest tile is the likeliest.
    const at = pinpoints.find((cell) => cell === this.picked) ?? pinpoints.at(-1);
    const place = async (points: number): Promise<void> => {
      if (await this.enter({ type: 'pawn', seat: sheet.seat, pawn, points, star: source === 'star' || undefined, at }))
        emit(this, 'close');
    };
    const pick = ({ value }: ValueEvent<Cell>): void => {
      if (pinpoints.includes(value)) this.picked = value;
      table.say(
        table.refusal({ type: 'pawn', seat: sheet.seat, pawn, points: 0, star: source === 'star', at: value }) ?? '',
        'alert',
      );
    };
    const kinds = PAWNS.map((value) => ({ value, label: named(value), picture: picture(value, 'currentColor') }));
    return html`<fb-sheet heading="Place a ${named(pawn)}" .alert=${table.alert} @close=${() => emit(this, 'close')}>
      <div class="stack">
        ${source === 'star' ? html`<fb-choice label="Pawn for the star" .options=${kinds} .value=${pawn} @change=${({ value }: ValueEvent<Pawn>) => (this.bought = value)}></fb-choice>` : nothing}
        ${
          pinpoints.length > 1
            ? html`<p class="label">Its pinpoint: tap another to change it</p>
                <railroad-tiles-board
                  .tableau=${sheet.tableau}
                  .lit=${pinpoints}
                  .chosen=${at}
                  @pick=${pick}
                ></railroad-tiles-board>`
            : nothing
        }
        ${
          this.typing
            ? html`<fb-keypad
                label="Points it scores"
                @enter=${({ value }: ValueEvent<number>) => place(value)}
              ></fb-keypad>`
            : html`<p class="label">Points it scores</p>
                <div class="points">
                  ${Array.from({ length: Math.min(table.setup.mostForPawn, MOST_BUTTONS) }, (_, index) => html`<button aria-label=${count(index + 1, 'point')} @click=${() => place(index + 1)}>${index + 1}</button>`)}
                </div>
                <button class="quiet" @click=${() => (this.typing = true)}>Another number</button>`
        }
      </div>
    </fb-sheet>`;
  }
}
