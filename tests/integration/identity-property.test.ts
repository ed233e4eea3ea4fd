// Property test with random joins, leaves, phone handovers, reloads and imports. Each player signs only their own name,
// so a misattributed record, award or point is detectable.
import { deepEqual, equal } from 'node:assert/strict';
import * as fc from 'fast-check';
import { finishMatch, SIGNATURE_GAME_REGISTRY, signName, test } from './signature-game.fixture.ts';
import { TvHarness } from './tv-harness.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const PLAYER_NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Eve'];

/** Reference model of the room, maintained independently of the TV's identity tracking. */
class RoomModel {
  /** Keyed by owner name. */
  phones = new Map();
  /** Maps each owner to the current holder, for phones in the room. */
  holders = new Map();
  /** Players who started the match and have not left during it. */
  continuousPlayers = new Set();
  startingPlayers = [];
  playedCounts = Object.fromEntries(PLAYER_NAMES.map((name) => [name, 0]));
  backups = [];

  constructor(harness) {
    this.harness = harness;
  }

  getPhone(person) {
    return this.phones.get([...this.holders].find(([, holder]) => holder === person)?.[0]);
  }

  /**
   * `person` joins with `owner`'s phone. A non-owner can do so only if they hold no other phone and this one has joined
   * before.
   */
  async joinRoom(owner, person) {
    const borrowedPhoneOwner = [...this.holders].find(
      ([otherOwner, holder]) => holder === person && otherOwner !== owner,
    )?.[0];
    if (owner !== person && (borrowedPhoneOwner || !this.phones.has(owner))) return;
    if ((!this.holders.has(owner) && this.holders.size === 4) || this.isLastPlayer(owner)) return;
    const player = this.harness.findProfile(person) ?? { name: person };
    if (this.phones.has(owner)) await this.phones.get(owner).rejoinAs(player, this.harness.code);
    else this.phones.set(owner, await this.harness.join(person, { exactClock: false, ticket: { profile: player.id } }));
    this.approveRequests();
    this.holders.set(owner, person);
    if (borrowedPhoneOwner && this.getPhone(borrowedPhoneOwner)) this.holders.delete(borrowedPhoneOwner);
    else if (borrowedPhoneOwner) this.holders.set(borrowedPhoneOwner, borrowedPhoneOwner);
  }

  async handOverPhone(owner, person) {
    const isKnown = this.harness.store.data.profiles.some(({ name }) => name === person);
    if (this.harness.match || !this.holders.has(owner) || this.getPhone(person) || !isKnown) return;
    await this.phones.get(owner).openProfileMenu('Pass the phone on', `I’m ${person}`);
    await waitUntil(() => this.approveRequests() || this.phones.get(owner).name === person);
    await this.phones.get(owner).press('Done');
    this.holders.set(owner, person);
  }

  approveRequests() {
    const { approvals } = this.harness.session;
    for (const { id } of approvals.answerable) approvals.respond(id, true);
  }

  /** A match ends automatically when all its players leave, so the model never removes the last one. */
  isLastPlayer(owner) {
    const presentPlayers = this.startingPlayers.filter((person) => this.getPhone(person));
    return this.harness.match && presentPlayers.length === 1 && this.holders.get(owner) === presentPlayers[0];
  }

  async leaveRoom(owner) {
    if (!this.holders.has(owner) || this.holders.size === 1 || this.isLastPlayer(owner)) return;
    const phone = this.phones.get(owner);
    await (this.harness.match ? phone.waitUntilPlaying().then(() => phone.pause()) : phone.openProfileMenu());
    await phone.press('Leave the room', 'Yes, leave');
    await waitUntil(() => phone.link.endReason === 'left');
    this.holders.delete(owner);
  }

  reloadPhone(owner) {
    if (this.holders.has(owner)) this.phones.get(owner).reload();
  }

  reloadTv() {
    return this.harness.loadTv();
  }

  /** Imports an earlier backup of this TV, or one from another TV on which `person` played once with the same phone. */
  async importBackup(person, otherPerson) {
    const { harness, backups } = this;
    if (harness.session.isPlaying) return;
    const storeCopy = structuredClone(harness.store.data);
    const profile = storeCopy.profiles.find(({ name }) => name === person);
    const isOwner = storeCopy.devices.some(({ profileId, typedName }) => typedName && profileId === profile?.id);
    if (person === otherPerson && isOwner && profile.records.length > 0) {
      const id = `elsewhere ${backups.length}`;
      const records = [{ ...profile.records.find(({ game }) => game === 'signatures'), played: 1 }];
      const devices = storeCopy.devices
        .filter((link) => link.profileId === profile.id)
        .map((link) => ({ ...link, profileId: id }));
      const store = { ...storeCopy, devices, profiles: [{ ...profile, id, formerIds: [], records }] };
      backups.push({ version: 1, store });
      this.playedCounts[person] += 1;
      return harness.importBackup(backups.at(-1));
    }
    backups.push({ version: 2, entries: [...harness.store.entries] });
    await harness.importBackup(backups[PLAYER_NAMES.indexOf(otherPerson) % backups.length]);
  }

  async toggleParty() {
    const { session } = this.harness;
    if (session.match) return;
    this.harness.tv.navigateHome();
    if (session.party) session.endParty();
    else (await session.prepareParty())();
  }

  /** Starts a match, or finishes the current one. */
  async advanceMatch() {
    const { harness } = this;
    const { party, matches, gameRegistry } = harness.session;
    if (harness.match) return this.finishMatch();
    if (party?.step.kind === 'standings') party.startNextStep();
    if (party?.step.kind === 'podium') return;
    await (party
      ? party.selectGame(gameRegistry.games[0]).then(() => party.beginRound())
      : matches.start({ listing: gameRegistry.games[0] }));
    this.startingPlayers = [...this.holders.values()];
    this.continuousPlayers = new Set(this.startingPlayers);
    await this.waitUntilConsistent();
    for (const person of this.startingPlayers) await signName(harness, this.getPhone(person), person);
  }

  async finishMatch() {
    const { harness } = this;
    const presentPlayers = this.startingPlayers.filter((person) => this.getPhone(person));
    // Spectators also send a sign gesture, which must be ignored.
    for (const [owner, holder] of this.holders)
      this.phones.get(owner).link.sendGesture({ type: 'press', widget: `sign ${holder}` });
    const { match } = harness;
    await finishMatch(harness, this.getPhone(presentPlayers[0]));
    const signerCounts = Object.values(match.snapshot.names).map((names) => new Set(names).size);
    equal(Math.max(...signerCounts), 1);
    for (const person of this.continuousPlayers) this.playedCounts[person] += 1;
    if (!harness.party) return;
    const places = harness.party.rounds.at(-1).places.filter(({ guest }) => !guest.id.startsWith('bot'));
    deepEqual(new Set(places.map(({ guest }) => guest.name)), new Set(presentPlayers));
    for (const { guest, awards } of places) {
      deepEqual(
        awards.map(({ title }) => title),
        this.continuousPlayers.has(guest.name) ? [guest.name] : [],
      );
    }
  }

  /** Waits until every phone is seated under its holder's name and any match is running. */
  async waitUntilConsistent() {
    const { harness } = this;
    for (const person of this.continuousPlayers) if (!this.getPhone(person)) this.continuousPlayers.delete(person);
    const isSeated = ([owner, holder]) => {
      const { link } = this.phones.get(owner);
      return (
        link.status === 'seated' &&
        link.identity.name === holder &&
        link.scene === harness.tv.phoneMenus.getScene(harness.tv.top)
      );
    };
    await waitUntil(
      () => {
        harness.session.match?.resume();
        harness.tv.updateScreen();
        const { members, match } = harness.session;
        return (
          members.present.length === this.holders.size && !match?.isInterrupted && [...this.holders].every(isSeated)
        );
      },
      `phone holders to be ${JSON.stringify([...this.holders])}`,
    );
  }

  assertRecords() {
    const { profiles } = this.harness.store.data;
    deepEqual(
      profiles.filter(({ name }) => !PLAYER_NAMES.includes(name)),
      [],
    );
    for (const { name, records } of profiles) {
      const actualRecords = records
        .filter(({ game }) => game === 'signatures')
        .map(({ category, played }) => [category, played]);
      deepEqual(actualRecords, this.playedCounts[name] > 0 ? [[name, this.playedCounts[name]]] : []);
    }
  }
}

const nameArbitrary = fc.constantFrom(...PLAYER_NAMES);
const commandArbitrary = fc.oneof(
  { weight: 3, arbitrary: nameArbitrary.map((name) => ['joinRoom', name, name]) },
  { weight: 4, arbitrary: fc.constant(['advanceMatch']) },
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.constantFrom('joinRoom', 'handOverPhone', 'leaveRoom', 'reloadPhone'),
      nameArbitrary,
      nameArbitrary,
    ),
  },
  {
    weight: 1,
    arbitrary: fc.oneof(
      fc.tuple(fc.constant('importBackup'), nameArbitrary, nameArbitrary),
      nameArbitrary.map((name) => ['importBackup', name, name]),
    ),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constantFrom('reloadTv', 'toggleParty')) },
);

test.concurrent.for([1, 2, 3])(
  'attributes every point, award and record to the correct profile (seed %i)',
  async (seed, { harness: { port } }) => {
    const property = fc.asyncProperty(
      fc.array(commandArbitrary, { minLength: 60, maxLength: 60 }),
      async (commands) => {
        const harness = await TvHarness.open(port, SIGNATURE_GAME_REGISTRY);
        const model = new RoomModel(harness);
        try {
          for (const [methodName, ...args] of [['joinRoom', 'Ada', 'Ada'], ...commands]) {
            await model[methodName](...args);
            await model.waitUntilConsistent();
            model.assertRecords();
          }
        } finally {
          harness.close();
        }
      },
    );
    await fc.assert(property, { seed, numRuns: 4, endOnFailure: true });
  },
);
