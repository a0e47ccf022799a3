import { html, type TemplateResult } from 'lit';
import { playersOf, STARTING_CASH, usualFor } from '../../../src/games/lost-atlas/modes.ts';
import { LANDMARKS, MINORS, MODES, MODULES, type Setup } from '../../../src/games/lost-atlas/schema.ts';
import type { LostAtlas } from '../../../src/games/lost-atlas/state.ts';
import { shuffled } from '../../../src/play/lists.ts';
import type { SetupForm, SetupScreen } from '../../app/screens.ts';
import '../../ui/choice.ts';
import type { ValueEvent } from '../../ui/events.ts';
import type { Field, Values } from '../../ui/fields.ts';
import '../../ui/form.ts';
import { nameOf } from './names.ts';
import { number, optionsOf } from './options.ts';

type Options = Pick<Setup, 'seats' | 'way' | 'mode' | 'modules' | 'drawn'>;
type Drawable = 'minors' | 'landmarks';

/** The setup that the box gives for these options. */
function usualSetup({ seats, way, mode: wanted, modules: chosen, drawn }: Options): Setup {
  const mode = [wanted, ...MODES].find((fit) => seats.length in STARTING_CASH[fit]) ?? wanted;
  const modules = chosen.filter((module) => mode !== 'micro' || module !== 'metropolitan');
  const { cash, cycles, trains, minors, roster } = usualFor(mode, seats.length, modules);
  return { seats, way, mode, modules, drawn, cash, cycles, trains, minors: roster.slice(0, minors), landmarks: [] };
}

function draw<Item>(items: readonly Item[], many: number): Item[] {
  const drawn = shuffled(items, Math.random).slice(0, many);
  return items.filter((item) => drawn.includes(item));
}

function settle(setup: Setup): { setup: Setup } {
  const usual = usualFor(setup.mode, setup.seats.length, setup.modules);
  const minors = setup.drawn?.includes('minors') ? draw(usual.roster, usual.minors) : setup.minors;
  const landmarks = setup.drawn?.includes('landmarks') ? draw(LANDMARKS, usual.landmarks) : setup.landmarks;
  return { setup: { ...setup, minors, landmarks } };
}

function render({ setup, amending, change }: SetupForm<LostAtlas>): TemplateResult {
  const { seats, mode, modules, drawn = [] } = setup;
  const usual = usualFor(mode, seats.length, modules);
  const form = (fields: readonly Field[], values: Values, take: (values: Values) => Setup): TemplateResult =>
    html`<fb-form
      .fields=${fields}
      .values=${values}
      @change=${({ value }: ValueEvent<Values>) => change(take(value))}
    ></fb-form>`;
  const edit = (values: Values): Setup => ({ ...setup, ...values });
  const drawnOrPicked = (key: Drawable, all: readonly string[]): TemplateResult => {
    const lots: Field = {
      kind: 'toggle',
      key,
      label: `Draw the ${usual[key]} ${key === 'minors' ? key : usual[key] > 1 ? 'Landmarks' : 'Landmark'} at random`,
    };
    const picked: Field = {
      kind: 'choices',
      key,
      label: `${nameOf(key)}: ${setup[key].length} of ${usual[key]}`,
      options: optionsOf(all),
    };
    const others = drawn.filter((other) => other !== key);
    return html`${amending ? '' : form([lots], { [key]: drawn.includes(key) }, (values) => ({ ...setup, drawn: values[key] ? [...others, key] : others }))}
    ${drawn.includes(key) && !amending ? '' : form([picked], setup, edit)}`;
  };
  const offered = MODULES.slice(0, -1).filter((module) => mode !== 'micro' || module !== 'metropolitan');
  const modes = MODES.map((value) => ({
    value,
    label: nameOf(value),
    hint: `${playersOf(value).least}–${playersOf(value).most}`,
    disabled: seats.length > 1 && !(seats.length in STARTING_CASH[value]),
  }));
  const ways = [
    { value: 'light', label: 'Light', hint: 'Routes and trains' },
    { value: 'full', label: 'Full bank', hint: 'Money and shares too' },
  ];
  // Cash and trains follow the mode alone, and the roster the map's size as well.
  const reopt = (values: Values): Setup => {
    const next = usualSetup(edit(values));
    const minors = next.mode === mode && next.minors.length === usual.minors ? setup.minors : next.minors;
    return {
      ...(next.mode === mode ? setup : next),
      modules: next.modules,
      minors,
      landmarks: next.modules.includes('landmarks') ? setup.landmarks : [],
    };
  };
  // The box leaves it to the table which minors these games use.
  const ownRoster = mode === 'micro' || modules.includes('new-companies') || modules.includes('crowded-map');
  const plain = modules.filter((module) => module !== 'prototype-events');
  return html`<fb-choice
      label="Mode"
      .options=${modes}
      .value=${mode}
      @change=${({ value }: ValueEvent<unknown>) => change(reopt({ mode: value }))}
    ></fb-choice>
    <fb-choice
      even
      label="Way to play"
      .options=${ways}
      .value=${setup.way}
      @change=${({ value }: ValueEvent<unknown>) => change(edit({ way: value }))}
    ></fb-choice>
    ${form([{ kind: 'choices', key: 'modules', label: 'Modules and variants', options: optionsOf(offered) }], setup, reopt)}
    ${modules.includes('events') ? form([{ kind: 'toggle', key: 'on', label: 'The two prototype events' }], { on: plain.length < modules.length }, ({ on }) => ({ ...setup, modules: on ? [...plain, 'prototype-events'] : plain })) : ''}
    ${modules.includes('landmarks') ? drawnOrPicked('landmarks', LANDMARKS) : ''}
    ${ownRoster ? drawnOrPicked('minors', MINORS) : ''}
    <details>
      <summary style="padding-block:12px">${ownRoster ? 'Cash' : 'Roster, cash'}, cycles and trains</summary>
      <div class="stack loose">
        ${ownRoster ? '' : drawnOrPicked('minors', MINORS)}
        ${form([number('cash', 'Starting cash', 0, { step: 5 }), number('cycles', 'Cycles', 1, { min: 1 })], setup, edit)}
        ${form(
          Object.keys(setup.trains).map((pile) => number(pile, `${pile}-trains`)),
          setup.trains,
          (trains) => ({ ...setup, trains: { ...setup.trains, ...trains } }),
        )}
      </div>
    </details>`;
}

export const setupScreen: SetupScreen<LostAtlas> = {
  seats: { least: 2, most: 7 },
  propose({ seats, last }) {
    if (last?.seats.length === seats.length) return { ...last, seats: [...seats] };
    const options: Omit<Options, 'seats'> = last ?? {
      way: 'light',
      mode: 'short',
      modules: ['landmarks'],
      drawn: ['landmarks'],
    };
    return { ...usualSetup({ ...options, seats: [...seats] }), landmarks: last?.landmarks ?? [] };
  },
  render,
  settle,
};
