// Tests network stalls, pauses, and phones that disconnect and reconnect.
import { createRandom } from '@swingcast/sdk/engine';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createChart,
  createHumanPlayer,
  createMatch,
  createNotesOfAllTypes,
  createPress,
  createRelease,
  createTap,
  createTapNotes,
  getBeatMs,
  getScore,
  getStats,
  playMoves,
  recordBotMoves,
} from '../match.fixture.ts';

/** Delivers each move after `getDelayMs(move)`, in arrival order. The watermark never passes a move still in flight. */
function deliverUnordered(match, moves, getDelayMs) {
  const inFlightMoves = moves.map((move) => ({ ...move, arrivedMs: move.atMs + getDelayMs(move) }));
  inFlightMoves.sort((a, b) => a.arrivedMs - b.arrivedMs);
  while (inFlightMoves.length > 0) {
    const { gesture, atMs, arrivedMs } = inFlightMoves.shift();
    match.advanceTo(arrivedMs);
    match.input(0, gesture, atMs, arrivedMs);
    match.advanceWatermark(0, Math.min(arrivedMs, ...inFlightMoves.map((move) => move.atMs)));
  }
  return playMoves(match, []);
}

describe('delayed and reordered gestures', () => {
  const chart = createChart(createNotesOfAllTypes(2));

  it('give the same outcome at any skill level', async () => {
    const scenarioArbitrary = fc.record({
      seed: fc.nat(),
      skill: fc.constantFrom(0, 0.3, 0.7, 1),
      strayCount: fc.integer({ min: 0, max: 40 }),
      // A coarse clock gives many gestures the same timestamp.
      clockResolutionMs: fc.constantFrom(0.01, 1, 16),
      maxDelayMs: fc.constantFrom(60, 700, 5000),
      inputOffsetMs: fc.integer({ min: -200, max: 200 }),
    });
    const property = fc.property(
      scenarioArbitrary,
      ({ seed, skill, strayCount, clockResolutionMs, maxDelayMs, inputOffsetMs }) => {
        const random = createRandom(seed);
        const strayTaps = Array.from({ length: strayCount }, () =>
          createTap(getBeatMs(random.between(0, 32)), random.pick(['left', 'right'])),
        );
        const moves = [...recordBotMoves(chart, skill, seed), ...strayTaps.flat()]
          .map(({ gesture, atMs }) => ({
            gesture,
            atMs: Math.round((atMs + inputOffsetMs) / clockResolutionMs) * clockResolutionMs,
          }))
          .sort((a, b) => a.atMs - b.atMs);
        const createOffsetMatch = () => createMatch(chart, { players: [createHumanPlayer(0, { inputOffsetMs })] });
        const immediateMatch = playMoves(createOffsetMatch(), moves);
        const delayedMatch = deliverUnordered(createOffsetMatch(), moves, () => random.between(0, maxDelayMs));
        expect(getScore(immediateMatch)).toBeGreaterThan(100_000);
        expect(delayedMatch.outcome).toEqual(immediateMatch.outcome);
      },
    );
    await fc.assert(property, { seed: 17, numRuns: 25, endOnFailure: true });
  });

  it('leave a perfect score intact over twenty 2 s stalls, each delivered in reverse order', () => {
    const longChart = createChart(createNotesOfAllTypes(10));
    const getDelayMs = ({ atMs }) => (atMs % 4000 < 2000 ? 2000 - 1.001 * (atMs % 4000) + 5 : 20);
    expect(getScore(deliverUnordered(createMatch(longChart), recordBotMoves(longChart, 1), getDelayMs))).toBe(
      1_000_000,
    );
  });
});

describe('a pause during a hold', () => {
  const createSouthVector = (atMs) => ({ atMs, gesture: { type: 'vector', widget: 'left', x: 0, y: -1 } });
  const HOLD_INPUTS = {
    hold: (atMs) => [createPress(atMs)],
    'critical-hold': (atMs) => [createPress(atMs), createPress(atMs, 'right')],
    'slide-hold': (atMs) => [createPress(atMs), createSouthVector(atMs)],
  };

  /**
   * Pauses on one of the hold's ticks, releasing both hands as the TV does. `createRegrabMoves` receives the pause's
   * time.
   */
  function getScoreAfterPause(type, createRegrabMoves) {
    const match = createMatch(createChart([{ type, beat: 0, length: 4, direction: 'S' }]));
    const sendMoves = (moves) => moves.forEach(({ gesture, atMs }) => match.input(0, gesture, atMs));
    match.advanceTo(getBeatMs(0) + 20);
    sendMoves(HOLD_INPUTS[type](getBeatMs(0)));
    match.advanceTo(getBeatMs(1) + 1);
    match.notice({ type: 'paused' });
    sendMoves([createRelease(match.nowMs), createRelease(match.nowMs, 'right')]);
    match.notice({ type: 'resumed' });
    return getScore(playMoves(match, [...createRegrabMoves(match.nowMs), createRelease(getBeatMs(4))]));
  }

  it.each(Object.keys(HOLD_INPUTS))(
    'loses no ticks if the %s is held again on resume, and the remaining ticks otherwise',
    (type) => {
      expect(getScoreAfterPause(type, HOLD_INPUTS[type])).toBe(1_000_000);
      expect(getScoreAfterPause(type, (atMs) => HOLD_INPUTS[type](atMs + 250))).toBe(1_000_000);
      expect(getScoreAfterPause(type, (atMs) => HOLD_INPUTS[type](atMs + 400))).toBe(150_000 + 850 * 400);
      expect(getScoreAfterPause(type, () => [])).toBe(150_000 + 850 * 400);
    },
  );
});

describe('a phone that reconnects', () => {
  function getStatsAfterReconnect(playedBeats) {
    const match = createMatch(createChart(createTapNotes(16)));
    match.advanceTo(getBeatMs(0));
    for (const { gesture, atMs } of createTap(getBeatMs(0))) match.input(0, gesture, atMs, atMs);
    match.advanceTo(getBeatMs(2.5));
    match.notice({ type: 'seat-away', seat: 0 });
    match.advanceTo(getBeatMs(4.5));
    match.notice({ type: 'seat-back', seat: 0 });
    return getStats(
      playMoves(
        match,
        playedBeats.flatMap((beat) => createTap(getBeatMs(beat))),
      ),
    );
  }

  it('retains its chain through mistimed taps, and counts the skipped notes in the away stat', () => {
    const mistimedBeats = [5.5, 6.5, 7.5];
    expect(getStatsAfterReconnect([...mistimedBeats, 8, 9, 10, 11, 12, 13, 14, 15])).toMatchObject({
      away: 7,
      miss: 0,
      bestChain: 9,
    });
  });

  it('has a grace period that ends at its first hit', () => {
    expect(getStatsAfterReconnect([6, 8, 9, 10, 11, 12, 13, 14, 15])).toMatchObject({ away: 5, miss: 1 });
  });

  it('has a grace period of at most 3 s', () => {
    expect(getStatsAfterReconnect([])).toMatchObject({ away: 10, miss: 5 });
  });
});
