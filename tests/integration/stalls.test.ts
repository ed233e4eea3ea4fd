// Tests network stalls, TV freezes and forged timestamps with the real TV and `PhoneLink` on fake timers, independent
// of machine load.
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { PhoneLink } from '@swingcast/controller/link';
import { Tv } from '@swingcast/display/screens/tv';
import { createMemoryJournalStorage } from '@swingcast/display/store/match-journal';
import { Store } from '@swingcast/display/store/store';
import { createMemoryStorage } from '@swingcast/display/store/text-storage';
import { createRandom } from '@swingcast/sdk/engine';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { network } from './simulated-relay.fixture.ts';
import { STUB_OUTPUTS } from './tv-harness.fixture.ts';

vi.mock('socket.io-client', async () => ({ io: (await import('./simulated-relay.fixture.ts')).connect }));

const getNowMs = () => performance.now();
const advanceTime = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'performance'] });
  network.reset();
});
afterEach(() => vi.useRealTimers());

/** Creates a TV and one touch phone per name, and starts a match. */
async function startMatch(id, options, names = ['Ada']) {
  const listing = BUILT_IN_REGISTRY.find(id);
  await Promise.all([listing.load(), import('@swingcast/display/screens/routes')]);
  const storage = createMemoryStorage();
  const dependencies = {
    relay: { url: 'tv' },
    storage,
    journals: createMemoryJournalStorage(),
    store: new Store(storage),
    outputs: STUB_OUTPUTS,
  };
  const tv = new Tv({ ...dependencies, gameRegistry: BUILT_IN_REGISTRY, polite: false, now: getNowMs }, {});
  setInterval(() => getNowMs() >= network.frozenUntilMs && tv.updateScreen(), 16);
  await advanceTime(200);
  const phones = names.map(
    (name) => new PhoneLink({ url: name, ticket: { secret: name, name, mode: 'touch', code: 'BCFH' }, now: getNowMs }),
  );
  for (const phone of phones) phone.join();
  await advanceTime(3000);
  tv.session.data.setLags({ screenLagMs: 0, audioLagMs: 0 });
  for (const { profileId } of tv.session.members.all)
    tv.session.profiles.setSeatOptions(profileId, id, { level: 'easy', difficulty: 'normal' });
  const startPromise = tv.session.matches.start({ listing, options, seed: 1 });
  await vi.waitFor(() => expect(tv.session.match).not.toBeNull(), { interval: 1, timeout: 60_000 });
  await startPromise;
  await tv.fetchRoutes();
  const { match } = tv.session.match;
  const getNotices = () => match.toReplay().entries.flatMap(({ notice }) => notice?.type ?? []);
  // Lives can be gained as well as lost, so record every change.
  const lifeDeltas = [];
  let lives = match.snapshot.team?.lives;
  setInterval(() => {
    lifeDeltas.push(match.snapshot.team?.lives - lives);
    lives = match.snapshot.team?.lives;
  }, 100);
  return { tv, phones, match, getNotices, lifeDeltas };
}

/** Drives a phone with a bot of skill 1 that reads the TV's snapshot and sends exact timestamps. */
function startPerfectBot({ tv, match, phones }, seat = 0) {
  const bot = match.game.bot(seat, 1, createRandom(1), match.setup);
  setInterval(() => {
    const clock = tv.session.match?.clock;
    if (!clock || getNowMs() < network.frozenUntilMs) return;
    for (const { gesture, atMs = match.nowMs } of bot.act(match.snapshot, match.nowMs)) {
      phones[seat].sendGesture(gesture, clock.lastSample.pageMs - (clock.nowMs - atMs));
    }
  }, 8);
}

test('perfect play with twenty 2 s stalls scores at least 990,000', async () => {
  const room = await startMatch('rhythm', {});
  startPerfectBot(room);
  const random = createRandom('stalls');
  for (let stallIndex = 0; stallIndex < 20; stallIndex += 1) {
    await advanceTime(random.between(2200, 4200));
    network.stall('Ada', 2000);
    await advanceTime(2000);
  }
  await advanceTime(30_000);
  expect(room.getNotices()).toEqual([]);
  expect(room.match.outcome.results[0].score).toBeGreaterThanOrEqual(990_000);
});

test('1.5 s stalls at any phase of the ping interval never pause Rally or cost a life', async () => {
  const room = await startMatch('rally', { knockUp: false });
  startPerfectBot(room);
  for (let stallIndex = 0; stallIndex < 20; stallIndex += 1) {
    await advanceTime(2550);
    network.stall('Ada', 1500);
    await advanceTime(1500);
  }
  expect(room.getNotices()).toEqual([]);
  expect(Math.min(...room.lifeDeltas)).toBe(0);
});

test.for([0, 400, 800, 1200])('an 8 s TV freeze %i ms into a rally costs no life', async (afterMs) => {
  const room = await startMatch('rally', { knockUp: false });
  startPerfectBot(room);
  await advanceTime(6000 + afterMs);
  const { score } = room.match.snapshot.team;
  network.freezeTv(8000);
  await advanceTime(20_000);
  expect(room.getNotices()).toEqual(['paused', 'resumed']);
  expect(Math.min(...room.lifeDeltas)).toBe(0);
  expect(room.match.snapshot.team.score).toBeGreaterThan(score);
});

test.for(['rhythm', 'rally'])(
  'in %s, a phone that pings without a watermark is marked away and does not block the match',
  async (id) => {
    const room = await startMatch(id, { excerpt: true, mode: 'knockout', knockUp: false }, ['Ada', 'Mal']);
    const { relay } = room.phones[1];
    const originalSend = relay.send.bind(relay);
    relay.send = (message) => originalSend({ ...message, quiet: undefined });
    startPerfectBot(room);
    for (let seconds = 0; seconds < 240 && !room.match.outcome; seconds += 1) await advanceTime(1000);
    expect(room.getNotices().filter((type) => !/paused|resumed/.test(type))).toEqual(['seat-away', 'bot-took-over']);
    expect(room.match.outcome).not.toBeNull();
    await advanceTime(3000);
    expect(room.tv.session.profiles.all.map(({ records }) => records.length)).toEqual([1, 0]);
  },
);

test('accepts a timestamp 1.5 s in the past only after a stall', async () => {
  const { phones, match } = await startMatch('rally', {});
  const [ada] = phones;
  await advanceTime(2000);
  for (let attemptCount = 0; attemptCount < 10; attemptCount += 1) {
    await advanceTime(110);
    ada.sendGesture({ type: 'press', widget: 'false' }, getNowMs() - 1500);
  }
  network.stall('Ada', 1500);
  ada.sendGesture({ type: 'press', widget: 'held up' });
  await advanceTime(2000);
  const inputs = match.toReplay().entries.flatMap(({ input }) => input ?? []);
  expect(inputs.map(({ gesture }) => gesture.widget)).toEqual(['held up']);
  expect(inputs[0].arrivedMs - inputs[0].atMs).toBeGreaterThan(1450);
});
