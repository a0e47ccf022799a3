import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import * as v from 'valibot';
import { DistanceSchema, type Kind } from '../../../src/games/landis/schema.ts';
import { CountSchema } from '../../../src/play/schemas.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { mapIn } from './box-values.ts';
import { MissionScreen, missionStyles } from './mission-screen.ts';
import { numberRow, padStyles } from './pads.ts';

/** A mission in the light way: a length, a miss if there was one, and the planet's kind, which lands the ship. */
@customElement('landis-landings')
export class Landings extends MissionScreen {
  static override styles = [...missionStyles, padStyles];

  get #distance(): number | undefined {
    return this.table.recall('distance', DistanceSchema);
  }

  get #off(): number {
    return this.table.recall('off', v.optional(CountSchema)) ?? 0;
  }

  async #land({ value: kind }: ValueEvent<Kind>): Promise<void> {
    const distance = this.#distance;
    if (distance === undefined) return this.table.say('Tap the section’s length first.', 'alert');
    if (!(await this.enter({ type: 'landing', distance, off: this.#off, kind }))) return;
    this.table.remember('distance', undefined);
    this.table.remember('off', undefined);
  }

  protected override board(): TemplateResult {
    const map = mapIn(this.table.box);
    return html`${this.missionCard(map)}${this.routesAhead(map)}`;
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
