import { css } from 'lit';

export const playStyles = css`
  .desk {
    gap: 6px;
    width: min(100%, 40rem);
    margin-inline: auto;
    padding-top: 0;
  }
  .top {
    position: sticky;
    z-index: 1;
    top: 0;
    border-radius: var(--radius);
    background: var(--paper);
  }
  cartographers-seats {
    min-width: min(100%, 8rem);
  }
  cartographers-map {
    width: min(100%, 26rem);
    margin-inline: auto;
  }
  .ruled {
    padding-top: 6px;
    border-top: 1px solid var(--rule);
  }
  .gains {
    gap: 4px;
  }
  .gains button {
    flex: 1 1 4.5rem;
    flex-wrap: wrap;
    gap: 0 6px;
    min-height: 46px;
    padding: 2px 4px;
    font-size: var(--tiny);
  }
  .gains :only-child {
    font-size: 1rem;
  }
  .gains .coin {
    width: 22px;
  }
  .primary.grow {
    flex-basis: 8rem;
  }
  .point {
    position: relative;
  }
  .point .icon {
    color: var(--accent);
  }
  /* The journal's diamond, to say what the button gives. */
  .point::after {
    position: absolute;
    top: 5px;
    right: 5px;
    width: 6px;
    height: 6px;
    background: var(--teal);
    content: '';
    rotate: 45deg;
  }
  .beside {
    display: none;
  }
  @container table (min-width: 600px) and (orientation: landscape) {
    .ruled {
      border-top: 0;
    }
  }
  @container table (min-width: 600px) and (min-height: 560px) and (orientation: landscape) {
    .beside {
      display: flex;
      margin-bottom: auto;
    }
    .beside .clock button {
      display: none;
    }
  }
`;
