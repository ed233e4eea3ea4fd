import { describe, expect, test } from 'vitest';
import { getFractionForTarget, getLaneAt, getTargetAtFraction } from '../aim.ts';
import { createPhoneMatch } from '../match.fixture.ts';
import { CELLS } from '../tuning.ts';
import { computeFaultOdds } from './risk.ts';

function createServedMatch(mode = 'classic', overrides = {}) {
  const match = createPhoneMatch({ seats: [0, 1], options: { mode, shrink: false }, ...overrides });
  match.serve(3);
  return match;
}

describe('aiming by swing timing', () => {
  test('sends an early swing cross-court, a late swing down the line and a mid-window swing to the centre', () => {
    const relativeLanes = [0.325, 0.5, 0.675].map((windowFraction) => {
      const match = createServedMatch();
      match.returnAtFraction(0.4);
      const incomingLane = match.snapshot.ball.lane;
      match.returnAtFraction(windowFraction);
      return Math.round(10 * Math.sign(incomingLane) * match.snapshot.ball.lane) || 0;
    });
    expect(relativeLanes).toEqual([-5, 0, 5]);
  });

  test("gives the marker's lane for both touch and motion input, regardless of lag", () => {
    const motionMatch = createServedMatch('classic', { screenLagMs: 200 });
    const markerTarget = getTargetAtFraction(motionMatch.snapshot.ball, 0.3);
    motionMatch.returnBall(3, 0.3 * motionMatch.getWindowMs(), 240);
    const touchMatch = createServedMatch();
    const atMs = touchMatch.snapshot.ball.opensAtMs + 0.3 * touchMatch.getWindowMs();
    touchMatch.runUntilMs(atMs);
    touchMatch.input(1, { type: 'press', widget: 'shots', cell: 3 }, atMs, atMs);
    for (const { snapshot } of [motionMatch, touchMatch]) expect(snapshot.ball.lane).toBeCloseTo(markerTarget.lane);
  });

  test('is offset by side spin', () => {
    const lanes = ['left', 'right'].map((spin) => {
      const match = createServedMatch();
      match.returnAtFraction(0.5, { cell: 3, spin });
      return match.snapshot.ball.lane;
    });
    expect(lanes).toEqual([expect.closeTo(-0.5), expect.closeTo(0.5)]);
  });

  test.each([
    ['classic', 0.5],
    ['coop', 0],
  ])('offsets a side-spin serve in %s to lane %d', (mode, lane) => {
    const match = createPhoneMatch({ seats: [0, 1], options: { mode } });
    match.serve({ cell: 3, spin: 'top-left' });
    expect(match.snapshot.ball).toMatchObject({ serve: true, lane, fault: null });
  });

  test.each([
    ['easy', 700, 1],
    ['hard', 300, 0.5],
  ])('on %s, a %i ms window limits the aim to lane %d', (level, windowMs, lane) => {
    const match = createServedMatch('knockout', { level });
    match.returnAtFraction(0.5, 5);
    const { ball } = match.snapshot;
    expect([match.getWindowMs(), Math.abs(getTargetAtFraction(ball, 0).lane)]).toEqual([windowMs, lane]);
    expect(getFractionForTarget(ball, { to: ball.from, lane: -1 })).toBeCloseTo(ball.lane > 0 ? 0.15 : 0.85);
  });

  test('selects the receiver in knockout', () => {
    const seats = [0, 1, 2, 3];
    const { to, sweep } = createServedMatch('knockout', { seats }).snapshot.ball;
    expect(new Set([to, ...sweep.map((segment) => segment.to)])).toEqual(new Set(seats));
    for (const targetSegment of sweep) {
      const match = createServedMatch('knockout', { seats });
      match.returnAtFraction(getFractionForTarget(match.snapshot.ball, { to: targetSegment.to, lane: 0 }));
      expect(match.snapshot.ball).toMatchObject({ to: targetSegment.to, lane: expect.closeTo(0), fault: null });
    }
  });

  test('is disabled in co-op', () => {
    const match = createServedMatch('coop');
    match.returnAtFraction(0);
    expect(match.snapshot.ball).toMatchObject({ lane: 0, stretch: 0, sweep: [] });
  });
});

describe('running', () => {
  test.each([
    ['easy', 0.5, 700],
    ['easy', 0, 420],
    ['gentle', 0.5, 1200],
    ['gentle', 0, 1000],
  ])('on %s, a hard flat shot at window fraction %d leaves a %i ms window', (level, windowFraction, windowMs) => {
    const match = createServedMatch('knockout', { level });
    match.returnAtFraction(windowFraction, 5);
    expect(match.getWindowMs()).toBe(windowMs);
  });

  test('a player drifts back to lane 0 and stops', () => {
    expect([0, 2500, 60_000].map((nowMs) => getLaneAt({ lane: -0.9, atMs: 0 }, nowMs))).toEqual([
      -0.9,
      expect.closeTo(-0.6),
      0,
    ]);
  });

  test('a ball bounces high after a lob or a scramble, and a smash off it is faster', () => {
    const playSmashAfter = (cell) => {
      const match = createServedMatch('knockout');
      match.returnAtFraction(0.5, cell);
      const { isHighBounce } = match.snapshot.ball;
      match.returnAtFraction(0.5, 7);
      return [isHighBounce, Math.round(match.snapshot.ball.opensAtMs - match.snapshot.ball.launchedAtMs)];
    };
    expect([playSmashAfter(0), playSmashAfter(3)]).toEqual([
      [true, 395],
      [false, 500],
    ]);
    const match = createServedMatch('knockout');
    match.returnAtFraction(0, 5);
    match.returnAtFraction(0.5);
    expect(match.snapshot.ball.isHighBounce).toBe(true);
  });
});

describe('fault probabilities', () => {
  const formatOddsTable = (overrides) =>
    CELLS.map((cell) => {
      const attempt = {
        shot: { cell, spin: null },
        lane: 0,
        stretch: 0,
        isOffHighBall: false,
        gentleness: 0,
        ...overrides,
      };
      return Object.values(computeFaultOdds(attempt)).map(Math.round).join('/');
    }).join(' ');

  test.each([
    [{ lane: 0.7, isOffHighBall: true }, '0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0'],
    [{ lane: 0 }, '0/0 0/0 0/0 0/0 0/0 0/0 2/2 4/4 10/10'],
    [{ lane: -1 }, '0/6 0/7 0/9 1/5 1/6 2/8 3/8 6/11 15/20'],
    [{ lane: 1, isOffHighBall: true }, '0/6 0/7 0/9 1/5 1/6 2/8 0/5 0/5 0/5'],
    [{ lane: 0.1, stretch: 1, isOffHighBall: true }, '0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0'],
    [{ lane: 1, stretch: 1, isOffHighBall: true }, '0/36 0/42 0/54 6/30 6/36 12/48 0/30 0/30 0/30'],
  ])('net and out percentages for %j', (overrides, expectedTable) => {
    expect(formatOddsTable(overrides)).toBe(expectedTable);
  });
});
