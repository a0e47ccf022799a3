import { svg } from 'lit';
import type { Cover } from '../../app/cover.ts';

export const cover: Cover = {
  id: 'cartographers',
  tagline: 'With Hornhelm and Heroes',
  players: '1–100',
  accent: 'var(--brown)',
  emblem: svg`<path d="M4 12l19-6 18 6 19-6v46l-19 6-18-6-19 6z" fill="currentColor" />
    <path d="M23 6l18 6v46l-18-6z" fill="var(--on-ink)" opacity=".18" />
    <path d="M11 42l11-20 7 12 4-5 8 13zM47 19l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="var(--on-ink)" />`,
  screens: () => import('./screens.ts'),
};
