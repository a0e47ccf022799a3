import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rankFor } from '../../../src/games/landis/ranks.ts';
import { BATTERY_LEVELS, type BatteryLevel } from '../../../src/games/landis/schema.ts';
import { routeThrough, type SpaceMap } from '../../../src/games/landis/space-map.ts';
import type { Crewmate } from '../../../src/games/landis/state.ts';
import type { ValueEvent } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { count } from '../../ui/phrases.ts';
import '../../ui/sheet.ts';
import { mapIn, missionsIn, type KnownMission } from './box-values.ts';
import { ranks } from './ranks.ts';
import './mission-sheet.ts';
import type { MissionCard } from './mission-sheet.ts';
import { BATTERY_NAMES, rankName, routeName } from './names.ts';
import { battery, rocket } from './pictures.ts';
import { planetChain, routeSummary } from './routes.ts';
import { stars } from './sky.ts';
import { screenStyles, VoyageScreen } from './voyage-screen.ts';

/** While the list is this short, there is room to say how it grows. */
const FEW_MISSIONS = 2;

/** Between missions: the crew marks its batteries, and Laika chooses a mission or stands. */
@customElement('landis-hangar')
export class Hangar extends VoyageScreen {
  static override styles = [
    ...screenStyles,
    css`
      .missions {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
        gap: 6px;
      }
      .missions button {
        padding-block: 6px;
        text-align: start;
      }
      .missions .hint,
      .stand small {
        font-size: var(--tiny);
        font-weight: 400;
      }
      .worth {
        align-items: center;
        gap: 0;
        color: var(--accent);
        --huge: 1.625rem;
      }
      .sky {
        align-items: center;
        text-align: center;
      }
      .rocket {
        width: 64px;
        margin-block: var(--gap);
        rotate: -35deg;
      }
      .stand {
        flex-direction: column;
        gap: 0;
        padding-inline: 4px;
      }
    `,
  ];

  /** The planets that the mission sheet starts from, while it is open. */
  @state() private asking: readonly string[] | undefined;
  @state() private marking = false;

  async #choose({ planets, points }: MissionCard): Promise<void> {
    const { way } = this.table.setup;
    const named = planets.length > 0 ? [...planets] : undefined;
    if (await this.enter({ type: 'mission', planets: named, points, way })) this.asking = undefined;
  }

  protected override board(): TemplateResult {
    const { box, state, setup, name } = this.table;
    const [map, missions] = [mapIn(box), missionsIn(box)];
    return html`<h2 class="label">Mission ${state.missions + 1}: <bdi>${name(setup.laika)}</bdi> chooses</h2>
      <div class="missions" role="group" aria-label="Known missions">
        ${missions.map((mission) => this.#mission(map, mission))}
      </div>
      ${
        missions.length > FEW_MISSIONS
          ? nothing
          : html`<div class="stack sky">
              ${stars}${rocket}
              <p class="hint">Tap Laika’s card, or enter it as a new mission. With its planets, it joins this list.</p>
            </div>`
      }`;
  }

  #mission(map: SpaceMap, { planets, points }: KnownMission): TemplateResult {
    const route = routeThrough(map, planets);
    const about = route ? routeSummary(map, route) : 'No route is known yet';
    const worth = points === undefined ? 'points not known' : count(points, 'point');
    return html`<button
      aria-label="${routeName(planets)}, ${worth}. ${about}"
      @click=${() => (points === undefined ? (this.asking = planets) : this.#choose({ planets, points }))}
    >
      <span class="stack part grow">${planetChain(map, planets)}<span class="hint">${about}</span></span>
      <span class="stack worth"><span class="figure">${points ?? '?'}</span><span class="hint">points</span></span>
    </button>`;
  }

  protected override aside(): TemplateResult {
    return ranks(this.table.state);
  }

  protected override actions(): TemplateResult {
    const { state, setup, name } = this.table;
    const mark = ({ seat, battery: level }: Crewmate): TemplateResult =>
      html`<button
        aria-label="${name(seat)}’s battery: ${level ? BATTERY_NAMES[level] : 'not marked'}"
        @click=${() => (this.marking = true)}
      >
        ${battery(level)}<bdi class="clip">${name(seat)}</bdi>
      </button>`;
    return html`${setup.way === 'full' ? html`<div class="keys" role="group" aria-label="Battery marks">${state.crew.map(mark)}</div>` : nothing}
      <div class="even">
        <button class="stand" @click=${() => this.enter({ type: 'stand' })}>
          Stand <small>${rankName(rankFor(state.crew.length, state.points))}</small>
        </button>
        <button class="primary" @click=${() => (this.asking = [])}>${icon('plus')}New mission</button>
      </div>`;
  }

  protected override sheets(): TemplateResult | typeof nothing {
    if (this.marking) return this.#marks();
    if (!this.asking) return nothing;
    return html`<landis-mission-sheet
      .box=${this.table.box}
      .way=${this.table.setup.way}
      .alert=${this.table.alert}
      .planets=${this.asking}
      @mission=${(event: ValueEvent<MissionCard>) => this.#choose(event.value)}
      @close=${() => (this.asking = undefined)}
    ></landis-mission-sheet>`;
  }

  #marks(): TemplateResult {
    const { state, name } = this.table;
    const close = (): boolean => (this.marking = false);
    const key = ({ seat, battery: marked }: Crewmate, level: BatteryLevel): TemplateResult =>
      html`<button
        aria-pressed=${level === marked}
        @click=${() => level !== marked && this.enter({ type: 'battery', seat, level })}
      >
        ${battery(level)}${BATTERY_NAMES[level]}
      </button>`;
    return html`<fb-sheet heading="Battery marks" .alert=${this.table.alert} @close=${close}>
      <div class="stack">
        <p class="hint">A guide for Laika, if you want one. Count a “?” as 3 or 4.</p>
        ${state.crew.map(
          (mate) =>
            html`<div class="stack part" role="group" aria-label=${name(mate.seat)}>
              <bdi class="label clip">${name(mate.seat)}</bdi>
              <div class="keys">${BATTERY_LEVELS.map((level) => key(mate, level))}</div>
            </div>`,
        )}
      </div>
      <div slot="actions" class="even"><button class="primary" @click=${close}>Done</button></div>
    </fb-sheet>`;
  }
}
