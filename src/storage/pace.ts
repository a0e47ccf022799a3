const SLICE_MS = 12;
const LONGEST_FRAME_MS = 50;

/** Gives a function for a long loop to await: every few milliseconds it lets the page paint and take taps. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined;
    // A message, because timers are delayed by 4 ms, and in a hidden tab by a second.
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        since = performance.now();
        resolve();
      };
      port2.postMessage(null);
    });
  };
}

/** Resolves once the next frame is painted, or at once where none is coming. */
export function afterPaint(): Promise<void> | undefined {
  if (typeof document === 'undefined' || document.hidden) return undefined;
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // The page may be hidden before its next frame.
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}
