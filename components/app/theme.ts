import { deviceNotes } from '../../src/storage/notes.ts';

export type Theme = 'system' | 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function chosenTheme(): Theme {
  const theme = deviceNotes.get('theme');
  return theme === 'light' || theme === 'dark' ? theme : 'system';
}

export function chooseTheme(theme: Theme): void {
  deviceNotes.set('theme', theme);
  applyTheme();
}

export function applyTheme(): void {
  const theme = chosenTheme();
  document.documentElement.dataset.theme = theme;
  const dark = theme === 'dark' || (theme === 'system' && systemIsDark.matches);
  // The browser's own bars cannot read the tokens; these are `--paper`.
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', dark ? '#171511' : '#f4ecda');
}

systemIsDark.addEventListener('change', applyTheme);
addEventListener('storage', ({ key }) => key === 'fieldbook:theme' && applyTheme());
