// Plays full songs on simulated time, so that results do not depend on machine load.
import { TvClock } from '@swingcast/controller/link/tv-clock';
import {
  createHumanPlayer,
  createMatch,
  getScore,
  getStats,
  playMoves,
  recordBotMoves,
} from '@swingcast/games/rhythm/match.fixture';
import { BUILT_IN_SONGS } from '@swingcast/games/rhythm/music/originals';
import { simulateTapAlong } from '@swingcast/games/tap-along/tap-along.fixture';
import { createRandom, NO_LAGS } from '@swingcast/sdk/engine';
import { expect, it } from 'vitest';

const chart = await BUILT_IN_SONGS[0].loadChart();

/**
 * Runs `TvClock` sync over a link with 10 to 70 ms of delay each way. Returns a function from match time to the phone's
 * timestamp; call it with increasing times.
 */
function createSyncedClock(random) {
  const sampleDelayMs = () => random.between(10, 70);
  const [clockOffsetMs, rate] = [random.between(1e4, 1e7), 1 + random.between(-1e-4, 1e-4)];
  const toPhoneMs = (matchMs) => clockOffsetMs + matchMs * rate;
  const clock = new TvClock(0);
  let pingMs = -2000;
  return (matchMs) => {
    // Apply an exchange only after the maximum round trip of 140 ms has elapsed.
    while (pingMs + 140 < matchMs) {
      const tvMs = pingMs + sampleDelayMs();
      const pongAtMs = tvMs + sampleDelayMs();
      clock.handlePong({ clock: 'tv', sentMs: toPhoneMs(pingMs), tvMs }, toPhoneMs(pongAtMs));
      pingMs = clock.hasConverged ? pingMs + 1000 : pongAtMs;
    }
    return clock.toTimestamp(toPhoneMs(matchMs)).atMs;
  };
}

it('a perfect player gets at least 99% GREAT with clock sync over 10 to 70 ms of delay each way', () => {
  const moves = recordBotMoves(chart, 1);
  for (let seed = 1; seed <= 10; seed += 1) {
    const random = createRandom(seed);
    const getTimestamp = createSyncedClock(random);
    const timestampedMoves = moves.map(({ gesture, atMs }) => ({ gesture, atMs: getTimestamp(atMs) }));
    const { great } = getStats(playMoves(createMatch(chart), timestampedMoves, () => random.between(10, 70)));
    expect(great / chart.levels.normal.notes.length).toBeGreaterThanOrEqual(0.99);
  }
});

it('after tap-along calibration, the score with 300 ms of lag is within 5% of the score with none', () => {
  const lagMs = 300;
  for (let seed = 1; seed <= 10; seed += 1) {
    // Tap timing error is about 19 ms in both the song and the tap-along.
    const moves = recordBotMoves(chart, 0.7, seed);
    const computeScore = (lags, delayMs, inputOffsetMs = 0) => {
      const match = createMatch(chart, { lags, players: [createHumanPlayer(0, { inputOffsetMs })] });
      return getScore(
        playMoves(
          match,
          moves.map(({ gesture, atMs }) => ({ gesture, atMs: atMs + delayMs })),
        ),
      );
    };
    const tapper = { flashMs: lagMs, clickMs: lagMs, spreadMs: 19 };
    const { lags, seats } = simulateTapAlong([tapper], { short: true, seed }).outcome.findings;
    const baselineScore = computeScore(NO_LAGS, 0);
    // Video and audio are each advanced by their calibrated lag, and the player may follow either.
    for (const compensationMs of [lags.screenLagMs, lags.audioLagMs]) {
      expect(computeScore(lags, lagMs - compensationMs, seats[0]?.inputOffsetMs) / baselineScore).toBeGreaterThan(0.95);
    }
    expect(computeScore(NO_LAGS, lagMs) / baselineScore).toBeLessThan(0.7);
  }
});
