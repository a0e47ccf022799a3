import { html, nothing, type TemplateResult } from 'lit';
import {
  CARD_FACTS,
  DECKS,
  drawEdicts,
  EDICTS,
  type Deck,
  type Edicts,
} from '../../../src/games/cartographers/cards.ts';
import { PLAYERS } from '../../../src/games/cartographers/game.ts';
import { MAP_SHEETS, type MapSheet, type Setup } from '../../../src/games/cartographers/schema.ts';
import { THRESHOLDS } from '../../../src/games/cartographers/seasons.ts';
import type { Cartographers } from '../../../src/games/cartographers/state.ts';
import type { SetupForm, SetupScreen } from '../../app/screens.ts';
import { seatOptions } from '../../app/seat-options.ts';
import '../../ui/choice.ts';
import type { Option } from '../../ui/choice.ts';
import type { ValueEvent } from '../../ui/events.ts';
import '../../ui/toggle.ts';
import { printedInBox } from './box-values.ts';
import './edict-picker.ts';
import { DECK_NAMES } from './names.ts';

const WAY_OPTIONS: readonly Option[] = [
  { value: 'light', label: 'Light', hint: 'Three numbers a season' },
  { value: 'full', label: 'Full', hint: 'Paint the map' },
];
const SHEET_OPTIONS = MAP_SHEETS.map((value) => ({ value, label: value.toUpperCase() }));
const DECK_OPTIONS = DECKS.map((value) => ({ value, label: DECK_NAMES[value] }));
const SEASON_OPTIONS = DECK_OPTIONS.map((option) => ({
  ...option,
  hint: `Time ${Object.values(THRESHOLDS[option.value]).join(', ')}`,
}));

const decksOf = (setup: Setup | undefined): Deck[] => (setup?.decks?.length ? setup.decks : ['base']);

function render({ setup, name, amending, change }: SetupForm<Cartographers>): TemplateResult {
  const { seats, hornhelm, sheet, edicts, painters = [] } = setup;
  const ids = seats.map(({ id }) => id);
  const set = (part: Partial<Setup>): void => change({ ...setup, ...part });
  const setHornhelm = ({ value }: ValueEvent<boolean>): void =>
    set({ hornhelm: value, sheet: amending ? sheet : value ? 'h' : sheet === 'h' ? 'a' : sheet });
  const setDecks = ({ value: decks }: ValueEvent<Deck[]>): void => {
    const stay = amending || EDICTS.every((edict) => decks.includes(CARD_FACTS[edicts[edict]].deck));
    if (decks.length > 0) set({ decks, edicts: stay ? edicts : drawEdicts(decks, Math.random) });
  };
  return html`<cartographers-edicts
      .edicts=${edicts}
      .decks=${decksOf(setup)}
      @change=${(event: ValueEvent<Edicts>) => set({ edicts: event.value })}
    ></cartographers-edicts>
    <fb-choice
      even
      multiple
      label="Scoring cards from"
      .options=${DECK_OPTIONS}
      .value=${decksOf(setup)}
      @change=${setDecks}
    ></fb-choice>
    <fb-toggle
      label="Hornhelm"
      hint="The market, items and the journal"
      .value=${hornhelm}
      @change=${setHornhelm}
    ></fb-toggle>
    <fb-choice
      label="Map sheet"
      .options=${SHEET_OPTIONS}
      .value=${sheet}
      @change=${(event: ValueEvent<MapSheet>) => set({ sheet: event.value })}
    ></fb-choice>
    ${
      ids.length > 0
        ? html`<fb-choice
            even
            label="Way to play"
            .options=${WAY_OPTIONS}
            .value=${painters.length > 0 ? 'full' : 'light'}
            @change=${(event: ValueEvent<string>) => set({ painters: event.value === 'full' ? ids : [] })}
          ></fb-choice>`
        : nothing
    }
    ${
      painters.length > 0 && ids.length > 1
        ? html`<fb-choice
            chips
            multiple
            label="Who paints"
            hint="The others give three numbers a season."
            .options=${seatOptions(ids, name)}
            .value=${painters}
            @change=${(event: ValueEvent<string[]>) => set({ painters: event.value })}
          ></fb-choice>`
        : nothing
    }
    <fb-choice
      even
      label="Season cards"
      .options=${SEASON_OPTIONS}
      .value=${setup.seasons}
      @change=${(event: ValueEvent<Deck>) => set({ seasons: event.value })}
    ></fb-choice>
    <fb-toggle
      label="Count time"
      hint="Tap each explore card’s time, to see when a season ends"
      .value=${setup.countTime === true}
      @change=${(event: ValueEvent<boolean>) => set({ countTime: event.value })}
    ></fb-toggle>`;
}

export const setupScreen: SetupScreen<Cartographers> = {
  seats: PLAYERS,
  propose({ seats, last, fresh, box }) {
    const ids = seats.map(({ id }) => id);
    // Where everyone paints, a newcomer does too.
    const allPaint = !!last?.painters?.length && last.seats.every(({ id }) => last.painters?.includes(id));
    return {
      ...{ hornhelm: true, seasons: 'base', sheet: 'h', ...last },
      seats: [...seats],
      edicts: last && !fresh ? last.edicts : drawEdicts(decksOf(last), Math.random),
      printed: last && !fresh ? last.printed : printedInBox(box),
      painters: ids.filter((id) => allPaint || last?.painters?.includes(id)),
    };
  },
  render,
};
