import { listAllNamespaces } from '@swingcast/scripts/messages/namespaces';
import { findMessages } from '@swingcast/scripts/messages/source';
import { toPseudo } from './support/languages.ts';

export const WORKER_URL_PATTERN = '**/worker*.js';

/** Lets `passThroughCount` worker scripts load and blocks later ones. Returns a function that unblocks them. */
export async function blockWorker({ page }, passThroughCount = 0) {
  let unblock;
  const unblocked = new Promise((resolve) => (unblock = resolve));
  let requestCount = 0;
  await page.route(WORKER_URL_PATTERN, async (route) => {
    requestCount += 1;
    if (requestCount > passThroughCount) await unblocked;
    await route.continue();
  });
  return unblock;
}

/** Merges `changes` into the stored entry whose title is `changes.title`. */
export function changeStoredSong({ page }, changes) {
  return page.evaluate(async (song) => {
    const toPromise = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await toPromise(indexedDB.open('swingcast-music'));
    const entryStore = database.transaction('entries', 'readwrite').objectStore('entries');
    const entry = (await toPromise(entryStore.getAll())).find((candidate) => candidate.title === song.title);
    await toPromise(entryStore.put({ ...entry, ...song }, entry.id));
    database.close();
  }, changes);
}

/** Returns every message in the song, chart and replay parsers, with long sample values, longest first. */
export function findImportErrorMessages() {
  const getSampleValue = (name) => (/^(most|least|low|high|number)$/.test(name) ? 20_000 : 'LVLS.XPRT.NTS[1234].DRCTN');
  const getSampleValues = (id) =>
    Object.fromEntries([...id.matchAll(/\{(\w+)/g)].map(([, name]) => [name, getSampleValue(name)]));
  const getMessageLength = ({ id, values }) => toPseudo(id, values).length;
  return findMessages(listAllNamespaces().find(({ name }) => name === 'rhythm'))
    .filter(({ location }) => /\bmusic[\\/]|check-replay/.test(location))
    .map(({ id }) => ({ area: 'rhythm', id, values: getSampleValues(id) }))
    .sort((a, b) => getMessageLength(b) - getMessageLength(a));
}
