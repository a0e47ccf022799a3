export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Chromium says that it can share JSON and then refuses, so only these types are offered to the share sheet. */
const SHAREABLE = /\.(csv|png|txt)$/;

/** Opens a phone's share sheet where it takes the type, and downloads otherwise. */
export async function shareOrDownload(file: File): Promise<void> {
  const onPhone = matchMedia('(pointer: coarse)').matches;
  if (!onPhone || !SHAREABLE.test(file.name) || !navigator.canShare?.({ files: [file] })) return download(file);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) download(file);
  }
}
