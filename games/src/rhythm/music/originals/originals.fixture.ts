import { perform } from '@swingcast/sdk/audio/notation/perform';
import { BEATS_PER_BAR, type Score } from '@swingcast/sdk/audio/notation/score';
import { computeLufs, computeSlicePowers, SLICE_MS } from '@swingcast/sdk/audio/synth/loudness';
import type { Track } from '@swingcast/sdk/engine';
import { BUILT_IN_SONGS } from './index.ts';
import { score as neonCauseway } from './scores/neon-causeway.ts';
import { score as pixelComet } from './scores/pixel-comet.ts';
import { score as pocketMoney } from './scores/pocket-money.ts';

const SCORES = { 'neon-causeway': neonCauseway, 'pocket-money': pocketMoney, 'pixel-comet': pixelComet };

export const SONGS = BUILT_IN_SONGS.map((song) => ({ ...song, score: SCORES[song.id] }));

const toDecibels = (power: number) => 10 * Math.log10(power);

export function measureTrack({ channels: [left, right] }: Track, score: Score) {
  let [peak, sum, mid, side] = [0, 0, 0, 0];
  for (let frame = 0; frame < left.length; frame += 1) {
    peak = Math.max(peak, Math.abs(left[frame]), Math.abs(right[frame]));
    sum += left[frame] + right[frame];
    mid += (left[frame] + right[frame]) ** 2;
    side += (left[frame] - right[frame]) ** 2;
  }
  const powers = computeSlicePowers({ left, right });
  const { bars, msPerBeat } = perform(score);
  const sectionStarts = bars.flatMap(({ section, place }, bar) =>
    place === 0 ? [{ name: section.name, slice: Math.round((bar * BEATS_PER_BAR * msPerBeat) / SLICE_MS) }] : [],
  );
  const slicesPerSecond = 1000 / SLICE_MS;
  // Excludes the last second, in which the final chord decays.
  const oneSecondWindows = Array.from({ length: powers.length - 2 * slicesPerSecond }, (_, index) =>
    powers.subarray(index, index + slicesPerSecond),
  );
  return {
    lufs: computeLufs(powers),
    peakDb: toDecibels(peak ** 2),
    offset: sum / (2 * left.length),
    sideDb: toDecibels(side / mid),
    minSecondLufs: Math.min(...oneSecondWindows.map(computeLufs)),
    sections: sectionStarts.map(({ name, slice }, index) => ({
      name,
      lufs: computeLufs(powers.subarray(slice, sectionStarts[index + 1]?.slice)),
    })),
  };
}

/** Returns the rise in treble energy at `atMs`, in dB: the 20 ms after it relative to the 20 ms before. */
export function measureAttackDb({ channels: [samples], sampleRate }: Track, atMs: number) {
  const getTrebleEnergy = (fromMs: number) => {
    const from = Math.round((fromMs * sampleRate) / 1000);
    const window = samples.subarray(from, from + sampleRate / 50);
    return window.reduce((energy, sample, index) => energy + (sample - samples[from + index - 1]) ** 2, 0);
  };
  return toDecibels(getTrebleEnergy(atMs) / getTrebleEnergy(atMs - 20));
}
