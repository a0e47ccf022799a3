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
import { skyStyles, stars } from './sky.ts';
import { landisStyles } from './styles.ts';

/** Past this many, the bar is drawn without its notches. */
const MOST_NOTCHES = 20;

/** The view out of the ship: the section as a bar that fills, or on a planet the choice of the next one. */
@customElement('landis-window')
export class SpaceWindow extends LandisElement {
  static override styles = [
    ...landisStyles,
    skyStyles,
    css`
      :host {
        display: flex;
      }
      .sky {
        min-height: 112px;
        --planet: 52px;
      }
      .reading {
        justify-content: center;
        align-items: baseline;
        gap: 0 6px;
      }
      .reading .figure,
      .long {
        color: var(--accent);
      }
      .track {
        position: relative;
        display: flex;
        gap: 3px;
        margin-inline: 28px 0;
      }
      .track i {
        flex: 1;
        height: 14px;
        border: 1px solid var(--edge);
        border-radius: 4px;
        transition: background 0.2s;
      }
      .track .flown {
        border-color: var(--accent);
        background: var(--accent);
      }
      .ship {
        position: absolute;
        top: -6px;
        display: flex;
        translate: -85%;
        filter: drop-shadow(0 0 2px var(--sky));
        transition: left 0.25s ease-out;
      }
      .sky > .change {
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
        --huge: 1.25rem;
      }
      .hops .best {
        border: 2px solid var(--accent);
      }
      .hops small {
        min-height: 1.15em;
        flex: 1 0 100%;
        font-size: var(--tiny);
        font-weight: 400;
      }
      @container table (max-height: 340px) {
        .sky {
          min-height: 0;
          --planet: 40px;
        }
      }
      @container table (min-height: 640px) {
        .sky {
          --planet: 60px;
          --huge: 3.25rem;
        }
      }
      @container table (min-height: 600px) and (min-width: 700px) {
        .sky {
          gap: var(--pad);
          padding-inline: 20px;
          --planet: 88px;
          --huge: 4.5rem;
        }
        .hops {
          --planet: 56px;
        }
        .hops button {
          min-height: 104px;
          --huge: 2rem;
        }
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
    return html`<div class="stack sky">
        ${stars}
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
          <span class="ship" style="left:${(100 * flown) / distance}%">${rocket}</span>
        </div>
        ${planet(kind, to)}
      </div>
      ${flown === 0 ? html`<button class="quiet square change" aria-label="Change course" @click=${() => (this.changing = section)}>${icon('pencil')}</button>` : nothing}`;
  }

  #choice(goal: string): TemplateResult {
    const { map } = this;
    const { at } = this.mission;
    // A way that comes back through here is no way on.
    const distances = distancesTo({ ...map, sections: map.sections.filter((ends) => !ends.includes(at)) }, goal);
    const total = ({ to, distance }: Hop): number => distance + (distances.get(to) ?? Infinity);
    const hops = hopsFrom(map, at).sort((a, b) => total(a) - total(b) || 0);
    const key = (hop: Hop, index: number): TemplateResult => {
      const { to, distance } = hop;
      const kind = map.kinds.get(to);
      const note = to === goal ? 'Destination' : distances.has(to) ? `${total(hop)} to ${goal}` : '';
      return html`<button
        class=${index === 0 && distances.has(to) ? 'best' : ''}
        aria-label="To ${hopLabel(map, hop, this.fourthName)}. ${note}"
        @click=${() => (kind ? this.#setCourse({ to, distance, kind }) : (this.asking = { to }))}
      >
        ${planet(kind, to)}<span class="figure ${distance >= LONG_SECTION ? 'long' : ''}">${distance}</span>
        <small>${note}</small>
      </button>`;
    };
    const other = hops.length > 0 ? 'Other planet' : 'Enter the next planet';
    return html`<p class="label">On ${at}. Where next?</p>
      <div class="hops" role="group" aria-label="Next planet">
        ${hops.map(key)}
        <button aria-label=${other} @click=${() => (this.asking = {})}>
          ${icon('plus')}<small>${hops.length > 0 ? 'Other' : other}</small>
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
