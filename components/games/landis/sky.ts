import { css, html } from 'lit';

/** The backdrop of a `.sky`, stretched to any size. */
export const stars = html`<svg class="stars" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
  <path stroke-width="4" d="M6 6h0M19 36h0M83 4h0M96 35h0M62 37h0" />
  <path stroke-width="2" d="M14 12h0M27 3h0M3 34h0M38 37h0M73 2h0M90 12h0M78 35h0M51 2h0M98 20h0" />
</svg>`;

export const skyStyles = css`
  .sky {
    --sky: color-mix(in srgb, var(--accent) 13%, var(--card));
    position: relative;
    flex-grow: 1;
    justify-content: center;
    gap: 4px;
    padding: 6px 10px;
    border: 1px solid color-mix(in srgb, var(--accent) 35%, var(--card));
    border-radius: var(--radius);
    background: var(--sky);
  }
  .stars {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    opacity: 0.45;
  }
  .stars path {
    vector-effect: non-scaling-stroke;
  }
  .sky > :not(.stars) {
    position: relative;
  }
  .rocket {
    flex: none;
    width: 44px;
  }
`;
