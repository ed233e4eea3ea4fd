// Data stored by any release must load without loss. Never regenerate the samples: add one for each new version.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { runCommandLine } from '@swingcast/cli/main';
import { parseBackup } from '@swingcast/display/store/backup';
import { createMemoryEntryDatabase } from '@swingcast/display/store/log-storage';
import { createMemoryJournalStorage, readJournal } from '@swingcast/display/store/match-journal';
import { PARTY_REPLAY } from '@swingcast/display/store/party-format';
import { SAVED_ROOM } from '@swingcast/display/store/room-format';
import { VERSION_2_STORE_KEY } from '@swingcast/display/store/store';
import { STORE } from '@swingcast/display/store/store-format';
import { loadStore } from '@swingcast/display/store/store.fixture';
import { createMemoryStorage } from '@swingcast/display/store/text-storage';
import { readChart } from '@swingcast/games/rhythm/music/chart';
import { runReplay } from '@swingcast/sdk/engine';
import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

const SAMPLES_DIRECTORY = new URL('samples/', import.meta.url);
const readSampleText = (name) => readFileSync(new URL(name, SAMPLES_DIRECTORY), 'utf8');
const readSample = (name) => JSON.parse(readSampleText(name));
const listSamples = (kind) => readdirSync(SAMPLES_DIRECTORY).filter((name) => name.startsWith(`${kind}-`));

test.each([
  ['store', STORE],
  ['room', SAVED_ROOM],
  ['replay', REPLAY_STORED_FORMAT],
  ['party', PARTY_REPLAY],
])('every version of the %s format has a sample that loads without data loss', (kind, format) => {
  const samples = listSamples(kind).map(readSample);
  expect(new Set(samples.map(({ version }) => version)).size).toBe(format.version);
  for (const storedData of samples) {
    // `seats` and `match` changed structure after version 1 and are tested separately.
    const { seats: _seats, match: _match, ...unchangedFields } = storedData;
    const expected = kind === 'room' && storedData.version === 1 ? unchangedFields : storedData;
    expect(parseStoredFormat(format, storedData)).toMatchObject({ ...expected, version: format.version });
  }
});

test("migrates a version 1 room's seats to members and its match to a journal", async () => {
  const { seats, match } = readSample('room-1.json');
  const room = parseStoredFormat(SAVED_ROOM, readSample('room-1.json'));
  expect(room.members).toMatchObject(seats.map(({ index, ...otherFields }) => ({ seat: index, ...otherFields })));
  expect(await readJournal(createMemoryJournalStorage(), room.match.journal)).toEqual(match.replay);
  expect(room.match.players.map(({ holderId }) => holderId)).toEqual(['bot 0', 'bot 1']);
});

test("migrates a version 2 room's party messages, so that its awards are still translated", () => {
  const message = { area: 'rally', id: 'Fastest swing' };
  const partyMessages = { 'rounds.0.places.0.awards.0.title': message };
  const { messages } = parseStoredFormat(SAVED_ROOM, { ...readSample('room-2.json'), partyMessages });
  expect(messages).toEqual({ 'party.rounds.0.places.0.awards.0.title': message });
});

test.each(listSamples('store'))('migrates %s to the log whole, and migrating twice doubles nothing', async (name) => {
  const [storage, database] = [createMemoryStorage(), createMemoryEntryDatabase()];
  storage.write(VERSION_2_STORE_KEY, readSampleText(name));
  const [firstStore, secondStore] = [await loadStore(storage, database), await loadStore(storage, database)];
  expect(secondStore.entries).toEqual(firstStore.entries);
  secondStore.merge((await loadStore(storage)).entries);
  for (const { data } of [firstStore, secondStore]) expect(data).toEqual(parseStoredFormat(STORE, readSample(name)));
});

test('imports the profiles, settings and devices of a version 1 backup, once', async () => {
  const store = await loadStore();
  for (let count = 0; count < 2; count += 1) store.import(parseBackup(readSampleText('backup-1.json')).entries);
  const { profiles, settings, devices } = readSample('backup-1.json').store;
  expect(store.data).toMatchObject({ profiles, settings, devices });
});

test('applies every type of entry in a version 2 backup', async () => {
  const store = await loadStore();
  store.import(parseBackup(readSampleText('backup-2.json')).entries);
  const records = [{ categoryId: 'solo', played: 2, bestScore: 9 }];
  const ada = {
    name: 'Ada',
    avatar: 3,
    formerIds: ['adda'],
    records,
    progress: { rally: { rating: 1020, earned: ['first'] } },
  };
  expect(store.data).toMatchObject({
    profiles: [ada, { name: 'Bo' }],
    devices: [{ device: 'phone', profileId: 'ada' }],
    settings: { musicVolume: 0.3, lags: { screenLagMs: 100 } },
  });
});

test.each(listSamples('chart'))('loads the title, timing and levels of %s', (name) => {
  const { title, timing, levels } = readSample(name);
  expect(readChart(readSample(name))).toMatchObject({ title, timing, levels });
});

// The command re-simulates the replay if its game version is current, and otherwise prints the stored outcome.
test.each(listSamples('replay'))('replay %s prints the stored results and log', async (name) => {
  const { game, gameVersion, outcome, log } = readSample(name);
  const logSpy = vi.spyOn(console, 'log').mockImplementation(() => {});
  const errorSpy = vi.spyOn(console, 'error').mockImplementation(() => {});
  await runCommandLine(['replay', fileURLToPath(new URL(name, SAMPLES_DIRECTORY)), '--json', '--log']);
  const results = outcome.results.map(({ seat, rank, score }) => ({ seat, rank, score }));
  expect(JSON.parse(logSpy.mock.calls[0][0])).toMatchObject({ game, headline: outcome.headline, results, log });
  const isCurrent = BUILT_IN_REGISTRY.find(game).meta.version === gameVersion;
  expect(errorSpy.mock.calls.join().includes('showing its saved outcome')).toBe(!isCurrent);
});

// Incrementing a game's version requires a new sample, and changing its rules without incrementing the version fails
// this test.
test.each(BUILT_IN_REGISTRY.games.map(({ meta }) => meta))(
  '$id has a replay sample of its current version that reproduces the stored outcome and log',
  async ({ id, version }) => {
    const currentSamples = listSamples('replay')
      .map(readSample)
      .filter((replay) => replay.game === id && replay.gameVersion === version);
    expect(currentSamples.length, `save one with: swingcast simulate ${id} --save`).toBeGreaterThan(0);
    for (const storedData of currentSamples) {
      const { outcome, log } = runReplay(
        await BUILT_IN_REGISTRY.find(id).load(),
        parseStoredFormat(REPLAY_STORED_FORMAT, storedData),
      ).toReplay();
      expect({ outcome, log }).toMatchObject({ outcome: storedData.outcome, log: storedData.log });
    }
  },
);
