import { css, html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../ui/icons.ts';
import { href, navigate } from '../../ui/navigation.ts';
import { tabHeader } from '../page.ts';

export const deskStyles = css`
  .views {
    flex: none;
    gap: 0;
    padding-block: 0;
  }
  .views a {
    flex: 1;
    min-height: var(--target);
    align-content: center;
    border-bottom: 2px solid var(--rule);
    color: var(--soft-ink);
    font-size: min(1rem, 20px);
    font-weight: 600;
    text-align: center;
    text-decoration: none;
    outline-offset: -3px;
  }
  .views [aria-current] {
    border-bottom: 3px solid var(--accent);
    color: var(--accent);
  }
  header a.button {
    font-size: min(1rem, 20px);
    white-space: nowrap;
  }
`;

const VIEWS = [
  ['Plays', href('history')],
  ['People', href('history', 'people')],
  ['Statistics', href('history', 'statistics')],
] as const;

/** The head of the scorekeeper's three pages. Moving between them adds nothing for Back to walk through. */
export function deskHeader(current: (typeof VIEWS)[number][0]): TemplateResult {
  const open = (address: string) => (event: Event) => {
    event.preventDefault();
    navigate(address, { replace: true });
  };
  return html`${tabHeader('History', html`<a class="button quiet" href=${href('import')}>${icon('upload')}Import</a>`)}
    <div class="column row views" role="navigation" aria-label="History">
      ${VIEWS.map(([label, address]) => html`<a href=${address} aria-current=${label === current ? 'page' : nothing} @click=${open(address)}>${label}</a>`)}
    </div>`;
}
