import { type AudioFeatures, findPeakNear } from './features.ts';
import { getBandRange } from './flux.ts';
import type { Spectrogram } from './spectrogram.ts';
import { computeMovingMean, computeQuantile, findMaxIndex } from './statistics.ts';

/** Onsets closer than this are perceived as one. */
const MIN_ONSET_GAP_MS = 50;
/** An onset must reach these fractions of the song's strong peaks and of the curve's local mean. */
const THRESHOLD = { strongPeakRatio: 0.07, localMeanRatio: 0.8, localMs: 1500 };
const REFINE_RADIUS_MS = 24;
const MAX_SUSTAIN_MS = 3000;
/** A sound's level is measured after `ATTACK_FRAMES`; its sustain ends at `DECAY_RATIO` of that level. */
const ATTACK_FRAMES = 3;
const DECAY_RATIO = 0.3;
const PITCHED_RANGE = { fromHz: 0, toHz: 3000 };

export interface Onset {
  atMs: number;
  /** Normalized so that the song's strong onsets are 1. */
  strength: number;
  /** Duration of the sound that starts at this onset. */
  sustainMs: number;
  isBass: boolean;
}

function measureSustainMs(bands: Spectrogram, frame: number, [first, end]: [number, number]): number {
  const { amplitudes, bandsHz, frameCount, frameMs } = bands;
  const getAmplitude = (frameIndex: number, band: number): number =>
    frameIndex < 0 ? 0 : (amplitudes[frameIndex * bandsHz.length + band] ?? 0);
  const [frameBefore, frameAfter] = [frame - 2, frame + ATTACK_FRAMES];
  const getResidualEnergy = (frameIndex: number): number => {
    let energy = 0;
    for (let band = first; band < end; band += 1) {
      const rise = getAmplitude(frameAfter, band) - getAmplitude(frameBefore, band);
      if (rise > 0) energy += rise * Math.min(rise, getAmplitude(frameIndex, band) - getAmplitude(frameBefore, band));
    }
    return energy;
  };
  const threshold = getResidualEnergy(frameAfter) * DECAY_RATIO;
  const lastFrame = Math.min(frameCount, frame + MAX_SUSTAIN_MS / frameMs);
  let endFrame = frameAfter;
  while (threshold > 0 && endFrame < lastFrame && getResidualEnergy(endFrame) > threshold) endFrame += 1;
  return (endFrame - frame) * frameMs;
}

export function findOnsets({ faintOnsets, bassOnsets, attacks, bands }: AudioFeatures): Onset[] {
  const { values, frameMs } = faintOnsets;
  const radius = Math.round(MIN_ONSET_GAP_MS / frameMs);
  const localMean = computeMovingMean(values, Math.round(THRESHOLD.localMs / frameMs));
  const peaks: number[] = [];
  values.forEach((value, frame) => {
    const isAboveThreshold = value > THRESHOLD.localMeanRatio * (localMean[frame] ?? 0);
    if (isAboveThreshold && findMaxIndex(values, frame - radius, frame + radius + 1) === frame) peaks.push(frame);
  });
  const getLevel = (frame: number): number => values[frame] ?? 0;
  const strongPeakLevel = computeQuantile(peaks.map(getLevel), 0.9);
  const getBassLevel = (frame: number): number => findPeakNear(bassOnsets, frame * frameMs, MIN_ONSET_GAP_MS / 2);
  const strongBassLevel = computeQuantile(peaks.map(getBassLevel), 0.9);
  const pitchedBands = getBandRange(bands, PITCHED_RANGE);
  const toAttackFrame = (atMs: number): number => Math.round(atMs / attacks.frameMs);
  const audiblePeaks = peaks.filter((frame) => getLevel(frame) >= THRESHOLD.strongPeakRatio * strongPeakLevel);
  return audiblePeaks.map((frame) => {
    const from = toAttackFrame(frame * frameMs - REFINE_RADIUS_MS);
    const to = toAttackFrame(frame * frameMs + REFINE_RADIUS_MS);
    return {
      atMs: findMaxIndex(attacks.values, from, to) * attacks.frameMs,
      strength: getLevel(frame) / strongPeakLevel,
      sustainMs: measureSustainMs(bands, frame, pitchedBands),
      isBass: getBassLevel(frame) > strongBassLevel / 2,
    };
  });
}
