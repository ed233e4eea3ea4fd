import type { Track } from '../../engine/index.ts';
import type { Score } from '../../engine/score.ts';
import { arrangeBackgroundLayers } from '../notation/arrange.ts';
import { computeLufs, computeSlicePowers } from './loudness.ts';
import { CEILING_DB } from './master.ts';
import { mixDown } from './mixer.ts';
import { SAMPLE_RATE, toLinearGain } from './patch.ts';

/** Normalising a quieter mix would only amplify rounding noise. */
const MIN_LUFS = -90;

type Samples = Track['channels'][number];

function mixToMono(left: Samples, right: Samples): Samples {
  for (let frame = 0; frame < left.length; frame += 1) left[frame] = ((left[frame] ?? 0) + (right[frame] ?? 0)) / 2;
  return left;
}

/** Returns the sum of `layers`, and the highest peak that any combination of their gains from 0 to 1 can reach. */
function sumLayers(layers: Samples[]): { sum: Samples; peak: number } {
  const sum = new Float32Array(layers[0]?.length ?? 0);
  let peak = 0;
  for (let frame = 0; frame < sum.length; frame += 1) {
    let [total, magnitude] = [0, 0];
    for (const samples of layers) {
      total += samples[frame] ?? 0;
      magnitude += Math.abs(samples[frame] ?? 0);
    }
    sum[frame] = total;
    peak = Math.max(peak, (magnitude + Math.abs(total)) / 2);
  }
  return { sum, peak };
}

/**
 * Renders one loop for each tension layer of `score`. All layers get the same gain, and no limiter, so that they can be
 * mixed in any proportion. Only the first is stereo, which saves a third of the memory.
 */
export function renderBackgroundScore(score: Score): Track[] {
  const arrangements = arrangeBackgroundLayers(score);
  const { left, right } = mixDown(arrangements[0]);
  const upperLayers = arrangements.slice(1).map((arrangement) => {
    const sound = mixDown(arrangement);
    return mixToMono(sound.left, sound.right);
  });
  const [leftMix, rightMix] = [sumLayers([left, ...upperLayers]), sumLayers([right, ...upperLayers])];
  const lufs = computeLufs(computeSlicePowers({ left: leftMix.sum, right: rightMix.sum }));
  if (!Number.isFinite(lufs) || lufs < MIN_LUFS) throw new Error(`backgroundScore must be audible; got ${lufs} LUFS`);
  const maxGain = toLinearGain(CEILING_DB) / Math.max(leftMix.peak, rightMix.peak);
  const gain = Math.min(maxGain, toLinearGain(arrangements[0].lufs - lufs));
  for (const samples of [left, right, ...upperLayers])
    for (let frame = 0; frame < samples.length; frame += 1) samples[frame] = (samples[frame] ?? 0) * gain;
  const layerChannels = [[left, right], ...upperLayers.map((samples) => [samples])];
  return layerChannels.map((channels) => ({ sampleRate: SAMPLE_RATE, channels }));
}
