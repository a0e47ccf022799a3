import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { WILDCARDS, type Entry } from '../../../src/games/landis/schema.ts';
import type { SpaceMap } from '../../../src/games/landis/space-map.ts';
import { destinationsLeft, type Mission } from '../../../src/games/landis/state.ts';
import { icon } from '../../ui/icons.ts';
import { count } from '../../ui/phrases.ts';
import { mapIn } from './box-values.ts';
import { ranks } from './ranks.ts';
import { routeName, WILDCARD_NAMES } from './names.ts';
import { heart, planet, routeIcon, wildcardIcon } from './pictures.ts';
import { knownRoutes, routeStyles } from './routes.ts';
import { screenStyles, VoyageScreen } from './voyage-screen.ts';

export const missionStyles = [
  ...screenStyles,
  routeStyles,
  css`
    .mission {
      min-height: var(--target);
      gap: 0 var(--gap);
    }
    .mission b {
      min-width: fit-content;
      font-family: var(--serif);
    }
    .mission button {
      padding-inline: var(--gap);
      font-size: var(--small);
    }
    .stop {
      position: relative;
      display: flex;
    }
    .stop > .icon {
      position: absolute;
      inset: -5px -6px auto auto;
      width: 16px;
      height: 16px;
      padding: 2px;
      border-radius: 50%;
      color: var(--on-ink);
      background: var(--green);
      stroke-width: 3.5;
    }
    .stop.goal > .icon {
      background: var(--accent);
      fill: currentColor;
    }
    .tools .wild:not(.spent) .icon {
      color: var(--accent);
    }
  `,
];

/** What both ways show during a mission: its card, the known routes, the wildcards and the sacrifice. */
export abstract class MissionScreen extends VoyageScreen {
  @property({ attribute: false }) mission!: Mission;
  @state() private showingRoutes = false;

  protected missionCard(map: SpaceMap): TemplateResult {
    const { planets, points, reached, way } = this.mission;
    const goal = way === 'full' ? destinationsLeft(this.mission)[0] : undefined;
    const stop = (name: string, index: number): TemplateResult => {
      const next = goal !== undefined && index === reached + 1;
      const badge = next ? icon('flag') : index > 0 && index <= reached ? icon('check') : nothing;
      return html`${index > 0 ? icon('next') : nothing}<span class="stop ${next ? 'goal' : ''}"
          >${planet(map.kinds.get(name), name)}${badge}</span
        >`;
    };
    const label = `Mission ${routeName(planets)}${goal ? `, next destination ${goal}` : ''}`;
    return html`<div class="row wrap mission">
      ${planets.length > 0 ? html`<span class="chain" role="img" aria-label=${label}>${planets.map(stop)}</span>` : html`<span class="label">Mission ${this.table.state.missions + 1}</span>`}
      <b class="grow">${count(points, 'point')}</b>
      ${destinationsLeft(this.mission).length > 0 ? html`<button @click=${() => (this.showingRoutes = true)}>${routeIcon}Routes</button>` : nothing}
    </div>`;
  }

  protected override aside(): TemplateResult | TemplateResult[] {
    const routes = knownRoutes(mapIn(this.table.box), this.mission, this.fourthName);
    return routes.length > 0 ? routes : ranks(this.table.state);
  }

  protected tool(entry: Entry, picture: TemplateResult, text: string, label = text): TemplateResult {
    return html`<button
      class="${entry.type === 'wildcard' ? 'wild' : ''} ${this.spentIf(entry)}"
      aria-label=${label}
      @click=${() => this.enter(entry)}
    >
      ${picture}${text}
    </button>`;
  }

  protected tools(last: TemplateResult): TemplateResult {
    const wildcards = WILDCARDS.map((wildcard) => {
      const name = WILDCARD_NAMES[wildcard];
      const used = this.table.state.wildcards.includes(wildcard) ? '' : ', used';
      return this.tool({ type: 'wildcard', wildcard }, wildcardIcon(wildcard), name, `${name} wildcard${used}`);
    });
    return html`<div class="keys tall tools">
      ${wildcards}${this.tool({ type: 'sacrifice' }, heart(), 'Sacrifice', 'Sacrifice a life')}${last}
    </div>`;
  }

  protected override sheets(): TemplateResult | typeof nothing {
    if (!this.showingRoutes) return nothing;
    return html`<fb-sheet heading="Known routes" @close=${() => (this.showingRoutes = false)}>
      <div class="stack loose">${this.aside()}</div>
    </fb-sheet>`;
  }
}
