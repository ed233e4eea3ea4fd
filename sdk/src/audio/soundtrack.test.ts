import { expect, it } from 'vitest';
import { createRandom } from '../engine/index.ts';
import { AudioClockSmoother } from './audio-clock-smoother.ts';
import { Soundtrack } from './soundtrack.ts';

const STARTS_AT_MS = 2700;

/** Simulates an audio clock that drifts and advances one buffer at a time, and a host that syncs to it every few ms. */
function createFakeTv({ lengthMs, drift = 0, bufferMs = 10, state = 'running' }) {
  const random = createRandom(6);
  const sources = [];
  const audioParam = {
    setValueAtTime() {},
    linearRampToValueAtTime() {},
    cancelScheduledValues() {},
    setTargetAtTime() {},
  };
  const context = {
    state,
    get currentTime() {
      // Reports the time of the buffer being filled, so the mean error is zero.
      return (Math.round(tv.audioMs / bufferMs) * bufferMs) / 1000;
    },
    createBuffer: (_, length, sampleRate) => ({
      duration: length / sampleRate,
      getChannelData: () => new Float32Array(length),
    }),
    createGain: () => ({ gain: audioParam, connect() {} }),
    createBufferSource: () => ({
      connect() {},
      addEventListener() {},
      start(when, offset) {
        expect(when).toBeGreaterThan(context.currentTime);
        sources.push(Object.assign(this, { whenMs: when * 1000, offsetMs: offset * 1000, stopped: false }));
      },
      stop() {
        this.stopped = true;
      },
    }),
  };
  const track = { sampleRate: 1000, channels: [new Float32Array(lengthMs)] };
  const soundtrack = new Soundtrack(context, {}, { track, startsAtMs: STARTS_AT_MS });
  const advanceClocks = (ms) => {
    tv.pageMs += ms;
    if (context.state === 'running' && !tv.stalled) tv.audioMs += ms * (1 + drift);
  };
  const tv = {
    context,
    sources,
    pageMs: 50_000,
    audioMs: 1234,
    matchMs: 0,
    stalled: false,
    /** Runs for `durationMs`, and returns the maximum difference between match time and the playback position. */
    run(durationMs) {
      let maxErrorMs = 0;
      for (const endMs = tv.pageMs + durationMs; tv.pageMs < endMs;) {
        const stepMs = random.chance(0.01) ? random.between(16, 60) : random.between(4, 6);
        advanceClocks(stepMs);
        const syncedMatchMs = soundtrack.syncMatchTime(tv.pageMs, tv.matchMs + stepMs);
        if (syncedMatchMs < tv.matchMs) throw new Error(`match time decreased from ${tv.matchMs} to ${syncedMatchMs}`);
        tv.matchMs = syncedMatchMs;
        const source = sources.find(({ stopped, whenMs }) => !stopped && whenMs <= tv.audioMs);
        const soundMs = source && STARTS_AT_MS + source.offsetMs + tv.audioMs - source.whenMs;
        if (source) maxErrorMs = Math.max(maxErrorMs, Math.abs(soundMs - tv.matchMs));
      }
      return maxErrorMs;
    },
    pause(durationMs) {
      soundtrack.stop();
      advanceClocks(durationMs);
    },
  };
  return tv;
}

it.each([
  [0.001, 10],
  [-0.001, 21],
])(
  'stays within 5 ms of an audio clock that drifts by %f in steps of %i ms, over ten minutes with pauses',
  (drift, bufferMs) => {
    const tv = createFakeTv({ lengthMs: 620_000, drift, bufferMs });
    for (let minute = 0; minute < 10; minute += 1) {
      expect(tv.run(60_000)).toBeLessThan(5);
      tv.pause(3000 + 1777 * minute);
    }
    expect(tv.sources.map(({ stopped }) => stopped)).toEqual(Array(10).fill(true));
    expect(tv.sources[0].offsetMs).toBe(0);
  },
);

it('uses the page clock throughout while the audio context is suspended', () => {
  const tv = createFakeTv({ lengthMs: 20_000, state: 'suspended' });
  tv.run(25_000);
  expect(tv.matchMs).toBeCloseTo(tv.pageMs - 50_000);
  expect(tv.sources).toEqual([]);
});

it('starts at the current match time on unlock, and again after an interruption', () => {
  const tv = createFakeTv({ lengthMs: 60_000, state: 'suspended' });
  for (const round of [1, 2]) {
    tv.context.state = 'suspended';
    tv.run(10_000);
    tv.context.state = 'running';
    expect(tv.run(5000)).toBeLessThan(5);
    expect(tv.sources).toHaveLength(round);
    expect(Math.abs(tv.matchMs - (tv.pageMs - 50_000))).toBeLessThan(20);
  }
});

it('advances during an audio device stall, and resynchronises soon after recovery', () => {
  const tv = createFakeTv({ lengthMs: 60_000 });
  tv.run(5000);
  tv.stalled = true;
  tv.run(4000);
  tv.stalled = false;
  tv.run(1000);
  expect(tv.run(5000)).toBeLessThan(5);
  expect(tv.matchMs).toBeGreaterThan(14_500);
  expect(tv.sources.filter(({ stopped }) => !stopped)).toHaveLength(1);
});

it('AudioClockSmoother resets on an error above 50 ms, and its reading never decreases', () => {
  const smoother = new AudioClockSmoother();
  for (let ms = 0; ms <= 1000; ms += 10) smoother.read(ms, ms);
  expect([1010, 1020].map((ms) => smoother.read(ms, ms + 60))[1]).toBe(1080);
  expect([1030, 1040, 1050].map((ms) => smoother.read(ms, ms - 90))).toEqual([1080, 1080, 1080]);
  expect(smoother.read(1200, 1110)).toBe(1110);
});
