import { html, nothing, type TemplateResult } from 'lit';
import { BAGS } from '../../../src/games/railroad-tiles/rounds.ts';
import {
  CHALLENGES,
  COLUMNS,
  MONUMENT_OBJECTIVES,
  OBJECTIVES,
  type Objective,
  type Setup,
} from '../../../src/games/railroad-tiles/schema.ts';
import { PLAYERS } from '../../../src/games/railroad-tiles/start.ts';
import type { RailroadTiles } from '../../../src/games/railroad-tiles/state.ts';
import { shuffled } from '../../../src/play/lists.ts';
import type { Box } from '../../../src/storage/box.ts';
import type { SetupForm, SetupScreen } from '../../app/screens.ts';
import { seatOptions } from '../../app/seat-options.ts';
import '../../ui/choice.ts';
import type { Option } from '../../ui/choice.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { conditions } from './aside.ts';
import { columnsIn, columnsKey, numberIn } from './box-values.ts';
import { CHALLENGE_NAMES, named } from './names.ts';
import { picture } from './pictures.ts';
import { setupSteps } from './setup-steps.ts';

const WAY_OPTIONS: readonly Option<boolean>[] = [
  { value: false, label: 'Light', hint: 'The final sheet only' },
  { value: true, label: 'Rounds', hint: 'Every turn and star' },
];

export const COLUMN_OPTIONS: readonly Option[] = COLUMNS.map((value) => ({
  value,
  label: `Column ${value}`,
  hint: `${BAGS[value].length} tiles`,
}));

const isMonumental = (objective: Objective): boolean => MONUMENT_OBJECTIVES.some((other) => other === objective);

/** The first is one of the expansion's, as its rulebook recommends. */
export function drawObjectives(howMany: number, random = Math.random): Objective[] {
  const first = shuffled(MONUMENT_OBJECTIVES, random).slice(0, 1);
  return [...new Set([...first, ...shuffled(OBJECTIVES, random)])].slice(0, howMany);
}

const draw = (box: Box): Objective[] => drawObjectives(numberIn(box, 'objectives-drawn'));

function objectivesHint(objectives: readonly Objective[]): string {
  if (objectives.length === 0) return 'Pick or draw them, or leave this empty.';
  return objectives.some(isMonumental)
    ? ''
    : 'The rulebook recommends at least one Monument objective: Museum, Royal Gardens or Castle.';
}

function render({ setup, name, box, change }: SetupForm<RailroadTiles>): TemplateResult {
  const set =
    <Key extends keyof Setup>(key: Key, more?: Partial<Setup>) =>
    (event: ValueEvent<Setup[Key]>): void =>
      change({ ...setup, [key]: event.value, ...more });
  const players = seatOptions(setup.seats, name);
  const objectives = OBJECTIVES.map((value) => ({
    value,
    label: named(value),
    picture: isMonumental(value) ? picture('arch', 'currentColor') : undefined,
  }));
  const more = (summary: string, content: TemplateResult): TemplateResult =>
    html`<details class="card" style="padding-block:0">
      <summary style="padding-block:var(--pad);font-weight:600;cursor:pointer">${summary}</summary>
      <div style="padding-bottom:var(--pad)">${content}</div>
    </details>`;
  return html`<fb-choice
      even
      label="Way to play"
      .options=${WAY_OPTIONS}
      .value=${setup.rounds}
      @change=${set('rounds')}
    ></fb-choice>
    ${players.length > 0 ? html`<fb-choice chips multiple label="Full way" hint="These players copy their tiles, and Fieldbook scores them." .options=${players} .value=${setup.tableaus} @change=${set('tableaus')}></fb-choice>` : nothing}
    ${setup.challenge ? html`<fb-choice label="Solo challenge" .options=${CHALLENGES.map((value) => ({ value, ...CHALLENGE_NAMES[value] }))} .value=${setup.challenge} @change=${set('challenge')}></fb-choice>` : nothing}
    <div class="stack">
      <fb-choice
        chips
        multiple
        label="Objectives"
        .hint=${objectivesHint(setup.objectives)}
        .options=${objectives}
        .value=${setup.objectives}
        @change=${set('objectives', { drawn: false })}
      ></fb-choice>
      <button type="button" @click=${() => change({ ...setup, objectives: draw(box), drawn: true })}>
        ${icon('again')}Draw objectives
      </button>
      ${conditions(setup.objectives)}
    </div>
    <div class="stack">
      ${more('Setting out the expansion', setupSteps())}
      ${more(
        `Columns in use: ${[...setup.columns].sort().join(', ')}`,
        html`<fb-choice
          chips
          multiple
          hide-label
          label="Columns in use"
          hint="Match your station board. My box keeps the choice for this many players."
          .options=${COLUMN_OPTIONS}
          .value=${setup.columns}
          @change=${set('columns')}
        ></fb-choice>`,
      )}
    </div>`;
}

export const setupScreen: SetupScreen<RailroadTiles> = {
  seats: PLAYERS,
  propose: ({ seats, last, fresh, box }) => {
    const kept = fresh ? undefined : last;
    return {
      seats: [...seats],
      rounds: last?.rounds ?? false,
      tableaus: seats.map(({ id }) => id).filter((id) => last?.tableaus.includes(id)),
      columns: kept?.seats.length === seats.length ? kept.columns : columnsIn(box, seats.length),
      objectives: fresh && last?.drawn ? draw(box) : (last?.objectives ?? []),
      drawn: last?.drawn,
      challenge: seats.length === 1 ? (last?.challenge ?? CHALLENGES[0]) : undefined,
      usualTokens: kept?.usualTokens ?? numberIn(box, 'active-tokens'),
      mostForPawn: kept?.mostForPawn ?? numberIn(box, 'most-for-pawn'),
      starValue: kept?.starValue ?? numberIn(box, 'star-value'),
    };
  },
  render,
  settle: (setup, box) => {
    const [players, columns] = [setup.seats.length, [...setup.columns].sort()];
    if (String(columns) !== String(columnsIn(box, players))) box.set(columnsKey(players), columns);
    return { setup };
  },
};
