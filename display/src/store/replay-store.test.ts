import { expect, test } from 'vitest';
import { createMemoryJournalStorage } from './match-journal.ts';
import { ReplayStore } from './replay-store.ts';

const player = { seat: 0, name: 'Ada', avatar: 0, control: 'touch', options: {}, inputOffsetMs: 0 };
const createReplay = (contentLength) => ({
  format: 'swingcast-replay',
  version: 1,
  game: 'rally',
  gameVersion: 1,
  seed: 1,
  setup: {
    options: {},
    players: [player],
    lags: { screenLagMs: 0, audioLagMs: 0 },
    content: 'x'.repeat(contentLength),
  },
  ticks: 0,
  entries: [],
  outcome: null,
  log: [],
});
const REPLAY = createReplay(1000);
const REPLAY_CHARS = JSON.stringify(REPLAY).length;
const LIMITS = { totalChars: 3 * REPLAY_CHARS, replayChars: 2 * REPLAY_CHARS };

const listStoredIds = async (storage) => [...(await new ReplayStore(storage).listIds())];

test('evicts the oldest replays at the total limit, and no match journal', async () => {
  const storage = createMemoryJournalStorage();
  await storage.write('room.journal', 0, '{}');
  const replays = new ReplayStore(storage, LIMITS);
  await Promise.all('abcde'.split('').map((id) => replays.save(id, REPLAY)));
  expect(await listStoredIds(storage)).toEqual(['c', 'd', 'e']);
  expect(await storage.read('room.journal')).toEqual(['{}']);
  expect(await new ReplayStore(storage).load('c')).toEqual(REPLAY);
  await expect(replays.load('a')).rejects.toThrow('not stored on this screen');
});

test('a replay over the size limit evicts nothing, and is available until the next match', async () => {
  const storage = createMemoryJournalStorage();
  const replays = new ReplayStore(storage, LIMITS);
  const largeReplay = createReplay(10_000);
  await replays.save('a', REPLAY);
  await replays.save('b', largeReplay);
  expect(await listStoredIds(storage)).toEqual(['a']);
  expect(await replays.load('b')).toBe(largeReplay);
});

test('frees half of the replays when the quota is below the limit', async () => {
  const storage = createMemoryJournalStorage();
  async function write(...parameters) {
    if ((await storage.listIds()).length >= 6) throw new Error('QuotaExceededError');
    return storage.write(...parameters);
  }
  const replays = new ReplayStore({ ...storage, write });
  for (const id of 'abcdefg') await replays.save(id, REPLAY);
  expect(await listStoredIds(storage)).toEqual(['e', 'f', 'g']);
});

test('the latest replay is available if the storage always fails', async () => {
  const reject = () => Promise.reject(new Error('IndexedDB is disabled'));
  const replays = new ReplayStore({ write: reject, read: reject, listIds: reject, remove: reject });
  await replays.save('a', REPLAY);
  expect(await replays.load('a')).toBe(REPLAY);
  expect(await replays.listIds()).toEqual(new Set(['a']));
});
