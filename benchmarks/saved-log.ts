// npm run bench:log: measures the cost of saving one result and of reading History, in a small and a large saved-data log.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as waitForWrites } from 'node:timers/promises';
import { History } from '@swingcast/display/session/history/history';
import { LogSync } from '@swingcast/display/session/log-sync';
import { createMemoryEntryDatabase } from '@swingcast/display/store/log-storage';
import { addPlayer, createCategory, loadStore } from '@swingcast/display/store/store.fixture';
import { createMemoryStorage } from '@swingcast/display/store/text-storage';
import { parseSyncRequest, SavedCopy } from '@swingcast/relay/saved-copy/saved-copy';
import { formatVerdict, getQuantile, printHeader, printRow } from './report.ts';

const SAMPLE_COUNT = 300;
const STATS = Array.from({ length: 8 }, (_, value) => ({
  key: `stat-${value}`,
  label: { area: 'rally', id: 'A statistic' },
  value,
  keep: 'total',
}));
const EVENING_MATCH_COUNT = 20;
const DAY_MS = 24 * 3600_000;
const directory = mkdtempSync(join(tmpdir(), 'swingcast-log-'));

async function measureTime(task) {
  const startMs = performance.now();
  await task();
  return performance.now() - startMs;
}

async function createScenario(profileCount, resultCount) {
  const [storage, database] = [createMemoryStorage(), createMemoryEntryDatabase()];
  const store = await loadStore(storage, database);
  const profileIds = Array.from({ length: profileCount }, (_, index) =>
    addPlayer(store, `P${index}`, `phone ${index}`),
  );
  function saveResult(index) {
    const opponentOffset = 1 + (Math.floor(index / profileCount) % (profileCount - 1));
    const players = [index, index + opponentOffset].map((profileIndex, seat) => {
      return { id: profileIds[profileIndex % profileCount], seat, rank: seat + 1, score: index };
    });
    const category = createCategory(`${index % 7}`);
    const results = players.map(({ id, rank, score }) => ({
      profileId: id,
      category,
      rank,
      score,
      stats: STATS,
      figures: [],
    }));
    const clips = [{ replayId: `${index}`, title: 'Strike', merit: 1, startMs: 0, endMs: 5000 }];
    const match = { endedAtMs: DAY_MS * Math.floor(index / EVENING_MATCH_COUNT), title: 'Ten frames', players, clips };
    store.append({ type: 'result', versus: true, results, match });
  }
  for (let index = 0; index < resultCount; index += 1) {
    saveResult(index);
    await waitForWrites();
  }
  const relay = new SavedCopy(join(directory, String(profileCount)), console.error);
  const logSync = new LogSync(store, async (request) => relay.sync(parseSyncRequest(JSON.stringify(request))));
  await logSync.sync();
  const loadMs = await measureTime(() => loadStore(storage, database));
  return {
    label: `${profileCount} profiles, ${resultCount} results`,
    store,
    saveResult,
    logSync,
    relay,
    loadMs,
    saveMs: [],
    syncMs: [],
  };
}

const scenarios = [await createScenario(10, 100), await createScenario(1000, 50_000)];
for (let index = 0; index < SAMPLE_COUNT; index += 1) {
  for (const { saveResult, logSync, saveMs, syncMs } of scenarios) {
    saveMs.push(await measureTime(() => saveResult(index)));
    syncMs.push(await measureTime(() => logSync.sync()));
  }
}

printHeader('Log', 'Save on the TV, median ms', 'Write to the relay, median ms', 'Load, ms');
const medians = scenarios.map(({ saveMs, syncMs }) => [getQuantile(saveMs, 0.5), getQuantile(syncMs, 0.5)]);
for (const [index, { label, loadMs, relay }] of scenarios.entries()) {
  printRow(label, ...medians[index].map((ms) => ms.toFixed(3)), loadMs.toFixed(0));
  await relay.close();
}
console.log(
  formatVerdict(
    'Within 2x',
    medians[1].every((ms, index) => ms <= 2 * medians[0][index]),
  ),
);

printHeader('History, ms', 'Lobby line, for eight', 'An evening', 'All head-to-heads', 'The matches of one');
for (const { label, store } of scenarios) {
  const history = new History(store);
  const { profiles } = store.data;
  const queries = [
    () => history.listHeadToHeads(profiles.slice(0, 8)),
    () => history.listMatchesOn(history.listDates()[0]),
    () => history.listHeadToHeads(profiles),
    () => history.listMatchesBetween(profiles.slice(0, 2)),
  ];
  const timesMs = [];
  for (const query of queries) timesMs.push(await measureTime(query));
  printRow(label, ...timesMs.map((ms) => ms.toFixed(1)));
}
rmSync(directory, { recursive: true });
