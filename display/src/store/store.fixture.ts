import { BASELINE_PRECEDENCE } from '@swingcast/shared/protocol';
import { createBaselineEntry } from './backup.ts';
import { createMemoryEntryDatabase } from './log-storage.ts';
import { Store } from './store.ts';
import { createMemoryStorage } from './text-storage.ts';

export const createCategory = (categoryId, overrides = {}) => ({
  game: 'rally',
  categoryId,
  category: categoryId,
  lowerIsBetter: false,
  ...overrides,
});

export async function loadStore(storage = createMemoryStorage(), database = createMemoryEntryDatabase()) {
  const store = new Store(storage, database);
  await store.load();
  return store;
}

export function appendResult(store, profileId, score, { versus = false, ...overrides } = {}) {
  const result = { profileId, category: createCategory('solo'), rank: 1, score, stats: [], figures: [], ...overrides };
  store.append({ type: 'result', versus, results: [result] });
}

/** Adds a profile that owns `device`, with a solo result for each of `scores`. Returns its ID. */
export function addPlayer(store, name, device, ...scores) {
  const profileId = crypto.randomUUID();
  store.append({ type: 'create-profile', profileId, name, avatar: 0 });
  store.append({ type: 'link-device', device, profileId, typedName: name });
  for (const score of scores) appendResult(store, profileId, score);
  return profileId;
}

/** Returns the entry that importing the totals of `store` as a version 1 backup gives. */
export const toBaseline = (store) => createBaselineEntry(structuredClone(store.data), BASELINE_PRECEDENCE.import);

export const getMatchCounts = ({ data }) =>
  Object.fromEntries(
    data.profiles.map(({ name, records }) => [name, records.reduce((sum, { played }) => sum + played, 0)]),
  );
