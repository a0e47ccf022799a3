import { css, html, type TemplateResult } from 'lit';
import { judgeMission } from '../../../src/games/railroad-tiles/challenges.ts';
import type { Cell } from '../../../src/games/railroad-tiles/grid.ts';
import { FREE_OPENINGS } from '../../../src/games/railroad-tiles/sheet.ts';
import type { Sheet, State } from '../../../src/games/railroad-tiles/state.ts';
import { surveyOf, type Opening } from '../../../src/games/railroad-tiles/survey.ts';
import { icon } from '../../ui/icons.ts';
import { count } from '../../ui/phrases.ts';
import { CHALLENGE_NAMES, CONDITIONS, named } from './names.ts';
import { picture } from './pictures.ts';

/** Something that Fieldbook worked out from a tableau, and the tiles that show it. */
export interface Finding {
  readonly key: string;
  readonly label: string;
  readonly mark: TemplateResult;
  readonly text: string;
  readonly cells: readonly Cell[];
  readonly openings?: readonly Opening[];
}

export function findingsOf(state: State, sheet: Sheet): Finding[] {
  const { cities, rectangle, openings, objectives } = surveyOf(sheet.tableau);
  const judged = (key: string, name: string, met: boolean, text: string, cells: readonly Cell[]): Finding => ({
    key,
    label: `${name} ${met ? 'met' : 'missed'}`,
    mark: icon(met ? 'check' : 'close'),
    text,
    cells,
  });
  const { challenge } = state.setup;
  const mission = judgeMission(state, sheet);
  const missionText = {
    'orient-express': count(mission?.found ?? 0, 'move by rail', 'moves by rail'),
    'lost-civilizations': count(mission?.found ?? 0, 'Monument stands alone', 'Monuments stand alone'),
    'ancient-cities': count(mission?.found ?? 0, 'City holds one', 'Cities hold one'),
  };
  return [
    {
      key: 'cities',
      label: count(cities.length, 'City', 'Cities'),
      mark: picture('town', 'currentColor'),
      text: 'A City is 3 or more Town tiles joined by their sides.',
      cells: cities.flat(),
    },
    {
      key: 'rectangle',
      label: `Rectangle ${rectangle.length}`,
      mark: picture('rectangle', 'currentColor'),
      text: `The biggest rectangle without a hole has ${count(rectangle.length, 'tile')}.`,
      cells: rectangle,
    },
    {
      key: 'openings',
      label: count(openings.length, 'opening'),
      mark: picture('opening', 'currentColor'),
      text: `Routes that lead nowhere cost 1 each, after the first ${FREE_OPENINGS}.`,
      cells: openings.map(({ cell }) => cell),
      openings,
    },
    ...objectives.map(({ objective, at, met, found, cells }) =>
      judged(
        at,
        named(objective),
        met,
        `${CONDITIONS[objective]}: ${objective === 'museum' ? (met ? 'yes' : 'no') : `${found} found`}.`,
        [at, ...cells],
      ),
    ),
    ...(challenge && mission
      ? [
          judged(
            'mission',
            'Mission',
            mission.met,
            `${CHALLENGE_NAMES[challenge].hint}: ${missionText[challenge]}.`,
            mission.cells,
          ),
        ]
      : []),
  ];
}

export const findingsStyles = css`
  .findings {
    gap: 4px;
  }
  .findings button {
    flex: 1 1 auto;
    gap: 4px;
    padding-inline: 6px;
    font-size: 0.8125rem;
  }
  .findings svg {
    width: 16px;
    height: 16px;
    stroke-width: 3;
  }
`;

/** A button for each finding; tapping the chosen one again lets go of it. */
export function findingButtons(
  findings: readonly Finding[],
  chosen: Finding | undefined,
  choose: (finding?: Finding) => void,
): TemplateResult {
  return html`<div class="row wrap findings" role="group" aria-label="Show on the tableau">
    ${findings.map((finding) => html`<button aria-pressed=${finding === chosen} @click=${() => choose(finding === chosen ? undefined : finding)}>${finding.mark}${finding.label}</button>`)}
  </div>`;
}
