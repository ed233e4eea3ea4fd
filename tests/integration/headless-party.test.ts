// Runs a `TvSession` with no `Tv`, so no screen exists to advance it. Phones are real, and the TV's clock is accelerated.
import { randomBytes } from 'node:crypto';
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { computeStandings } from '@swingcast/display/session/party/rules';
import { TvSession } from '@swingcast/display/session/tv-session';
import { createMemoryJournalStorage } from '@swingcast/display/store/match-journal';
import { findSavedRoom } from '@swingcast/display/store/saved-room';
import { Store } from '@swingcast/display/store/store';
import { createMemoryStorage } from '@swingcast/display/store/text-storage';
import { expect } from 'vitest';
import { PhoneClient, STUB_OUTPUTS } from './tv-harness.fixture.ts';
import { test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const CLOCK_STEP_MS = 500;

class HeadlessRoom {
  storage = createMemoryStorage();
  store = new Store(this.storage);
  nowMs = 0;

  constructor(port) {
    this.url = `http://127.0.0.1:${port}`;
  }

  /** Opens the room, or reloads it. */
  async load() {
    this.session?.save();
    this.session?.close();
    const { storage, store, url } = this;
    const savedRoom = findSavedRoom(storage, null, Date.now());
    const services = { storage, store, journals: createMemoryJournalStorage(), outputs: STUB_OUTPUTS };
    const dependencies = { ...services, relay: { url }, gameRegistry: BUILT_IN_REGISTRY, now: () => this.nowMs };
    this.session = new TvSession({ ...dependencies, savedRoom, polite: false }, { onChange() {}, onGesture() {} });
    await this.advanceUntil(() => this.session.isOpen && this.session.members.all.every(({ present }) => present), 0);
  }

  advanceUntil(predicate, stepMs = CLOCK_STEP_MS) {
    return waitUntil(() => {
      this.nowMs += stepMs;
      this.session.advance();
      return predicate();
    });
  }

  async startParty(names) {
    await this.load();
    this.store.setLags({ screenLagMs: 0, audioLagMs: 0 });
    this.session.data.setGameOptions('party', { minutes: 'taster' });
    const { code } = this.session.link.claim;
    const createTicket = (name) => ({ secret: randomBytes(16).toString('hex'), name, mode: 'touch', code });
    this.phones = names.map((name) => new PhoneClient(createTicket(name), { url: this.url }, {}));
    await this.advanceUntil(() => this.session.members.present.length === names.length, 0);
    (await this.session.prepareParty())();
  }

  close() {
    this.session.close();
    for (const { link } of this.phones) link.close();
  }
}

test('a whole party runs to its podium with no screen attached', async ({ harness, onTestFinished }) => {
  const room = new HeadlessRoom(harness.port);
  onTestFinished(() => room.close());
  await room.startParty(['Ada', 'Bo']);
  const { session } = room;
  const { party, members } = session;
  const { roundCount } = party.party;
  for (let round = 0; round < roundCount; round += 1) {
    // Nobody votes or skips the standings, so only the session's countdowns lead to the next card.
    await room.advanceUntil(() => party.step.kind === 'ready');
    for (const member of members.all) party.markReady(member);
    await room.advanceUntil(() => session.match, 0);
    const { match } = session.match;
    for (const { seat } of match.setup.players) {
      match.addBot(seat, 0.3 + 0.4 * seat);
      match.advanceWatermark(seat, 1e9);
    }
    match.advanceTo(30 * 60_000);
    await room.advanceUntil(() => party.party.rounds.length > round);
  }
  await room.advanceUntil(() => party.step.kind === 'podium');
  expect(new Set(party.party.rounds.map(({ game }) => game)).size).toBe(BUILT_IN_REGISTRY.partyGames.length);
  expect(party.party.rounds.filter(({ unfinished }) => unfinished)).toEqual([]);
  const savedScores = room.store.data.profiles.map(({ name, records }) => [
    name,
    records.find(({ game }) => game === 'party').bestScore,
  ]);
  const standings = computeStandings(party.party).map(({ guest, points }) => [guest.name, points]);
  expect(Object.fromEntries(savedScores)).toEqual(Object.fromEntries(standings));
});

test('a vote keeps its ballots and its remaining time across a reload', async ({ harness, onTestFinished }) => {
  const room = new HeadlessRoom(harness.port);
  onTestFinished(() => room.close());
  await room.startParty(['Ada', 'Bo']);
  room.session.party.recordVote(room.session.members.all[0], 'plinko');
  await room.advanceUntil(() => room.session.party.remainingSeconds === 18);
  const expectedState = room.session.state;
  await room.load();
  expect(room.session.state).toEqual(expectedState);
  await room.advanceUntil(() => room.session.party.step.kind === 'ready');
  expect(room.session.party.step.gameId).toBe('plinko');
});
