import { REPORT_DELAY_MS } from '@swingcast/controller/motion';
import { simulateForehands } from '@swingcast/controller/motion/arm.fixture';
import { detectSwings } from '@swingcast/controller/motion/detect-swings';
import { game } from '@swingcast/games/rally/game';
import { createBotPlayer, createRandom, Match, prepareSetup } from '@swingcast/sdk/engine';
import { describe, expect, it } from 'vitest';

const CONTACT_MS = 1500;
const STROKES = [20, 32, 56].map((strength) => detectSwings(simulateForehands([{ atMs: CONTACT_MS, strength }]))[0]);
/** 40 ms inside and outside each edge of the swing window. The margin covers the detector's timestamp error. */
const TIMINGS = [
  { edge: 'opensAtMs', offsetMs: 40, verdict: 'hit' },
  { edge: 'closesAtMs', offsetMs: -40, verdict: 'hit' },
  { edge: 'opensAtMs', offsetMs: -40, verdict: 'early' },
  { edge: 'closesAtMs', offsetMs: 40, verdict: 'late' },
] as const;

interface Delays {
  screenLagMs: number;
  calibratedMs: number;
  networkMs: number;
  hasDetectorDelay: boolean;
}

/** Simulates two players who time their swings by the displayed frame. Returns the expected and actual verdicts. */
async function playWithDelays(
  level: string,
  seed: number,
  { screenLagMs, calibratedMs, networkMs, hasDetectorDelay }: Delays,
) {
  const players = [0, 1].map((seat) => ({ ...createBotPlayer(seat, 1, { level }), control: 'motion' as const }));
  const lags = { screenLagMs: calibratedMs, audioLagMs: 0 };
  const match = new Match(game, await prepareSetup(game, { players, lags, options: { mode: 'coop' } }), seed);
  const [choiceRandom, networkRandom] = [createRandom(seed), createRandom(`network ${seed}`)];
  const [expectedVerdicts, verdicts]: string[][] = [[], []];
  match.onEvent = (event) => {
    if (event.type === 'ball-hit' && !event.serve) verdicts.push('hit');
    if (event.type === 'ball-missed')
      verdicts.push(event.reason !== 'timing' ? event.reason : event.errorMs < 0 ? 'early' : 'late');
  };

  function runUntil(matchMs: number) {
    while (!match.outcome && match.nowMs + 17 <= matchMs) {
      match.tick();
      for (const { seat } of players) match.advanceWatermark(seat, match.nowMs - networkMs - REPORT_DELAY_MS - 40);
    }
  }

  while (!match.outcome && expectedVerdicts.length < 60) {
    const { phase, turn, ball, serveFromMs } = match.snapshot;
    if (phase === 'break' || phase === 'over') {
      runUntil(match.nowMs + 100);
      continue;
    }
    const timing = TIMINGS[choiceRandom.chance(0.8) ? choiceRandom.int(2) : 2 + choiceRandom.int(2)];
    if (phase === 'rally') expectedVerdicts.push(timing.verdict);
    const drawnMs = phase === 'rally' ? ball![timing.edge] + timing.offsetMs : Math.max(serveFromMs, match.nowMs) + 800;
    const { swing, atMs, reportedMs } = choiceRandom.pick(STROKES);
    const [timestampMs, sentMs] = [atMs, reportedMs].map(
      (ms) => drawnMs + screenLagMs + (hasDetectorDelay ? ms - CONTACT_MS : 0),
    );
    const arrivedMs = sentMs + networkRandom.between(0, networkMs);
    runUntil(arrivedMs);
    match.input(turn, swing, timestampMs, arrivedMs);
  }
  return { expectedVerdicts, verdicts };
}

const NO_DELAYS = { screenLagMs: 0, calibratedMs: 0, networkMs: 0, hasDetectorDelay: false };
const ALL_DELAYS = { screenLagMs: 300, calibratedMs: 300, networkMs: 250, hasDetectorDelay: true };

describe('Rally with 300 ms of screen lag, detector delay and up to 250 ms of network delay', () => {
  it.each(['easy', 'medium', 'hard'])('verdicts on %s equal those with no delay', async (level) => {
    const observedVerdicts = new Set();
    for (let seed = 1; seed <= 12; seed += 1) {
      const baseline = await playWithDelays(level, seed, NO_DELAYS);
      expect(baseline.verdicts).toEqual(baseline.expectedVerdicts);
      expect(await playWithDelays(level, seed, ALL_DELAYS)).toEqual(baseline);
      for (const verdict of baseline.verdicts) observedVerdicts.add(verdict);
    }
    expect(observedVerdicts).toEqual(new Set(['hit', 'early', 'late']));
  });

  it('verdicts differ from the expected ones if the lag is not calibrated', async () => {
    const { expectedVerdicts, verdicts } = await playWithDelays('hard', 1, { ...ALL_DELAYS, calibratedMs: 0 });
    expect(verdicts).not.toEqual(expectedVerdicts);
  });
});
