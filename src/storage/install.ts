import { Signal } from './signal.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installChanged = new Signal();
let offer: InstallPrompt | undefined;

// Chromium offers this once, early; it is kept until the player asks.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as InstallPrompt;
  installChanged.emit();
});

export type Installing = 'installed' | 'by-prompt' | 'by-ios-steps' | 'by-menu' | 'needs-https';

export function installing(): Installing {
  if (matchMedia('(display-mode: standalone)').matches) return 'installed';
  if (!isSecureContext) return 'needs-https';
  // An iPad says that it is a Mac.
  if (
    /iPhone|iPad|iPod/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
  )
    return 'by-ios-steps';
  return offer ? 'by-prompt' : 'by-menu';
}

export async function promptToInstall(): Promise<void> {
  await offer?.prompt();
  offer = undefined;
  installChanged.emit();
}
