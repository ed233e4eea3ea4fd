import { describe, expect, it } from 'vitest';
import { game } from '../game.ts';
import { createMatchHarness } from '../plinko.fixture.ts';

const getTurnSeats = (harness) => harness.getEvents('turn-began').map(({ seat }) => seat);
const getTotals = ({ snapshot }) => snapshot.standings.map(({ total }) => total);
const finishMatch = (harness) => harness.waitUntil(({ phase }) => phase === 'over');

describe('turns', () => {
  it('rotate in seat order, skipping empty seats, for five rounds', () => {
    const harness = createMatchHarness({ seats: [1, 3] });
    for (let turn = 0; turn < 10; turn += 1) harness.playTurn(0.05 + turn / 11);
    finishMatch(harness);
    expect(getTurnSeats(harness)).toEqual([1, 3, 1, 3, 1, 3, 1, 3, 1, 3]);
    expect(harness.match.outcome.results.map(({ score }) => score)).toEqual(getTotals(harness));
    expect(harness.match.outcome).toMatchObject({ versus: true, category: '5 rounds, 2 shoves' });
  });

  it('start with each seat equally often when the first seat is random', () => {
    const startCounts = [0, 0, 0, 0];
    for (let seed = 0; seed < 800; seed += 1) {
      startCounts[createMatchHarness({ seats: [0, 1, 2, 3], options: { first: 'drawn' }, seed }).snapshot.seat] += 1;
    }
    for (const count of startCounts) expect(Math.abs(count - 200)).toBeLessThan(40);
  });

  it('use the same pin layout for every round, seed and player count', () => {
    const paths = [1, 2, 3, 4].flatMap((seed) => {
      const harness = createMatchHarness({ seats: [0, 1, 2, 3].slice(0, seed), seed });
      return [0, 1, 2].map(() => {
        harness.drop(0.37);
        harness.waitUntil(({ fall }) => !fall.isZoneOpen);
        const { puck, scoredObstacles } = harness.snapshot.fall;
        harness.waitUntil(({ phase }) => phase === 'aiming');
        return `${puck.x.toFixed(6)} ${scoredObstacles}`;
      });
    });
    expect(new Set(paths).size).toBe(1);
  });

  it('each begin at a multiplier of 1', () => {
    const harness = createMatchHarness();
    for (const aim of [0.3, 0.45, 0.6, 0.7]) {
      harness.drop(aim);
      expect(harness.snapshot.fall).toMatchObject({ scoredObstacles: [], puck: { multiplier: 1 } });
      harness.waitUntil(({ landing }) => landing);
      expect(harness.snapshot.landing.multiplier).toBeGreaterThan(1.5);
      expect(harness.snapshot.landing.multiplier).toBeCloseTo(1.15 ** harness.snapshot.fall.scoredObstacles.length);
    }
  });

  it('leave every earlier puck at its resting position', () => {
    const harness = createMatchHarness();
    for (let turn = 0; turn < 6; turn += 1) {
      const previousPucks = harness.snapshot.pucks;
      harness.drop(0.1 + turn / 7);
      harness.tick(30);
      expect(harness.snapshot.pucks.slice(0, turn)).toEqual(previousPucks);
      harness.waitUntil(({ phase }) => phase === 'aiming');
      expect(harness.snapshot.pucks).toHaveLength(turn + 1);
    }
  });

  it('use slow motion at the last row, and fast-forward while the heap settles', () => {
    const harness = createMatchHarness();
    harness.drop(0.37);
    harness.waitUntil((snapshot) => game.pace(snapshot) < 1);
    expect(Math.abs(harness.snapshot.fall.puck.y - 4.025)).toBeLessThan(1.1);
    harness.waitUntil((snapshot) => game.pace(snapshot) > 1);
    expect(harness.snapshot.landing).not.toBeNull();
  });
});

describe('aiming', () => {
  it('clamps the slider value, and ends when the active player presses Drop', () => {
    const harness = createMatchHarness();
    for (const value of [7, NaN]) harness.send({ type: 'value', widget: 'aim', value });
    harness.send({ type: 'press', widget: 'drop' }, { seat: 1 });
    expect(harness.snapshot.phase).toBe('aiming');
    harness.send({ type: 'press', widget: 'drop' });
    expect(harness.snapshot.fall.puck).toMatchObject({ x: 6.5, y: 12.5 });
  });

  it('times out after 15 s, and offsets the puck to a seeded side of the pin below', () => {
    const sides = [1, 2, 3, 4, 5, 6].map((seed) => {
      const harness = createMatchHarness({ seed });
      harness.waitUntil(({ phase }) => phase === 'falling');
      expect(harness.match.ticks).toBe(900);
      return harness.snapshot.fall.puck.x;
    });
    expect(new Set(sides)).toEqual(new Set([-0.01, 0.01]));
  });

  it('waits for a locked phone, and restarts the aim timer when it returns', () => {
    const harness = createMatchHarness();
    harness.tick(840);
    harness.withholdsWatermarks = true;
    harness.tick(120);
    expect([0, 1].map((seat) => game.needs(harness.snapshot, seat))).toEqual([true, false]);
    for (const type of ['seat-away', 'paused', 'seat-back', 'resumed']) harness.match.notice({ type, seat: 0 });
    harness.tick();
    expect(harness.snapshot).toMatchObject({ phase: 'aiming', secondsLeft: 15 });
  });

  it('ignores a release made during a pause', () => {
    const harness = createMatchHarness();
    harness.tick(10);
    harness.send({ type: 'value', widget: 'aim', value: 0.2 });
    harness.match.notice({ type: 'paused' });
    harness.send({ type: 'release', widget: 'aim' });
    harness.match.notice({ type: 'resumed' });
    const pausedAtMs = harness.match.nowMs + 9;
    harness.tick(10);
    harness.send({ type: 'release', widget: 'aim' }, { atMs: pausedAtMs });
    expect(harness.snapshot).toMatchObject({ phase: 'aiming', padAim: 0.2 });
  });
});

describe('end of the match', () => {
  // Mirrored aims fall to opposite sides and score equally.
  const [LEFT_AIM, RIGHT_AIM, WINNING_AIM] = [0.03, 0.97, 0.45];

  function createTiedHarness() {
    const harness = createMatchHarness({ options: { rounds: 1 } });
    harness.playTurn(LEFT_AIM);
    harness.playTurn(RIGHT_AIM);
    return harness;
  }

  it("starts a tie-break on a cleared board, with the leaders' totals carried over", () => {
    const harness = createTiedHarness();
    const [carriedTotal] = getTotals(harness);
    expect(harness.snapshot.phase).toBe('tie-break');
    harness.waitUntil(({ phase }) => phase === 'aiming');
    expect(harness.snapshot.pucks).toEqual([]);
    expect(getTotals(harness)).toEqual([carriedTotal, carriedTotal]);
    harness.playTurn(LEFT_AIM);
    harness.playTurn(WINNING_AIM);
    finishMatch(harness);
    expect(harness.match.outcome).toMatchObject({
      headline: 'Ben wins!',
      results: [{ rank: 2, score: 2 * carriedTotal }, { rank: 1 }],
    });
  });

  it('declares a shared win after ten extra rounds', () => {
    const harness = createTiedHarness();
    for (let round = 0; round < 10; round += 1) for (const aim of [LEFT_AIM, RIGHT_AIM]) harness.playTurn(aim);
    finishMatch(harness);
    expect(harness.match.outcome).toMatchObject({
      headline: 'Ada and Ben share the win!',
      results: [{ rank: 1 }, { rank: 1 }],
    });
  });

  it('gives a solo player a score and persistent stats', () => {
    const harness = createMatchHarness({ seats: [2], options: { rounds: 1 } });
    harness.playTurn(WINNING_AIM);
    finishMatch(harness);
    const { versus, results } = harness.match.outcome;
    expect(versus).toBe(false);
    expect(results[0].stats).toContainEqual(
      expect.objectContaining({ key: 'bestDrop', value: results[0].score, keep: 'best' }),
    );
  });

  it('produces an outcome immediately on an ended notice during a fall', () => {
    const harness = createMatchHarness();
    harness.playTurn(LEFT_AIM);
    harness.drop(RIGHT_AIM);
    harness.match.notice({ type: 'ended' });
    expect(harness.match.outcome.results).toMatchObject([{ rank: 1 }, { rank: 2, score: 0 }]);
  });
});
