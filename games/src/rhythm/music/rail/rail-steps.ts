import { clamp, type Random } from 'swingcast/sdk';
import { computeMean } from '../analysis/statistics.ts';
import type { BeatEnergy, RailSection } from './rail-sections.ts';

/** The section of rail that covers one beat. */
export interface RailStep {
  /** Anticlockwise from east. */
  degrees: number;
  /** True for a straight line with a corner at each end. */
  isAngular: boolean;
}

export const SWEEP_BEATS = 4;
const PHRASE_BEATS = 8;
const MAX_TURN_DEGREES = 120;

// Each pattern lists one slope per beat for a rail heading east, in degrees or, for `WAVE_PATTERNS`, as a fraction of
// the amplitude. Each ends at its starting height.
const WAVE_PATTERNS = [
  [0.38, 0.92, 0.92, 0.38, -0.38, -0.92, -0.92, -0.38],
  [0.92, 0.92, 0.38, -0.38, -0.92, -0.92, -0.38, 0.38],
  [0.6, 0.6, -0.6, -0.6, -0.6, -0.6, 0.6, 0.6],
];
const WAVE_DEGREES = { min: 24, max: 72 };
const TREBLE_CORNER_PATTERNS = [
  [50, -50, 50, -50, 50, -50, 50, -50],
  [50, -50, 50, 50, -50, 50, -50, -50],
  [45, -45, 0, 0, -45, 45, -45, 45],
];
const BASS_CORNER_PATTERNS = [
  [0, 90, 0, -90, 0, 90, 0, -90],
  [45, 45, -45, -45, 45, 45, -45, -45],
  [90, 0, 0, -90, 0, 45, -45, 0],
];
const FORWARD_SWEEP_SLOPES = [-45, 10, 70, 55];
const U_TURN_SLOPES = [30, 70, 110, 150];
const U_TURN_PROBABILITY = 0.6;
/** A constant upward slope, so that after a U-turn the rail diverges from its earlier path. */
const CLIMB_DEGREES = 4;
const BRIGHTNESS_BIAS_DEGREES = 7;

const getBrightness = ({ bass, treble }: BeatEnergy): number => treble - bass;

function computeWaveSlopes(phrase: BeatEnergy[], wave: number[], intensity: number): number[] {
  const amplitudeDegrees = WAVE_DEGREES.min + intensity * (WAVE_DEGREES.max - WAVE_DEGREES.min);
  const meanLoudness = computeMean(phrase.map((beat) => beat.loudness));
  const meanBrightness = computeMean(phrase.map(getBrightness));
  return phrase.map((beat, index) => {
    const loudnessScale = 1 + 0.15 * clamp(beat.loudness - meanLoudness, -1, 1);
    // Treble increases the slope and bass decreases it.
    const biasDegrees = BRIGHTNESS_BIAS_DEGREES * clamp(getBrightness(beat) - meanBrightness, -1.5, 1.5);
    return CLIMB_DEGREES + biasDegrees + amplitudeDegrees * loudnessScale * (wave[index] ?? 0);
  });
}

function computeSlopes({ beats, intensity, isAngular }: RailSection, random: Random): number[] {
  const wave = random.pick(WAVE_PATTERNS);
  const meanBrightness = computeMean(beats.map(getBrightness));
  const slopes: number[] = [];
  for (let from = 0; from < beats.length; from += PHRASE_BEATS) {
    const phrase = beats.slice(from, from + PHRASE_BEATS);
    if (isAngular) {
      const isBright = computeMean(phrase.map(getBrightness)) > meanBrightness;
      const corners = random.pick(isBright ? TREBLE_CORNER_PATTERNS : BASS_CORNER_PATTERNS);
      slopes.push(...corners.slice(0, phrase.length));
    } else {
      slopes.push(...computeWaveSlopes(phrase, wave, intensity));
    }
  }
  return slopes;
}

function limitTurns(steps: RailStep[]): RailStep[] {
  let previousDegrees = 0;
  return steps.map((step) => {
    previousDegrees = clamp(step.degrees, previousDegrees - MAX_TURN_DEGREES, previousDegrees + MAX_TURN_DEGREES);
    return { ...step, degrees: previousDegrees };
  });
}

/** The rail zigzags upwards: it runs east or west through a section, then sweeps into the next. */
export function planRailSteps(sections: readonly RailSection[], random: Random): RailStep[] {
  let isWestward = false;
  const steps = sections.flatMap((section, index) => {
    const toDegrees = (slope: number): number => (isWestward ? 180 - slope : slope);
    const createStep = (slope: number, isAngular: boolean): RailStep => ({ degrees: toDegrees(slope), isAngular });
    const sectionSteps = computeSlopes(section, random).map((slope) => createStep(slope, section.isAngular));
    if (index === sections.length - 1) return sectionSteps;
    const isUTurn = isWestward || random.chance(U_TURN_PROBABILITY);
    const sweepSteps = (isUTurn ? U_TURN_SLOPES : FORWARD_SWEEP_SLOPES).map((slope) => createStep(slope, false));
    if (isUTurn) isWestward = !isWestward;
    return [...sectionSteps.slice(0, -SWEEP_BEATS), ...sweepSteps];
  });
  return limitTurns(steps);
}
