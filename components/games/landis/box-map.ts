import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { KINDS, MOST, type Kind } from '../../../src/games/landis/schema.ts';
import type { SpaceMap } from '../../../src/games/landis/space-map.ts';
import type { Box } from '../../../src/storage/box.ts';
import type { ValueEvent } from '../../ui/events.ts';
import type { Field, Values } from '../../ui/fields.ts';
import '../../ui/form.ts';
import { icon } from '../../ui/icons.ts';
import '../../ui/sheet.ts';
import { fourthNameIn, learn, mapIn, missionKey, missionsIn, planetKey, sectionKey } from './box-values.ts';
import './mission-sheet.ts';
import type { MissionCard } from './mission-sheet.ts';
import { kindName, routeName } from './names.ts';
import { letterPad, padStyles } from './pads.ts';
import { planet } from './pictures.ts';
import { planetChain } from './routes.ts';
import './section-sheet.ts';
import type { Course } from './section-sheet.ts';
import { landisStyles } from './styles.ts';

/** A value of the map, as a tile that opens into its field. */
interface Tile {
  readonly name: string;
  readonly planets: readonly string[];
  readonly shown: string | number;
  readonly field: Field;
}

/** The missions, sections and planets in My box, to add, change or forget. */
@customElement('landis-box-map')
export class BoxMap extends LitElement {
  static override styles = [
    ...landisStyles,
    padStyles,
    css`
      .tiles {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
      }
      .tiles button {
        max-width: 100%;
        padding-inline: 6px 10px;
      }
    `,
  ];

  /** The box is one object however its values change, so every binding redraws. */
  @property({ attribute: false, hasChanged: () => true }) box!: Box;
  @state() private editing: string | undefined;
  @state() private adding: 'mission' | { from?: string } | undefined;

  readonly #close = (): void => {
    this.editing = this.adding = undefined;
  };

  #tiles(map: SpaceMap): Record<'missions' | 'sections' | 'planets', Tile[]> {
    const named = (kind: Kind | undefined): string => (kind ? kindName(kind, fourthNameIn(this.box)) : 'Not known');
    const letters = new Set([...map.kinds.keys(), ...map.sections.flatMap(([one, other]) => [one, other])]);
    const options = KINDS.map((kind) => ({ value: kind, label: named(kind) }));
    return {
      missions: missionsIn(this.box).map(({ planets, points }) => ({
        name: `Mission ${routeName(planets)}`,
        planets,
        shown: points === undefined ? 'Points not known' : `${points} points`,
        field: { kind: 'number', key: missionKey(planets), label: 'Points', max: MOST.points, initial: points },
      })),
      sections: map.sections.map(([one, other, distance]) => ({
        name: `Section ${routeName([one, other])}`,
        planets: [one, other],
        shown: distance,
        field: {
          kind: 'number',
          key: sectionKey(one, other),
          label: 'Distance',
          min: 1,
          max: MOST.distance,
          initial: distance,
        },
      })),
      planets: [...letters].sort().map((letter) => ({
        name: `Planet ${letter}`,
        planets: [letter],
        shown: named(map.kinds.get(letter)),
        field: { kind: 'choice', key: planetKey(letter), label: 'Kind', options, initial: map.kinds.get(letter) },
      })),
    };
  }

  protected override render(): TemplateResult {
    const map = mapIn(this.box);
    const { missions, sections, planets } = this.#tiles(map);
    const edited = [...missions, ...sections, ...planets].find(({ field }) => field.key === this.editing);
    const group = (heading: string, tiles: readonly Tile[], add: unknown = nothing): TemplateResult =>
      html`<section class="stack" aria-label=${heading}>
        <h2 class="label">${heading}</h2>
        <div class="tiles">${tiles.map((tile) => this.#tile(map, tile))}${add}</div>
      </section>`;
    return html`<div class="stack loose">
        ${group('Missions', missions, html`<button @click=${() => (this.adding = 'mission')}>${icon('plus')}Add a mission</button>`)}
        ${group('Sections', sections, html`<button @click=${() => (this.adding = {})}>${icon('plus')}Add a section</button>`)}
        ${group('Planets', planets)}
      </div>
      ${edited ? this.#editor(edited) : this.#adder()}`;
  }

  #tile(map: SpaceMap, { name, planets, shown, field }: Tile): TemplateResult {
    const [one = '', other = ''] = planets;
    const end = (letter: string): TemplateResult => planet(map.kinds.get(letter), letter);
    return html`<button aria-label="${name}: ${shown}" @click=${() => (this.editing = field.key)}>
      ${typeof shown === 'number' ? html`${end(one)}${shown}${end(other)}` : html`${planetChain(map, planets)}${shown}`}
    </button>`;
  }

  #editor({ name, field }: Tile): TemplateResult {
    const forget = (): void => {
      this.box.set(field.key, undefined);
      this.#close();
    };
    return html`<fb-sheet heading=${name} @close=${this.#close}>
      <fb-form
        .fields=${[field]}
        @change=${(event: ValueEvent<Values>) => this.box.set(field.key, event.value[field.key])}
      ></fb-form>
      <div slot="actions" class="even">
        ${this.box.keys(field.key).includes(field.key) ? html`<button class="danger" @click=${forget}>${icon('bin')}Forget</button>` : nothing}
        <button class="primary" @click=${this.#close}>Done</button>
      </div>
    </fb-sheet>`;
  }

  #adder(): TemplateResult | typeof nothing {
    const { adding, box } = this;
    if (adding === undefined) return nothing;
    if (adding === 'mission') {
      const keep = ({ value: { planets, points } }: ValueEvent<MissionCard>): void => {
        box.set(missionKey(planets), points);
        this.#close();
      };
      return html`<landis-mission-sheet .box=${box} @mission=${keep} @close=${this.#close}></landis-mission-sheet>`;
    }
    const { from } = adding;
    if (from === undefined) {
      return html`<fb-sheet heading="From which planet?" @close=${this.#close}>
        ${letterPad('Planet', undefined, (letter) => (this.adding = { from: letter }))}
      </fb-sheet>`;
    }
    const keep = ({ value }: ValueEvent<Course>): void => {
      learn(box, { type: 'section', ...value }, from);
      this.#close();
    };
    return html`<landis-section-sheet
      .box=${box}
      .fourthName=${fourthNameIn(box)}
      .from=${from}
      @course=${keep}
      @close=${this.#close}
    ></landis-section-sheet>`;
  }
}
