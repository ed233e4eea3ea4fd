// Soak test: rooms of bots play through real `PhoneLink`s while faults are injected at random.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { createRandom, runReplay } from '@swingcast/sdk/engine';
import { startMisbehavingClient } from './misbehaving-client.fixture.ts';
import { TvHarness } from './tv-harness.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const GAMES = [
  ['rally', 'Rally', { mode: 'knockout' }],
  ['plinko', 'Plinko', { rounds: 1 }],
  ['rhythm', 'Rhythm Rail', { excerpt: true }],
];
/** A match that has not ticked for this long after all faults have cleared is reported as stuck. */
const STUCK_TIMEOUT_MS = 45_000;

const ROOMS_PER_MISBEHAVING_CLIENT = 5;

const createTransientFault = (inject, recover) => async (target, random) => {
  inject(target);
  await sleep(random.between(100, 3000));
  recover(target);
};

const FAULT_INJECTORS = {
  lock: createTransientFault(
    ({ phone }) => phone.link.hide(),
    ({ phone }) => phone.link.show(),
  ),
  reload: createTransientFault(
    ({ phone }) => phone.link.close(),
    ({ phone }) => phone.reload(),
  ),
  blackhole: createTransientFault(
    ({ phone }) => phone.proxy.blackholeConnections(),
    ({ phone }) => phone.link.reconnect(),
  ),
  lag: createTransientFault(
    ({ phone }) => (phone.proxy.extraMs = 400),
    ({ phone }) => (phone.proxy.extraMs = 0),
  ),
  disconnect: ({ phone }) => phone.proxy.destroyConnections(),
  'TV disconnect': ({ harness }) => harness.proxy.destroyConnections(),
  'TV reload': ({ harness }) => harness.loadTv(),
  'TV hidden': ({ harness }) => harness.session.match?.pause('Hidden.'),
};

/** Drives each phone with a bot, sends periodic numbered tracer gestures and resumes any pause. */
function startBots(harness, random) {
  const bots = new WeakMap();
  let iterationCount = 0;
  return setInterval(() => {
    const { match } = harness;
    if (!match || match.outcome) return;
    iterationCount += 1;
    if (!bots.has(match))
      bots.set(
        match,
        harness.phones.map((_, seat) =>
          match.game.bot(seat, 0.4, random.fork(`${iterationCount} ${seat}`), match.setup),
        ),
      );
    harness.phones.forEach(({ link }, seat) => {
      if (link.pad?.corner?.id !== 'pause')
        return iterationCount % 10 === 0 && link.sendGesture({ type: 'press', widget: 'resume' });
      if (iterationCount % 20 === 0)
        link.sendGesture({ type: 'value', widget: `tracer ${seat} ${iterationCount}`, value: 0 });
      for (const { gesture } of bots.get(match)[seat].act(match.snapshot, match.nowMs)) link.sendGesture(gesture);
    });
  }, 33);
}

async function playWithFaults(harness, random, { maxMatchMs, faultIntervalMs }, stats) {
  let [match, ticks, tickedAtMs] = [harness.match, -1, 0];
  let faultAtMs = random.between(0, faultIntervalMs);
  while (!match.outcome) {
    await sleep(50);
    match = harness.match ?? match;
    if (match.ticks !== ticks) [ticks, tickedAtMs] = [match.ticks, performance.now()];
    if (performance.now() - tickedAtMs > STUCK_TIMEOUT_MS)
      throw new Error(`match did not tick, on screen "${harness.title}"`);
    if (match.nowMs > maxMatchMs) harness.session.match?.end();
    if (match.outcome || match.nowMs < faultAtMs) continue;
    const name = random.pick(Object.keys(FAULT_INJECTORS));
    stats.faultCounts[name] = (stats.faultCounts[name] ?? 0) + 1;
    await FAULT_INJECTORS[name]({ harness, phone: random.pick(harness.phones) }, random);
    match = harness.match ?? match;
    faultAtMs = match.nowMs + random.between(0, 2 * faultIntervalMs);
  }
  return match;
}

function verifyMatch(harness, match, stats) {
  const replay = JSON.parse(JSON.stringify(match.toReplay()));
  const tracers = replay.entries.flatMap(({ input }) =>
    input?.gesture.widget?.startsWith('tracer') ? [input.gesture.widget] : [],
  );
  stats.matchCount += 1;
  stats.inputCount += replay.entries.filter(({ input }) => input).length;
  if (new Set(tracers).size !== tracers.length) stats.errors.push('an input was recorded twice');
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(runReplay(match.game, replay).toReplay())), replay))
    stats.errors.push(`${replay.game} differs from its replay`);
  if (harness.phones.some(({ link }, seat) => link.identity?.seat !== seat)) stats.errors.push('a seat was lost');
}

async function runSoakRoom(port, index, config, stats) {
  const random = createRandom(config.seed).fork(`room ${index}`);
  const harness = await TvHarness.open(port);
  let botTimer, misbehavingClient;
  try {
    for (let seat = 0, count = 2 + random.int(3); seat < count; seat += 1) {
      const { proxy } = await harness.join(`Guest ${seat}`, {
        exactClock: false,
        socket: random.chance(0.3) ? { transports: ['polling'] } : {},
      });
      const jitterRandom = random.fork(`wire ${seat}`);
      proxy.getDelayMs = () => jitterRandom.between(10, 70) + (proxy.extraMs ?? 0);
    }
    botTimer = startBots(harness, random.fork('bots'));
    if (index % ROOMS_PER_MISBEHAVING_CLIENT === 0)
      misbehavingClient = startMisbehavingClient(port, harness.code, random.fork('rude'), stats);
    const [captain] = harness.phones;
    const waitUntilAllSeated = () =>
      waitUntil(() =>
        harness.phones.every((phone) => phone.link.status === 'seated' && harness.getMember(phone)?.present),
      );
    // Retries because a press can be lost while a fault is still clearing.
    async function pressUntil(label, isDone) {
      for (let attemptCount = 0; attemptCount < 60 && !isDone(); attemptCount += 1) {
        await waitUntilAllSeated();
        if (captain.findWidget(label)) await captain.press(label);
        await waitUntil(isDone, label, 1000).catch(() => {});
      }
      await waitUntil(isDone, `${label} to take effect, on screen "${harness.title}"`, 0);
    }
    for (let round = 0; round < config.matchesPerRoom; round += 1) {
      const [id, title, options] = GAMES[(index + round) % GAMES.length];
      harness.session.data.setGameOptions(id, options);
      await pressUntil(title, () => harness.title === title);
      await pressUntil('Start', () => harness.match);
      const match = await playWithFaults(harness, random, config, stats);
      await pressUntil('All games', () => harness.tv.isAtHome);
      await waitUntilAllSeated();
      verifyMatch(harness, match, stats);
      await config.afterMatch?.(stats);
    }
  } catch (error) {
    stats.errors.push(`room ${index}: ${error.message}`);
  } finally {
    clearInterval(botTimer);
    misbehavingClient?.stop();
    harness.close();
  }
}

/** Plays `matchesPerRoom` matches in one room per entry of `ports`, ending any match that exceeds `maxMatchMs`. */
export async function runSoak(config) {
  const stats = { matchCount: 0, inputCount: 0, misbehaviourCount: 0, faultCounts: {}, errors: [] };
  await Promise.all(config.ports.map((port, index) => runSoakRoom(port, index, config, stats)));
  return stats;
}
