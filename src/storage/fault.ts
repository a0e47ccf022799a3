export type FaultKind = 'full' | 'outdated' | 'blocked' | 'unreachable';

/** Why the database could not be read or written, after it was reopened and tried again. */
export class StorageFault extends Error {
  override readonly name = 'StorageFault';
  readonly kind: FaultKind;

  constructor(kind: FaultKind, cause?: unknown) {
    super(`Storage is ${kind}`, { cause });
    this.kind = kind;
  }
}

/** Dexie wraps the browser's error, and a full disk can arrive inside an abort. */
export function isNamed(error: unknown, name: string): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { name: own, inner, failures } = error as { name?: unknown; inner?: unknown; failures?: unknown };
  return own === name || isNamed(inner, name) || (Array.isArray(failures) && isNamed(failures[0], name));
}

export function faultOf(error: unknown): StorageFault {
  if (error instanceof StorageFault) return error;
  return new StorageFault(isNamed(error, 'QuotaExceededError') ? 'full' : 'unreachable', error);
}
