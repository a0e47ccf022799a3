export function now(): string {
  return new Date().toISOString();
}

/** A time later than a record's own, even if another device's clock ran ahead: the edit must win. */
export function timeAfter(record: { readonly modifiedAt: string } | undefined): string {
  const held = Date.parse(record?.modifiedAt ?? '');
  return new Date(Math.max(Date.now(), Number.isNaN(held) ? 0 : held + 1)).toISOString();
}

/** The calendar date where the table is, which is not always UTC's. */
export function localDate(at = new Date()): string {
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
