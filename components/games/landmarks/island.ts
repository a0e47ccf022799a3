import { css, html, LitElement, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { placesOf, type Columns, type Hex, type HexPlace } from '../../../src/games/landmarks/island.ts';
import type { Landmark } from '../../../src/games/landmarks/state.ts';
import { base } from '../../ui/base.ts';
import { emit } from '../../ui/events.ts';
import { gridKeys } from '../../ui/grid-keys.ts';
import { FIND_INKS, findShape, hexOutline } from './pictures.ts';
import { TILE_FONT, tileLines } from './tile-text.ts';
import { FINDS, onTile } from './words.ts';

const RADIUS = 32;
const HALF_HEIGHT = (RADIUS * Math.sqrt(3)) / 2;
const [COAST, GROUND, TILE] = [hexOutline(RADIUS + 3), hexOutline(RADIUS), hexOutline(RADIUS - 1.5)];

/** The mat. It knows no rules: it is told which hexes are open, and fires `pick` with any hex that is tapped. */
@customElement('landmarks-island')
export class Island extends LitElement {
  static override styles = [
    base,
    css`
      :host {
        --jungle: color-mix(in srgb, var(--green) 30%, var(--paper));
      }
      svg {
        display: block;
        width: 100%;
        height: 100%;
        touch-action: manipulation;
        user-select: none;
      }
      .coast {
        fill: color-mix(in srgb, var(--gold) 55%, var(--paper));
      }
      .ground {
        fill: var(--jungle);
        stroke: color-mix(in srgb, var(--green) 55%, var(--paper));
      }
      .open .ground {
        fill: color-mix(in srgb, var(--green) 10%, var(--paper));
      }
      .tile {
        fill: var(--card);
        stroke: var(--edge);
        stroke-width: 1.5;
        stroke-linejoin: round;
      }
      .latest .tile {
        stroke: var(--ink);
        stroke-width: 2.5;
      }
      .chosen .tile {
        fill: var(--accent);
        stroke: var(--accent);
      }
      text {
        fill: var(--ink);
        font: 700 ${TILE_FONT}px var(--sans);
        text-anchor: middle;
      }
      .chosen text {
        fill: var(--on-ink);
      }
      .name {
        fill: var(--soft-ink);
        font-size: 10px;
        font-weight: 500;
      }
      [data-cell] {
        cursor: pointer;
        outline: none;
      }
      .focus {
        display: none;
        fill: none;
        stroke: var(--ink);
        stroke-width: 3;
        stroke-dasharray: 6 3;
      }
      .chosen .focus {
        stroke: var(--on-ink);
      }
      :focus-visible .focus {
        display: block;
      }
    `,
  ];

  @property({ attribute: false }) columns: Columns = [];
  @property({ attribute: false }) landmarks: readonly Landmark[] = [];
  @property({ attribute: false }) open: readonly Hex[] = [];
  @property({ attribute: false }) chosen: Hex | undefined;
  /** The word to show on the chosen hex. */
  @property() word = '';
  /** A picture only: nothing can be tapped. */
  @property({ type: Boolean }) still = false;
  @state() private tabStop: Hex | undefined;

  protected override render(): TemplateResult {
    const places = placesOf(this.columns);
    const width = RADIUS * (1.5 * this.columns.length + 0.5) + 6;
    const height = 2 * HALF_HEIGHT * Math.max(...this.columns) + 6;
    const stop = this.tabStop ?? this.chosen ?? this.open[0] ?? places[0]?.hex;
    const label = this.still
      ? `The island: ${this.landmarks.map((landmark) => this.#describe(landmark.hex, landmark)).join('; ')}`
      : 'The island';
    return html`<svg
      viewBox="${-RADIUS - 3} ${-height / 2} ${width} ${height}"
      role=${this.still ? 'img' : 'group'}
      aria-label=${label}
      @keydown=${gridKeys}
    >
      ${places.map((place) => svg`<path class="coast" transform=${at(place)} d=${COAST} />`)}
      ${places.map((place) => this.#hex(place, stop))}
    </svg>`;
  }

  #describe(hex: Hex, landmark: Landmark | undefined): string {
    if (landmark)
      return `${hex}, ${onTile(landmark.word)}, ${landmark.found ? FINDS[landmark.found].phrase : 'a starting word'}`;
    return `${hex}, ${this.open.includes(hex) ? 'open' : 'out of reach'}`;
  }

  #hex(place: HexPlace, stop: Hex | undefined): SVGTemplateResult {
    const { hex } = place;
    const landmark = this.landmarks.find((placed) => placed.hex === hex);
    const chosen = hex === this.chosen;
    const open = this.open.includes(hex);
    const face = chosen
      ? tile(this.word || landmark?.word || hex)
      : landmark
        ? tile(landmark.word, landmark.found)
        : open
          ? svg`<text class="name" y="3.5">${hex}</text>`
          : nothing;
    const kind = chosen
      ? 'chosen'
      : open
        ? 'open'
        : landmark?.found && landmark === this.landmarks.at(-1)
          ? 'latest'
          : '';
    const picture = svg`<path class="ground" d=${GROUND} /><g aria-hidden="true">${face}</g>`;
    if (this.still) return svg`<g class=${kind} transform=${at(place)}>${picture}</g>`;
    return svg`<g data-cell class=${kind} transform=${at(place)} role="button" tabindex=${hex === stop ? 0 : -1} aria-pressed=${chosen} aria-label=${this.#describe(hex, landmark)}
      @click=${() => emit(this, 'pick', hex)} @focusin=${() => (this.tabStop = hex)}>${picture}<path class="focus" d=${hexOutline(RADIUS - 5)} /></g>`;
  }
}

function at({ column, drop }: HexPlace): string {
  return `translate(${1.5 * RADIUS * column} ${(drop * HALF_HEIGHT).toFixed(2)})`;
}

function tile(word: string, found?: Landmark['found']): SVGTemplateResult {
  const lines = tileLines(onTile(word));
  const marked = found !== undefined && found !== 'nothing';
  const top = 4 - 5.5 * (lines.length - 1) + (marked ? lines.length * 1.5 : 0);
  const size = lines.length > 2 ? 10 : lines.length > 1 ? 14 : 17;
  return svg`<path class="tile" d=${TILE} style=${marked ? `fill:color-mix(in srgb, ${FIND_INKS[found]} 16%, var(--card))` : ''} />
    ${marked ? svg`<g transform="translate(${-size / 2} -24) scale(${size / 24})">${findShape(found)}</g>` : nothing}
    ${lines.map(({ text, width }, index) => svg`<text y=${top + 11 * index} textLength=${width ?? nothing} lengthAdjust="spacingAndGlyphs">${text}</text>`)}`;
}
