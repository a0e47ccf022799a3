/** The service worker looks here for a file that its own build does not have. */
export const PREVIOUS_BUILD_CACHE = 'fieldbook-previous-build';

/** A new worker deletes the old build's files, and a tab that is still in mid-play may yet need one of them. */
export async function keepPreviousBuild(): Promise<void> {
  const name = (await caches.keys()).find(
    (key) => key.includes('precache') && key.endsWith(new URL('./', location.href).href),
  );
  if (!name) return;
  await caches.delete(PREVIOUS_BUILD_CACHE);
  const [current, previous] = await Promise.all([caches.open(name), caches.open(PREVIOUS_BUILD_CACHE)]);
  const copy = async (request: Request): Promise<void> => {
    const response = await current.match(request);
    if (response) await previous.put(request, response);
  };
  await Promise.all((await current.keys()).filter(({ url }) => url.includes('/assets/')).map(copy));
}
