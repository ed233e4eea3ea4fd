import { parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { describe, expect, test } from 'vitest';
import { createBaselineEntry, parseBackup, serializeBackup } from './backup.ts';
import { createProfile } from './profiles.ts';
import { Projection } from './projection.ts';
import { buildLeaderboards } from './records.ts';
import { createEmptyStore, STORE } from './store-format.ts';
import { addPlayer, appendResult, createCategory, loadStore } from './store.fixture.ts';

describe('game records', () => {
  test('aggregate stats and figures by their keep mode, and count wins only in versus matches', async () => {
    const store = await loadStore();
    const profileId = addPlayer(store, 'Ada', 'one');
    for (const [score, rank, value] of [
      [5, 2, 7],
      [11, 1, 1],
      [9, 2, 3],
    ]) {
      const stats = ['best', 'total', 'lowest'].map((keep) => ({ key: keep, label: '', value, keep }));
      const figures = [{ key: 'map', label: '', kind: 'map', values: [value, 1], keep: 'total' }];
      appendResult(store, profileId, score, {
        versus: true,
        category: createCategory('singles'),
        rank,
        stats,
        figures,
      });
    }
    appendResult(store, profileId, 1);
    const stats = [{ value: 7 }, { value: 11 }, { value: 1 }];
    expect(store.findProfile(profileId).records).toMatchObject([
      { played: 3, wins: 1, losses: 2, bestScore: 11, stats, figures: [{ values: [11, 3] }] },
      { categoryId: 'solo', wins: 0, losses: 0 },
    ]);
  });

  test.each([
    [false, ['Bo 30', 'Ada 20', 'Cy null']],
    [true, ['Ada 5', 'Bo 9', 'Cy null']],
  ])('leaderboard rows are sorted best first when lowerIsBetter is %s', async (lowerIsBetter, expectedRows) => {
    const store = await loadStore();
    for (const [name, scores] of Object.entries({ Cy: [null], Ada: [20, 5, null], Bo: [null, 9, 30] })) {
      const profileId = addPlayer(store, name, name);
      for (const score of scores)
        appendResult(store, profileId, score, { category: createCategory('a', { lowerIsBetter }) });
    }
    const [board] = buildLeaderboards(store.data.profiles);
    expect(board.rows.map(({ profile, record }) => `${profile.name} ${record.bestScore}`)).toEqual(expectedRows);
  });

  test('records are keyed by categoryId, not by category name', async () => {
    const store = await loadStore();
    const profileId = addPlayer(store, 'Ada', 'one');
    for (const [id, name] of [
      ['one', 'Intro'],
      ['two', 'Intro'],
      ['one', 'Overture'],
    ])
      appendResult(store, profileId, 1, { category: createCategory(id, { category: name }) });
    expect(store.findProfile(profileId).records).toMatchObject([
      { category: 'Overture', played: 2 },
      { category: 'Intro', played: 1 },
    ]);
  });

  test('counts saturate at MAX_SAFE_INTEGER', async () => {
    const store = await loadStore();
    const profileId = addPlayer(store, 'Ada', 'one', 1);
    store.findProfile(profileId).records[0].played = Number.MAX_SAFE_INTEGER;
    appendResult(store, profileId, 1);
    expect(store.findProfile(profileId).records[0].played).toBe(Number.MAX_SAFE_INTEGER);
  });
});

function createVersion1Store(categories, devices = []) {
  const profiles = ['Ada', 'Ada 2', 'Bo'].map((name) => ({ ...createProfile(name), name }));
  const totals = { played: 1, wins: 0, losses: 0, bestScore: 7, stats: [], figures: [] };
  profiles[0].records = categories.map(([game, category]) => ({ game, category, ...totals }));
  return { ...createEmptyStore(), version: 1, profiles, devices };
}

describe('version 1 store migration', () => {
  test.each([
    ['rally', 'Co-op', 'coop'],
    ['rally', 'Classic doubles', 'doubles'],
    ['plinko', '1 round, unlimited shoves', 'rounds-1/shoves-unlimited'],
    ['rhythm', 'Pixel Comet · Expert · Strict · Excerpt', 'pixel-comet/expert/strict/excerpt'],
    ['party', '4 rounds', 'rounds-4'],
    ['quick-draw', 'Quick Draw', 'Quick Draw'],
  ])('maps the %s category “%s” to the id %s', (game, name, id) => {
    const [{ records }] = parseStoredFormat(STORE, createVersion1Store([[game, name]])).profiles;
    expect(records).toMatchObject([{ category: name, categoryId: id, bestScore: 7 }]);
  });

  test("assigns a custom song's record to the first song played with that name", async () => {
    const store = await loadStore();
    store.import([createBaselineEntry(createVersion1Store([['rhythm', 'Intro · Easy']]), 0)]);
    for (const id of ['my-1/easy', 'my-2/easy'])
      appendResult(store, 'Ada', 3, { category: createCategory(id, { game: 'rhythm', category: 'Intro · Easy' }) });
    expect(store.findProfile('Ada').records).toMatchObject([
      { categoryId: 'my-1/easy', bestScore: 7 },
      { bestScore: 3 },
    ]);
  });

  test('relinks a borrowed phone to its owner, but not the phone of a profile with a suffixed duplicate name', () => {
    const devices = [
      { device: 'lent', profileId: 'Bo', typedName: 'Ada' },
      { device: 'own', profileId: 'Ada 2', typedName: 'Ada' },
    ];
    const data = parseStoredFormat(STORE, createVersion1Store([], devices));
    const { profiles } = new Projection([createBaselineEntry(data, 0)], 'screen');
    expect(['lent', 'own'].map((device) => profiles.findDeviceUser(device, 'Ada').name)).toEqual(['Ada', 'Ada 2']);
  });
});

describe('backup limits', () => {
  function createVersion1Backup(mutate) {
    const store = createVersion1Store([['rally', 'Solo']]);
    mutate(store);
    return JSON.stringify({ format: 'swingcast-backup', version: 1, store });
  }

  test.each([
    [(store) => (store.profiles[0].name = 'a'.repeat(20_000)), 'a name has 20,000 characters, and the limit is 200'],
    [(store) => (store.profiles[0].records[0].played = 2 ** 53 - 1), /number at profiles\.0\.records\.0\.played is/],
    [(store) => (store.padding = 'a'.repeat(17e6)), /characters, and the limit is 16,000,000/],
  ])('rejects a backup over a limit with an error that names it (%#)', (mutate, expectedError) => {
    expect(() => parseBackup(createVersion1Backup(mutate))).toThrow(expectedError);
  });

  test('accepts 1,001 profiles in a backup of either version', () => {
    const profiles = Array.from({ length: 1001 }, (_, index) => ({ ...createProfile(`${index}`), name: `P${index}` }));
    const { entries } = parseBackup(createVersion1Backup((store) => (store.profiles = profiles)));
    expect(parseBackup(serializeBackup(entries)).profiles).toEqual(profiles);
  });
});
