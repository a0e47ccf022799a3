import { html, nothing, type TemplateResult } from 'lit';
import { MOST, type Way } from '../../../src/games/landis/schema.ts';
import { PLAYERS, type Landis } from '../../../src/games/landis/state.ts';
import type { SetupForm, SetupScreen } from '../../app/screens.ts';
import { seatOptions } from '../../app/seat-options.ts';
import '../../ui/choice.ts';
import type { Option } from '../../ui/choice.ts';
import '../../ui/counter.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { BOX_KEYS, livesIn } from './box-values.ts';

export const WAY_OPTIONS: readonly Option<Way>[] = [
  { value: 'light', label: 'Light', hint: 'Landing by landing' },
  { value: 'full', label: 'Full', hint: 'Card by card' },
];

function render({ setup, name, box, amending, change }: SetupForm<Landis>): TemplateResult {
  const players = seatOptions(setup.seats, name);
  return html`${
      players.length > 0
        ? html`<fb-choice
            chips
            label="Laika"
            .options=${players}
            .value=${setup.laika}
            @change=${(event: ValueEvent<string>) => change({ ...setup, laika: event.value })}
          ></fb-choice>`
        : nothing
    }
    <fb-counter
      label="Starting lives"
      hint=${livesIn(box).lives === undefined ? 'Printed on the ship’s panel. Asked once.' : 'Kept in My box.'}
      .min=${1}
      .max=${MOST.lives}
      .value=${setup.lives}
      @change=${(event: ValueEvent<number>) => change({ ...setup, lives: event.value })}
    ></fb-counter>
    ${
      amending
        ? html`<fb-counter
            label="Top of the life track"
            .min=${setup.lives ?? 1}
            .max=${MOST.lives}
            .value=${Math.max(setup.topLives ?? 1, setup.lives ?? 1)}
            @change=${(event: ValueEvent<number>) => change({ ...setup, topLives: event.value })}
          ></fb-counter>`
        : nothing
    }
    <fb-choice
      even
      label="Way to play"
      hint=${amending ? 'A change holds from the next mission on.' : ''}
      .options=${WAY_OPTIONS}
      .value=${setup.way}
      @change=${(event: ValueEvent<Way>) => change({ ...setup, way: event.value })}
    ></fb-choice>`;
}

export const setupScreen: SetupScreen<Landis> = {
  seats: PLAYERS,
  propose({ seats, last, fresh, box }) {
    const { lives, topLives } = last && !fresh ? last : livesIn(box);
    const laika = seats.find(({ id }) => id === last?.laika) ?? seats[0];
    return { seats: [...seats], way: last?.way ?? 'light', laika: laika?.id ?? '', lives, topLives };
  },
  render,
  settle(setup, box) {
    if (setup.lives !== undefined) box.set(BOX_KEYS.lives, setup.lives);
    return { setup };
  },
};
