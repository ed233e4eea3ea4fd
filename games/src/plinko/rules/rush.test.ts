import { BOT_SKILLS, runReplay, runToCompletion } from '@swingcast/sdk/engine';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toDropX } from '../board.ts';
import { game } from '../game.ts';
import { createMatchHarness, createSwipe } from '../plinko.fixture.ts';
import { createBotMatch, simulateGames } from '../simulation.fixture.ts';
import { BOARD, RUSH } from '../tuning.ts';
import { computeRailPositions } from './rail.ts';

const SEATS = [0, 1, 2, 3];
const RELEASE_GESTURE = { type: 'release', widget: 'aim' };
const createAimGesture = (value) => ({ type: 'value', widget: 'aim', value });
const getDropper = (harness, seat) => harness.snapshot.droppers.find((dropper) => dropper.seat === seat);

function createRushHarness({ options, ...overrides } = {}) {
  const harness = createMatchHarness({ seats: SEATS, options: { mode: 'rush', ...options }, ...overrides });
  harness.tick(2);
  return harness;
}

function releasePucks(harness, aims) {
  aims.forEach((aim, seat) =>
    [createAimGesture(aim), RELEASE_GESTURE].forEach((gesture) => harness.send(gesture, { seat })),
  );
}

describe('Rush rail', () => {
  it('leaves pucks at their aims, and displaces overlapping pucks equally', () => {
    expect(computeRailPositions([0.9, 0.1])).toEqual([toDropX(0.9), toDropX(0.1)]);
    expect(computeRailPositions([0.5, 0.5, 0.5])).toEqual([-1.1, 0, 1.1].map((x) => expect.closeTo(x)));
  });

  it('keeps pucks separated, in order and within maxDropX for any aims', async () => {
    const arbitraryAim = fc.oneof(fc.constantFrom(0, 0.5, 1), fc.double({ min: 0, max: 1, noNaN: true }));
    const property = fc.property(fc.array(arbitraryAim, { minLength: 1, maxLength: 4 }), (aims) => {
      const xs = computeRailPositions(aims.sort((a, b) => a - b));
      for (const x of xs) expect(Math.abs(x)).toBeLessThan(BOARD.maxDropX + 1e-9);
      xs.slice(1).forEach((x, index) => expect(x - xs[index]).toBeGreaterThan(RUSH.railGap - 1e-9));
    });
    await fc.assert(property, { seed: 15 });
  });

  it('assigns each seat to each rail position equally often', () => {
    const counts = SEATS.map(() => [0, 0, 0, 0]);
    for (let seed = 0; seed < 800; seed += 1) {
      const { droppers } = createMatchHarness({ seats: SEATS, options: game.partyOptions, seed }).snapshot;
      droppers.forEach(({ seat }, railIndex) => (counts[seat][railIndex] += 1));
    }
    for (const count of counts.flat()) expect(Math.abs(count - 200)).toBeLessThan(45);
  });
});

describe('Rush round', () => {
  it('drops every puck in the same step, once the last player has released', () => {
    const harness = createRushHarness();
    releasePucks(harness, [0.12, 0.33, 0.62]);
    harness.tick(30);
    harness.send(RELEASE_GESTURE, { seat: 0 });
    expect(harness.snapshot.pucks).toEqual([]);
    expect(harness.getPad(0).widgets.map(({ id }) => id)).toContain('shove');
    expect(harness.getPad(3).widgets.map(({ id }) => id)).toContain('aim');
    releasePucks(harness, [0.5, 0.5, 0.5, 0.95]);
    expect(SEATS.map((seat) => getDropper(harness, seat).fall.puck.x)).toEqual([0.12, 0.33, 0.62, 0.95].map(toDropX));
  });

  it('uses the latest aim timestamped before the release, regardless of arrival order', () => {
    const harness = createRushHarness();
    harness.tick(60);
    harness.send(RELEASE_GESTURE, { seat: 1, atMs: 900 });
    for (const [value, atMs] of [
      [0.7, 800],
      [0.1, 700],
      [0.9, 950],
    ])
      harness.send(createAimGesture(value), { seat: 1, atMs });
    expect(getDropper(harness, 1).aim).toBe(0.7);
  });

  it('drops after 8 s without a release, but waits for a phone whose watermark has stalled', () => {
    const harness = createRushHarness();
    releasePucks(harness, [0.2]);
    harness.waitUntil(({ phase }) => phase === 'falling');
    expect(harness.match.ticks).toBe(480);
    expect(harness.getEvents('puck-dropped').filter(({ timedOut }) => timedOut)).toHaveLength(3);

    const stalledHarness = createRushHarness();
    stalledHarness.withholdsWatermarks = true;
    stalledHarness.tick(600);
    expect(stalledHarness.snapshot.phase).toBe('aiming');
    expect(stalledHarness.match.drainAwaitedSeats().sort((a, b) => a - b)).toEqual(SEATS);
  });

  it("tracks shoves per player, and applies them to that player's puck", () => {
    const harness = createRushHarness();
    releasePucks(harness, [0.1, 0.35, 0.65, 0.9]);
    for (const seat of [1, 1, 2]) harness.send(createSwipe(seat === 1 ? -1 : 1, 0), { seat });
    const droppers = SEATS.map((seat) => getDropper(harness, seat));
    expect(droppers.map(({ shovesLeft }) => shovesLeft)).toEqual([2, 1, 1, 2]);
    expect(droppers.map(({ fall }) => Math.sign(fall.velocity.x))).toEqual([0, -1, 1, 0]);
    expect(droppers.map(({ refusal }) => refusal)).toEqual([null, 'too-soon', null, null]);
  });

  it('scores a puck that hits no other puck the same as in turn mode', () => {
    const soloHarness = createMatchHarness({ seats: [0] });
    soloHarness.drop(0.03);
    soloHarness.waitUntil(({ phase }) => phase === 'summary');
    const harness = createRushHarness({ seats: [0, 1] });
    releasePucks(harness, [0.03, 0.97]);
    harness.waitUntil(({ phase }) => phase === 'summary');
    expect(getDropper(harness, 0).fall.scoredObstacles).toEqual(soloHarness.snapshot.fall.scoredObstacles);
    expect(harness.snapshot.standings[0].total).toBe(soloHarness.snapshot.standings[0].total);
  });

  it('gives the same points for the same inputs from any seat', () => {
    const rounds = [1, 2, 3].map((seed) => {
      const harness = createRushHarness({ seed });
      const seatsInRailOrder = harness.snapshot.droppers.map(({ seat }) => seat);
      // No aim is exactly above a pin, where the side is chosen at random.
      const aims = [0.38, 0.453, 0.453, 0.61];
      releasePucks(
        harness,
        SEATS.map((seat) => aims[seatsInRailOrder.indexOf(seat)]),
      );
      harness.send(createSwipe(1, 0), { seat: seatsInRailOrder[0] });
      harness.waitUntil(({ phase }) => phase === 'summary');
      return {
        seats: seatsInRailOrder.join(),
        points: seatsInRailOrder.map((seat) => getDropper(harness, seat).fall.points).join(),
      };
    });
    expect(new Set(rounds.map(({ seats }) => seats)).size).toBe(3);
    expect(new Set(rounds.map(({ points }) => points)).size).toBe(1);
  });

  it('raises the multiplier of both pucks when they collide', () => {
    const harness = createRushHarness({ seats: [0, 1] });
    releasePucks(harness, [0.4, 0.6]);
    harness.send(createSwipe(1, 0), { seat: 0 });
    harness.send(createSwipe(-1, 0), { seat: 1 });
    harness.tick(20);
    expect(harness.snapshot.droppers.map(({ fall }) => fall.scoredObstacles)).toEqual([['puck 1'], ['puck 0']]);
  });

  it('starts a Rush tie-break for tied leaders, and uses a separate categoryId', () => {
    const harness = createRushHarness({ seats: [0, 1], options: { rounds: 1 } });
    releasePucks(harness, [0.03, 0.97]);
    harness.waitUntil(({ phase, round }) => phase === 'aiming' && round === 2);
    harness.tick();
    releasePucks(harness, [0.03, 0.45]);
    harness.waitUntil(({ phase }) => phase === 'over');
    expect(harness.match.outcome).toMatchObject({ headline: 'Ben wins!', categoryId: 'rush/rounds-1/shoves-2' });
  });
});

describe('complete Rush games', () => {
  const { easy, normal, hard } = BOT_SKILLS;

  it('violate no invariant, and last under two minutes with four players', () => {
    const metrics = simulateGames(2, [0, easy, normal, normal], { mode: 'rush' });
    expect(metrics).toMatchObject({ stuck: 0, lost: 0, throughWall: 0, wrongTotals: 0, timedOut: 0 });
    for (const { seconds } of metrics.lengths) expect(seconds).toBeLessThan(120);
  });

  it('are reproduced exactly by runReplay', () => {
    const match = runToCompletion(createBotMatch([hard, normal, easy, normal], 7, { mode: 'rush', rounds: 2 }));
    expect(runReplay(game, JSON.parse(JSON.stringify(match.toReplay()))).toReplay()).toEqual(match.toReplay());
  });
});
