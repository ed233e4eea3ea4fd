// Three browsers and a relay's database, with random results, loans, data loss, stale copies, imports and profile changes.
import { deepEqual } from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as waitForWrites, setTimeout as sleep } from 'node:timers/promises';
import { Members } from '@swingcast/display/room/members';
import { IdentityResolver } from '@swingcast/display/session/identities';
import { LogSync } from '@swingcast/display/session/log-sync';
import { parseBackup, serializeBackup } from '@swingcast/display/store/backup';
import { createMemoryEntryDatabase } from '@swingcast/display/store/log-storage';
import { appendResult, createCategory, loadStore } from '@swingcast/display/store/store.fixture';
import { createMemoryStorage } from '@swingcast/display/store/text-storage';
import { parseSyncRequest, SavedCopy } from '@swingcast/relay/saved-copy/saved-copy';
import * as fc from 'fast-check';
import { test } from 'vitest';
import { startRelayProcess } from './relay-process.fixture.ts';
import { createTempDirectory } from './relay.fixture.ts';

const NAMES = ['Ada', 'Bo', 'Cy'];
const KILL_DELAYS_MS = [5, 40, 120];

class Replica {
  isFull = false;
  storage = createMemoryStorage();
  database = createMemoryEntryDatabase();

  async reload(transport) {
    const failIfFull = (target) => ({
      ...target,
      write: (...args) => {
        if (this.isFull) throw new Error('quota exceeded');
        return target.write(...args);
      },
    });
    this.store = await loadStore(failIfFull(this.storage), failIfFull(this.database));
    this.logSync = new LogSync(this.store, transport);
    return this;
  }
}

class Household {
  directory = createTempDirectory();
  relay = new SavedCopy(join(this.directory, 'data'), () => {});
  backups = [];
  resultCount = 0;
  /** If not null, the number of requests that the relay applies before its response is lost. */
  requestsUntilFailure = null;

  transport = async (request) => {
    const response = this.relay.sync(parseSyncRequest(JSON.stringify(request)));
    if (this.requestsUntilFailure !== null && this.requestsUntilFailure-- === 0) throw new Error('connection reset');
    return structuredClone(response);
  };

  /** Each result has its own category, which names the player. A replica that lacks the player creates a profile. */
  playMatch({ store }, name, _count, owner = name) {
    const identities = new IdentityResolver(store, new Members());
    const device = `phone of ${owner}`;
    const profile =
      store.profileIndex.findDeviceUser(device, name) ??
      store.profileIndex.findByName(name) ??
      identities.createProfile(name);
    identities.linkDevice(device, profile);
    appendResult(store, profile.id, 1, { category: createCategory(`${name} ${this.resultCount++}`) });
  }

  playOnBorrowedPhone(replica, name, count) {
    this.playMatch(replica, name, count, NAMES[(NAMES.indexOf(name) + 1 + (count % 2)) % NAMES.length]);
  }

  changeProfilesAndUndo({ store }, _name, count) {
    const [first, second] = store.data.profiles;
    if (!second) return;
    const merge = { type: 'merge-profiles', targetId: first.id, sourceId: second.id };
    store.append(count % 2 === 0 ? merge : { type: 'delete-profile', profileId: second.id });
    store.append({ type: 'undo', entryId: store.entries.at(-1).id });
  }

  sync({ logSync }) {
    return logSync.sync();
  }

  async failDuringSync({ logSync }, _name, count) {
    this.requestsUntilFailure = count;
    await logSync.sync().catch(() => {});
    this.requestsUntilFailure = null;
    await this.relay.close();
  }

  reload(replica) {
    return replica.reload(this.transport);
  }

  wipe(replica) {
    return Object.assign(replica, new Replica()).reload(this.transport);
  }

  toggleFullStorage(replica) {
    replica.isFull = !replica.isFull;
  }

  exportBackup({ store }) {
    this.backups.push(serializeBackup(store.entries));
  }

  importBackup({ store }, _name, count) {
    if (this.backups.length > 0) store.import(parseBackup(this.backups[count % this.backups.length]).entries);
  }

  /** Alternately copies the data directory, and replaces it with that stale copy. */
  async rollBackRelay() {
    const paths = [join(this.directory, 'data'), join(this.directory, 'stale')];
    const [source, destination] = this.hasStaleCopy ? paths.toReversed() : paths;
    this.relay.database.getDigest();
    await this.relay.close();
    rmSync(destination, { recursive: true, force: true });
    cpSync(source, destination, { recursive: true });
    this.hasStaleCopy = !this.hasStaleCopy;
  }
}

const commandArbitrary = fc.tuple(
  fc.oneof(
    { weight: 2, arbitrary: fc.constantFrom('playMatch', 'playOnBorrowedPhone', 'sync') },
    { weight: 2, arbitrary: fc.constantFrom('reload', 'wipe', 'toggleFullStorage', 'exportBackup', 'importBackup') },
    { weight: 1, arbitrary: fc.constantFrom('failDuringSync', 'rollBackRelay', 'changeProfilesAndUndo') },
  ),
  fc.nat(2),
  fc.constantFrom(...NAMES),
  fc.nat(3),
);

const listResults = (entries) =>
  entries.flatMap(({ results = [] }) => results.map(({ category }) => category.categoryId));

/** Two replicas that each met a player first on a different phone give them two profiles, one with a numeric suffix. */
function assertCreditedOnce(replicas, entries) {
  const expectedRecords = [...new Set(listResults(entries))].map((id) => `${id}: ${id.split(' ')[0]} 1`);
  for (const { store } of replicas) {
    const actualRecords = store.data.profiles.flatMap(({ name, records }) =>
      records.map(({ categoryId, played }) => `${categoryId}: ${name.split(' ')[0]} ${played}`),
    );
    deepEqual(actualRecords.toSorted(), expectedRecords.toSorted());
    deepEqual(store.data, replicas[0].store.data);
  }
}

test('every result that reached a surviving copy ends up in all of them, once, for the person who played', async () => {
  const property = fc.asyncProperty(fc.array(commandArbitrary, { minLength: 50, maxLength: 50 }), async (commands) => {
    const household = new Household();
    const replicas = await Promise.all(NAMES.map(() => household.reload(new Replica())));
    for (const [methodName, replicaIndex, ...args] of commands) {
      await household[methodName](replicas[replicaIndex], ...args);
      await waitForWrites();
    }
    const { database } = household.relay;
    const survivingEntries = [
      database.readEntries(database.listIds(), Infinity),
      ...replicas.map(({ store }) => store.entries),
    ];
    const expectedEntries = survivingEntries.flat();
    for (const replica of [...replicas, ...replicas]) await household.sync(replica);
    await household.relay.close();
    assertCreditedOnce(replicas, expectedEntries);
  });
  await fc.assert(property, { seed: 27, numRuns: 40, endOnFailure: true });
});

test('a result that a relay acknowledged survives its SIGKILL during writes, and a wipe of the replica', async () => {
  const household = new Household();
  let relay;
  household.transport = async (request) => {
    const options = { method: 'POST', body: JSON.stringify(request), headers: { origin: relay.url } };
    const response = await fetch(`${relay.url}/saved-copy`, options);
    if (!response.ok) throw new Error(`POST /saved-copy responded with status ${response.status}`);
    return response.json();
  };
  const replicas = await Promise.all(NAMES.map(() => household.reload(new Replica())));
  const expectedEntries = [];

  /** Returns the entries that the relay acknowledged before it died. */
  async function playUntilFailure(replica, name) {
    let acknowledgedEntries = [];
    for (let count = 0; ; count += 1) {
      household[count % 2 === 0 ? 'playMatch' : 'playOnBorrowedPhone'](replica, name, count);
      const sentEntries = [...replica.store.entries];
      if (await household.sync(replica).catch(() => true)) return acknowledgedEntries;
      acknowledgedEntries = sentEntries;
    }
  }

  for (const [round, killDelayMs] of KILL_DELAYS_MS.entries()) {
    relay = await startRelayProcess(['--data-dir', household.directory]);
    household.playMatch(replicas[round], NAMES[round]);
    await household.sync(replicas[round]);
    expectedEntries.push(...replicas[round].store.entries);
    const players = replicas.map((replica, index) => playUntilFailure(replica, NAMES[index]));
    await sleep(killDelayMs);
    await relay.stop('SIGKILL');
    expectedEntries.push(...(await Promise.all(players)).flat());
    for (const replica of replicas) await household.wipe(replica);
  }
  relay = await startRelayProcess(['--data-dir', household.directory]);
  for (const replica of replicas) await household.sync(replica);
  // The relay may also have stored a result whose acknowledgement was lost.
  assertCreditedOnce(replicas, [...expectedEntries, ...replicas[0].store.entries]);
});
