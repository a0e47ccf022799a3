import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DistanceSchema, type Kind } from '../../../src/games/landis/schema.ts';
import { CountSchema } from '../../../src/play/schemas.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { mapIn } from './box-values.ts';
import { MissionScreen, missionStyles } from './mission-screen.ts';
import { kindName } from './names.ts';
import { numberRow, padStyles } from './pads.ts';
import { planet, rocket } from './pictures.ts';
import { hopPicture } from './routes.ts';
import { stars } from './sky.ts';
import { latestLandings } from './voyage.ts';

/** As many landings as fit one line of a small phone. */
const TRAIL = 4;

/** A mission in the light way: a length, a miss if there was one, and the planet's kind, which lands the ship. */
@customElement('landis-landings')
export class Landings extends MissionScreen {
  static override styles = [
    ...missionStyles,
    padStyles,
    css`
      .sky {
        flex-wrap: wrap;
        gap: 0 2px;
      }
      @container table (min-height: 600px) and (min-width: 700px) {
        .sky {
          --planet: 72px;
        }
      }
      .landed {
        position: relative;
      }
      .landed .alert {
        position: absolute;
        inset: calc(50% + 3px) auto auto 2px;
        font-size: 12px;
      }
      .sky .hint {
        padding-inline: var(--gap);
      }
    `,
  ];

  get #distance(): number | undefined {
    return this.table.recall('distance', DistanceSchema);
  }

  get #off(): number {
    return this.table.recall('off', CountSchema) ?? 0;
  }

  async #land({ value: kind }: ValueEvent<Kind>): Promise<void> {
    const distance = this.#distance;
    if (distance === undefined) return this.table.say('Tap the section’s length first.', 'alert');
    if (!(await this.enter({ type: 'landing', distance, off: this.#off, kind }))) return;
    this.table.remember('distance', undefined);
    this.table.remember('off', undefined);
  }

  protected override board(): TemplateResult {
    return html`${this.missionCard(mapIn(this.table.box))}${this.#trail()}`;
  }

  #trail(): TemplateResult {
    const landings = latestLandings(this.table.steps, TRAIL);
    const spoken = landings.map(
      ({ distance, off, kind }) => `${distance}, ${kindName(kind, this.fourthName)}${off ? `, ${off} off` : ''}`,
    );
    return html`<div class="row sky" role="img" aria-label="Latest landings: ${spoken.join('; ') || 'none yet'}">
      ${stars}
      ${landings.map(({ distance, off, kind }) => html`<span class="landed">${hopPicture(distance, planet(kind))}${off ? html`<span class="alert">−${off}</span>` : nothing}</span>`)}
      ${rocket}${landings.length > 0 ? nothing : html`<span class="hint">Enter each landing as it happens.</span>`}
    </div>`;
  }

  protected override actions(): TemplateResult {
    const { table } = this;
    return html`${this.tools(this.tool({ type: 'complete' }, icon('flag'), 'Complete', 'Mission complete'))}
      ${numberRow('Section’s length', 1, this.#distance, (value) => table.remember('distance', value))}
      ${numberRow('How far off', 0, this.#off, (value) => table.remember('off', value))}
      <landis-kinds
        label="Land on"
        .box=${table.box}
        .fourthName=${this.fourthName}
        @pick=${this.#land}
      ></landis-kinds>`;
  }
}
