import { createRandom, NO_LAGS } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game } from './game.ts';
import { getCueTimes } from './metronome.ts';
import { createTapAlongMatch, simulateTapAlong } from './tap-along.fixture.ts';
import { BEAT_MS } from './tuning.ts';

const expectNear = (expectedMs, toleranceMs) =>
  expect.toSatisfy((actualMs) => Math.abs(actualMs - expectedMs) <= toleranceMs, `about ${expectedMs}`);

describe('tap-along with one player', () => {
  it('measures any lag within ±1 s despite jitter and missed taps', async () => {
    const audioLag = fc.oneof(fc.constantFrom(-1000, 1000, 650), fc.integer({ min: -1000, max: 1000 }));
    await fc.assert(
      fc.property(fc.integer({ min: 40, max: 460 }), audioLag, fc.nat(), (flashMs, clickMs, seed) => {
        const { findings } = simulateTapAlong([{ flashMs, clickMs, spreadMs: 25, missRate: 0.1 }], { seed }).outcome;
        expect(findings.lags).toEqual({ screenLagMs: expectNear(flashMs, 30), audioLagMs: expectNear(clickMs, 30) });
      }),
      { seed: 3, numRuns: 100 },
    );
  });

  it("ignores the configured lags, and subtracts the player's inputOffsetMs", () => {
    const lags = { screenLagMs: 400, audioLagMs: -200 };
    const { outcome } = simulateTapAlong([{ flashMs: 130, clickMs: 680, inputOffsetMs: 30 }], { lags });
    expect(outcome.findings).toEqual({ lags: { screenLagMs: 100, audioLagMs: 650 }, seats: [] });
  });

  it("attributes a negative screen lag to the player's inputOffsetMs", () => {
    expect(simulateTapAlong([{ flashMs: -30, clickMs: 20 }]).outcome.findings).toEqual({
      lags: { screenLagMs: 0, audioLagMs: 50 },
      seats: [{ seat: 0, inputOffsetMs: -30 }],
    });
  });

  it('sets audioLagMs equal to screenLagMs when there are no taps to the clicks', () => {
    const { findings } = simulateTapAlong([{ flashMs: 300 }], { short: true }).outcome;
    expect(findings.lags).toEqual({ screenLagMs: 300, audioLagMs: 300 });
  });

  function simulateTaps(tapTimesMs) {
    const match = createTapAlongMatch([{}]);
    for (const atMs of tapTimesMs) {
      match.advanceTo(atMs);
      match.input(0, { type: 'press', widget: 'right' }, atMs, atMs);
    }
    match.advanceTo(1e6);
    return match.outcome;
  }

  it('picks the most likely lag when the player also taps on the rests', () => {
    const beatTimesMs = Array.from({ length: 27 }, (_, beat) => getCueTimes('flash')[0] + 300 + beat * BEAT_MS);
    expect(simulateTaps(beatTimesMs).findings.lags.screenLagMs).toBe(300);
  });

  it('returns no findings for taps at random times', () => {
    const random = createRandom(3);
    let atMs = 0;
    expect(simulateTaps(Array.from({ length: 70 }, () => (atMs += random.between(160, 900)))).findings).toBeUndefined();
  });
});

it("attributes the median lag to the TV, and each deviation to that player's inputOffsetMs", () => {
  const players = [-40, 0, 25].map((offsetMs) => ({ flashMs: 200 + offsetMs, clickMs: 350 + offsetMs }));
  expect(simulateTapAlong([...players, {}]).outcome.findings).toEqual({
    lags: { screenLagMs: 200, audioLagMs: 350 },
    seats: [
      { seat: 0, inputOffsetMs: -40 },
      { seat: 2, inputOffsetMs: 25 },
    ],
  });
});

describe('tap-along with the short option', () => {
  it('ends within 9 s, with no findings, when there are no taps', () => {
    const match = simulateTapAlong([{}], { short: true });
    expect(match.nowMs).toBeLessThan(9000);
    expect(match.outcome.findings).toBeUndefined();
  });

  it('ends with no findings when skip is pressed', () => {
    const match = createTapAlongMatch([{}], { short: true });
    expect(game.pad(match.snapshot).widgets.at(-1)).toMatchObject({ id: 'skip', label: matchMessage('Skip') });
    match.input(0, { type: 'press', widget: 'skip' }, 0);
    expect(match.outcome).not.toHaveProperty('findings');
  });
});

it('loadMusic places each click at its cue time, with no lag compensation', async () => {
  const { track, startsAtMs } = await game.loadMusic({ lags: { ...NO_LAGS, audioLagMs: 300 } });
  const isLoudAt = (ms) => {
    const startIndex = Math.round(((ms - startsAtMs) * track.sampleRate) / 1000);
    return track.channels[0].slice(Math.max(0, startIndex), startIndex + 80).some((sample) => Math.abs(sample) > 0.3);
  };
  expect(getCueTimes('click').filter((atMs) => !isLoudAt(atMs) || (atMs > startsAtMs && isLoudAt(atMs - 3)))).toEqual(
    [],
  );
});
