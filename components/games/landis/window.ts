import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { distancesTo, hopsFrom, type Hop, type SpaceMap } from '../../../src/games/landis/space-map.ts';
import {
  destinationsLeft,
  distanceLeft,
  LONG_SECTION,
  type Mission,
  type Section,
} from '../../../src/games/landis/state.ts';
import { bump } from '../../ui/bump.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { LandisElement } from './element.ts';
import { planet, rocket } from './pictures.ts';
import { hopLabel } from './routes.ts';
import './section-sheet.ts';
import type { Course } from './section-sheet.ts';
import { landisStyles } from './styles.ts';

/** Past this many, the bar is drawn without its notches. */
const MOST_NOTCHES = 20;

/** The view out of the ship: the section as a bar that fills, or on a planet the choice of the next one. */
@customElement('landis-window')
export class SpaceWindow extends LandisElement {
  static override styles = [
    ...landisStyles,
    css`
      :host {
        display: flex;
      }
      /* Night in either theme: the tokens inside take their dark values. */
      .space {
        color-scheme: dark;
        position: relative;
        flex: 1;
        justify-content: center;
        gap: 4px;
        min-height: 112px;
        padding: 6px 10px;
        border-radius: var(--radius);
        color: var(--ink);
        background: #1f1633;
        --planet: 52px;
      }
      .stars {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        fill: none;
        stroke: var(--ink);
        stroke-linecap: round;
        opacity: 0.4;
      }
      .stars path {
        vector-effect: non-scaling-stroke;
      }
      .space > :not(.stars) {
        position: relative;
      }
      .reading {
        justify-content: center;
        align-items: baseline;
        gap: 0 6px;
      }
      .reading .figure,
      .long {
        color: var(--gold);
      }
      .track {
        position: relative;
        display: flex;
        gap: 3px;
        margin-inline: 10px 2px;
      }
      .track i {
        flex: 1;
        height: 14px;
        border: 1px solid var(--edge);
        border-radius: 4px;
        transition: background 0.2s;
      }
      .track .flown {
        border-color: var(--purple);
        background: var(--purple);
      }
      .rocket {
        width: 44px;
      }
      .ship {
        position: absolute;
        top: -6px;
        display: flex;
        translate: -80%;
        filter: drop-shadow(0 0 2px #1f1633);
        transition: left 0.25s ease-out;
      }
      .space > .change {
        position: absolute;
        inset: 0 0 auto auto;
      }
      .hops {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 4.25rem), 1fr));
        gap: 4px;
        --planet: 32px;
      }
      .hops button {
        flex-wrap: wrap;
        gap: 0 2px;
        min-height: 56px;
        padding: 2px;
        background: #322650;
        --huge: 1.25rem;
      }
      .hops .best {
        border: 2px solid var(--purple);
      }
      .hops small {
        flex: 1 0 100%;
        font-size: var(--tiny);
        font-weight: 400;
      }
      .arrived {
        justify-content: center;
        font: 700 var(--large) var(--serif);
      }
    `,
  ];

  @property({ attribute: false }) mission!: Mission;
  @property({ attribute: false }) map!: SpaceMap;
  /** Set while the section sheet is open. */
  @state() private asking: { to?: string } | undefined;
  /** The section that the crew wants to replace. */
  @state() private changing: Section | undefined;

  async #setCourse(course: Course): Promise<void> {
    if (await this.enter({ type: 'section', ...course })) this.asking = this.changing = undefined;
  }

  protected override render(): TemplateResult {
    const { section, at } = this.mission;
    const [goal] = destinationsLeft(this.mission);
    const arrived = html`<p class="row wrap arrived">${rocket}${this.#here()}Journey’s end: ${at}</p>`;
    return html`<div class="stack space">
        <svg class="stars" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
          <path stroke-width="2.5" d="M6 6h0M19 36h0M83 4h0M96 35h0M62 37h0" />
          <path stroke-width="1.5" d="M14 12h0M27 3h0M3 34h0M38 37h0M73 2h0M90 12h0M78 35h0M51 2h0M98 20h0" />
        </svg>
        ${goal === undefined ? arrived : section && section !== this.changing ? this.#bar(section) : this.#choice(goal)}
      </div>
      ${this.#sheet()}`;
  }

  #here(): TemplateResult {
    return planet(this.map.kinds.get(this.mission.at), this.mission.at);
  }

  #bar(section: Section): TemplateResult {
    const { to, kind, distance, flown } = section;
    const parts = distance > MOST_NOTCHES ? [flown, distance - flown] : Array.from({ length: distance }, () => 1);
    const filled = distance > MOST_NOTCHES ? 1 : flown;
    return html`<p class="row wrap reading">
        <span class="figure" ${bump(flown)}>${distanceLeft(section)}</span><b>to go</b>
        <span class="hint">of ${distance}${distance >= LONG_SECTION ? ', a long section' : ''}</span>
      </p>
      <div
        class="row"
        role="progressbar"
        aria-label="Section from ${this.mission.at} to ${to}"
        aria-valuemax=${distance}
        aria-valuenow=${flown}
        aria-valuetext="${flown} of ${distance} flown"
      >
        ${this.#here()}
        <div class="grow track">
          ${parts.map((part, index) => html`<i class=${index < filled ? 'flown' : ''} style="flex:${part}"></i>`)}
          <span class="ship" style="left:calc(${(100 * flown) / distance}% + 12px)">${rocket}</span>
        </div>
        ${planet(kind, to)}
      </div>
      ${flown === 0 ? html`<button class="quiet square change" aria-label="Change course" @click=${() => (this.changing = section)}>${icon('pencil')}</button>` : nothing}`;
  }

  #choice(goal: string): TemplateResult {
    const { map } = this;
    const distances = distancesTo(map, goal);
    const total = ({ to, distance }: Hop): number => distance + (distances.get(to) ?? Infinity);
    const hops = hopsFrom(map, this.mission.at).sort((a, b) => total(a) - total(b) || 0);
    const key = (hop: Hop): TemplateResult => {
      const { to, distance } = hop;
      const kind = map.kinds.get(to);
      const note = to === goal ? 'Destination' : distances.has(to) ? `${total(hop)} to ${goal}` : '';
      return html`<button
        class=${total(hop) === distances.get(this.mission.at) ? 'best' : ''}
        aria-label="To ${hopLabel(map, hop, this.fourthName)}. ${note}"
        @click=${() => (kind ? this.#setCourse({ to, distance, kind }) : (this.asking = { to }))}
      >
        ${planet(kind, to)}<span class="figure ${distance >= LONG_SECTION ? 'long' : ''}">${distance}</span>
        <small>${note}</small>
      </button>`;
    };
    return html`<p class="label">On ${this.mission.at}. Where next?</p>
      <div class="hops" role="group" aria-label="Next planet">
        ${hops.map(key)}
        <button aria-label="Other planet" @click=${() => (this.asking = {})}>
          ${icon('plus')}<small>Other</small>
        </button>
      </div>`;
  }

  #sheet(): TemplateResult | typeof nothing {
    if (!this.asking) return nothing;
    return html`<landis-section-sheet
      .box=${this.table.box}
      .fourthName=${this.fourthName}
      .alert=${this.table.alert}
      .from=${this.mission.at}
      .to=${this.asking.to}
      @course=${(event: ValueEvent<Course>) => this.#setCourse(event.value)}
      @close=${() => (this.asking = undefined)}
    ></landis-section-sheet>`;
  }
}
