import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Takes files that are dropped anywhere on the window while its host is shown. */
export class FileDrop implements ReactiveController {
  readonly #onDrag: (event: DragEvent) => void;

  constructor(host: ReactiveControllerHost, take: (files: File[]) => void) {
    this.#onDrag = (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Left alone, the browser would leave the app and show the file.
      event.preventDefault();
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('dragover', this.#onDrag);
    addEventListener('drop', this.#onDrag);
  }

  hostDisconnected(): void {
    removeEventListener('dragover', this.#onDrag);
    removeEventListener('drop', this.#onDrag);
  }
}

const waiting: File[] = [];

/** Passes files that were dropped on another page to the import page. */
export function handOver(files: readonly File[]): void {
  waiting.push(...files);
}

export function takeOver(): File[] {
  return waiting.splice(0);
}
