/** A name that every file system takes: letters and digits of any script, joined by hyphens. */
export function fileName(parts: readonly string[], extension: string): string {
  const words =
    parts
      .join(' ')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${Array.from(['fieldbook', ...words].join('-'))
    .slice(0, 60)
    .join('')}.${extension}`;
}
