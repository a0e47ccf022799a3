import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { checkPlanets } from '../../../src/games/landis/missions.ts';
import { MOST, type Way } from '../../../src/games/landis/schema.ts';
import type { Box } from '../../../src/storage/box.ts';
import { sentenceFor } from '../../app/core-words.ts';
import { emit, type ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import '../../ui/keypad.ts';
import '../../ui/sheet.ts';
import { mapIn, missionKey, missionsIn } from './box-values.ts';
import { routeName } from './names.ts';
import { letterPad, padStyles } from './pads.ts';
import { planetChain } from './routes.ts';
import { landisStyles } from './styles.ts';
import { words } from './words.ts';

export interface MissionCard {
  readonly planets: readonly string[];
  readonly points: number;
}

/** Asks for a mission card: its planets, which the light way may skip, and its points. Fires `mission`, or `close`. */
@customElement('landis-mission-sheet')
export class MissionSheet extends LitElement {
  static override styles = [
    ...landisStyles,
    padStyles,
    css`
      .chosen {
        min-height: 48px;
        --planet: 40px;
      }
    `,
  ];

  @property({ attribute: false }) box!: Box;
  @property() way: Way = 'full';
  @property({ attribute: false }) alert: string | undefined;
  /** The planets to start from. */
  @property({ attribute: false }) planets: readonly string[] = [];
  @state() private spelled: readonly string[] | undefined;
  @state() private spelling: boolean | undefined;
  @state() private problem: string | undefined;

  get #planets(): readonly string[] {
    return this.spelled ?? this.planets;
  }

  #spell(planets: readonly string[]): void {
    this.spelled = planets.slice(0, MOST.planets);
    this.spelling = true;
    this.problem = undefined;
  }

  #onToPoints(): void {
    const checked = checkPlanets(this.#planets, this.way);
    this.problem = checked.ok ? undefined : sentenceFor(checked.refusal, words.refusals);
    this.spelling = !checked.ok;
  }

  #take({ value: points }: ValueEvent<number>): void {
    const fits = points >= 0 && points <= MOST.points;
    this.problem = fits
      ? undefined
      : words.refusals['out-of-range']({ code: 'out-of-range', least: 0, most: MOST.points }, String);
    if (fits) emit(this, 'mission', { planets: this.#planets, points } satisfies MissionCard);
  }

  protected override render(): TemplateResult {
    const spelling = this.spelling ?? (this.way === 'full' && this.planets.length === 0);
    return html`<fb-sheet
      heading="The mission card"
      .alert=${this.problem ?? this.alert}
      @close=${() => emit(this, 'close')}
    >
      <div class="stack">${spelling ? this.#letters() : this.#points()}</div>
    </fb-sheet>`;
  }

  #chosen(otherwise: string): TemplateResult {
    const planets = this.#planets;
    return html`<p class="grow hint" role="status">
      ${planets.length > 0 ? html`<span class="unseen">${routeName(planets)}</span>${planetChain(mapIn(this.box), planets)}` : otherwise}
    </p>`;
  }

  #letters(): TemplateResult {
    const planets = this.#planets;
    return html`<div class="row chosen">
        ${this.#chosen('Tap the departure planet, then each destination in order.')}
        <button class="square" aria-label="Erase" @click=${() => this.#spell(planets.slice(0, -1))}>
          ${icon('erase')}
        </button>
      </div>
      ${letterPad('Planets', planets.at(-1), (letter) => this.#spell([...planets, letter]))}
      <button class="primary" @click=${this.#onToPoints}>Next: its points</button>`;
  }

  #points(): TemplateResult {
    const key = missionKey(this.#planets);
    const known = missionsIn(this.box).find(({ planets }) => missionKey(planets) === key);
    return html`<div class="row wrap chosen">
        ${this.#chosen('With its planets, a mission is one tap next time.')}
        <button @click=${() => (this.spelling = true)}>${icon('pencil')}Planets</button>
      </div>
      <fb-keypad autofocus label="Points on the card" .value=${known?.points} @enter=${this.#take}></fb-keypad>`;
  }
}
