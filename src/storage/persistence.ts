/** `unavailable`: plain http, or a browser without the means. */
export type Persistence = 'granted' | 'refused' | 'unavailable';

/** Whether the browser has promised not to clear Fieldbook's storage by itself. With `ask`, asks it to. */
export async function persistence({ ask = false } = {}): Promise<Persistence> {
  try {
    const granted = (await navigator.storage.persisted()) || (ask && (await navigator.storage.persist()));
    return granted ? 'granted' : 'refused';
  } catch {
    return 'unavailable';
  }
}
