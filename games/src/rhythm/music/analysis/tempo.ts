import { clamp } from 'swingcast/sdk';
import type { Curve } from './features.ts';
import { computeMean, computeMovingMean, findMaxIndex, sampleAt } from './statistics.ts';

const BLOCK_MS = 1000;
/** Each block is evaluated together with this many blocks on either side. */
const RADIUS_BLOCKS = 3;
export const DEFAULT_TEMPO_RANGE = { minBpm: 60, maxBpm: 220 };
/** Maximum ratio between the tracked tempo and a tapped tempo. */
const TAPPED_TEMPO_TOLERANCE = 1.06;
/** Ratio between adjacent candidate tempos. */
const TEMPO_STEP_RATIO = 1.005;
/** Log-normal prior on the perceived tempo: its centre in BPM and its standard deviation in octaves. */
const TEMPO_PRIOR = { bpm: 135, octaves: 0.9 };
/** Transition costs, in blocks of full evidence. An apparent jump to a related tempo is usually a change of rhythm. */
const TRANSITION_COST = { step: 0.1, jump: 4, relatedJump: 30 };
/** Triple groupings are rarer than duple ones, and syncopation can resemble them. */
const TRIPLE_WEIGHT = 0.8;
const MAX_LAG_BEATS = 16.1;
const RELATED_RATIOS = [4 / 3, 3 / 2, 2, 3];

/** Returns each block's normalized autocorrelation at each lag, from -1 to 1. */
function computeAutocorrelation({ frameMs, values }: Curve, lagCount: number): Float32Array[] {
  const localMean = computeMovingMean(values, Math.round((2 * BLOCK_MS) / frameMs));
  const centred = values.map((value, frame) => value - (localMean[frame] ?? 0));
  const blockFrames = BLOCK_MS / frameMs;
  const blocks = Array.from({ length: Math.ceil(values.length / blockFrames) }, (_, block) => {
    const products = new Float32Array(lagCount);
    for (let lag = 0; lag < lagCount; lag += 1) {
      // Near the ends of the song the two windows shift inwards, to avoid a bias against long lags and slow tempos.
      const maxStart = Math.floor(centred.length - lag - blockFrames);
      const start = Math.max(0, Math.min(maxStart, Math.round(block * blockFrames) - (lag >> 1)));
      const end = Math.min(start + Math.round(blockFrames), centred.length - lag);
      let total = 0;
      for (let frame = start; frame < end; frame += 1) total += (centred[frame] ?? 0) * (centred[frame + lag] ?? 0);
      products[lag] = total;
    }
    return products;
  });
  // The energy floor stops near-silent blocks from being weighted as heavily as music.
  const energyFloor = 0.3 * computeMean(blocks.map(([energy = 0]) => energy)) + Number.EPSILON;
  return blocks.map((_, block) => {
    const neighbours = blocks.slice(Math.max(0, block - RADIUS_BLOCKS), block + RADIUS_BLOCKS + 1);
    const energy = neighbours.reduce((total, [blockEnergy = 0]) => total + blockEnergy, energyFloor);
    const similarity = new Float32Array(lagCount);
    for (const products of neighbours) {
      for (let lag = 0; lag < lagCount; lag += 1)
        similarity[lag] = (similarity[lag] ?? 0) + (products[lag] ?? 0) / energy;
    }
    return similarity;
  });
}

/** Samples a small range around `lag`: over many beats, a tempo between two candidates is off by several frames. */
function getSimilarityAt(similarity: Float32Array, lag: number): number {
  const tolerance = (lag * (TEMPO_STEP_RATIO - 1)) / 2;
  const edgeSimilarity = Math.max(sampleAt(similarity, lag - tolerance), sampleAt(similarity, lag + tolerance));
  return Math.max(edgeSimilarity, sampleAt(similarity, lag));
}

function getBarSimilarity(similarity: Float32Array, barFrames: number): number {
  const nearTotal = getSimilarityAt(similarity, barFrames) + getSimilarityAt(similarity, 2 * barFrames);
  return (nearTotal + getSimilarityAt(similarity, 4 * barFrames)) / 3;
}

/** Scores `period` by how well it repeats, groups into bars and subdivides by two or three. */
function scoreMetricalFit(similarity: Float32Array, period: number): number {
  const beatScore = getSimilarityAt(similarity, period);
  const quadrupleScore = getBarSimilarity(similarity, 4 * period);
  const barScore = Math.max(quadrupleScore, TRIPLE_WEIGHT * getBarSimilarity(similarity, 3 * period));
  const tripletScore = TRIPLE_WEIGHT * getSimilarityAt(similarity, period / 3);
  const subdivisionScore = Math.max(getSimilarityAt(similarity, period / 2), tripletScore, 0);
  // Bar similarity cannot distinguish four beats from three, so a period with no beat similarity gets half weight.
  const recurrenceWeight = Math.min(1, 0.5 + 5 * Math.max(0, beatScore));
  return recurrenceWeight * (beatScore + 4 * barScore + 0.7 * subdivisionScore);
}

function getTransitionCost(steps: number): number {
  const ratio = TEMPO_STEP_RATIO ** steps;
  const isRelated = RELATED_RATIOS.some((relatedRatio) => Math.abs(ratio / relatedRatio - 1) < 0.03);
  return isRelated ? TRANSITION_COST.relatedJump : Math.min(TRANSITION_COST.jump, steps * TRANSITION_COST.step);
}

/** Viterbi search: returns the candidate index for each block that maximises total evidence minus transition costs. */
function findBestPath(evidence: Float32Array[], candidateCount: number): number[] {
  const costs = Float32Array.from({ length: candidateCount }, (_, steps) => getTransitionCost(steps));
  const getTransitionScore = (previousTotals: Float64Array, from: number, to: number): number =>
    (previousTotals[from] ?? 0) - (costs[Math.abs(to - from)] ?? 0);
  let totals = new Float64Array(candidateCount);
  const backPointers = evidence.map((scores) => {
    const [previousTotals, bestPrevious] = [totals, findMaxIndex(totals)];
    const predecessors = new Int16Array(candidateCount);
    totals = previousTotals.map((_, to) => {
      let best = bestPrevious;
      for (let from = Math.max(0, to - 4); from <= Math.min(candidateCount - 1, to + 4); from += 1) {
        if (getTransitionScore(previousTotals, from, to) > getTransitionScore(previousTotals, best, to)) best = from;
      }
      predecessors[to] = best;
      return getTransitionScore(previousTotals, best, to) + (scores[to] ?? 0);
    });
    return predecessors;
  });
  const path = [findMaxIndex(totals)];
  for (const predecessors of backPointers.slice(1).reverse()) path.push(predecessors[path[path.length - 1] ?? 0] ?? 0);
  return path.reverse();
}

/** Returns a function that gives the beat period, in ms, at any time in the song. */
export function trackTempo(onsets: Curve, nearBpm?: number): (atMs: number) => number {
  const minBpm = nearBpm ? nearBpm / TAPPED_TEMPO_TOLERANCE : DEFAULT_TEMPO_RANGE.minBpm;
  const maxBpm = nearBpm ? nearBpm * TAPPED_TEMPO_TOLERANCE : DEFAULT_TEMPO_RANGE.maxBpm;
  const candidateCount = Math.ceil(Math.log(maxBpm / minBpm) / Math.log(TEMPO_STEP_RATIO));
  const maxPeriodMs = 60_000 / minBpm;
  const periodsMs = Float32Array.from({ length: candidateCount }, (_, step) => maxPeriodMs / TEMPO_STEP_RATIO ** step);
  const { bpm, octaves } = TEMPO_PRIOR;
  const priors = periodsMs.map((ms) => Math.exp(-0.5 * (Math.log2(60_000 / ms / bpm) / octaves) ** 2));
  const lagCount = Math.ceil((MAX_LAG_BEATS * 60_000) / minBpm / onsets.frameMs);
  const evidence = computeAutocorrelation(onsets, lagCount).map((similarity) => {
    const scores = periodsMs.map((ms, step) => scoreMetricalFit(similarity, ms / onsets.frameMs) * (priors[step] ?? 0));
    const scale = Math.max(1, ...scores);
    return scores.map((score) => Math.max(0, score) / scale);
  });
  const pathMs = findBestPath(evidence, candidateCount).map((step) => periodsMs[step] ?? 0);
  return (atMs) => pathMs[clamp(Math.floor(atMs / BLOCK_MS), 0, pathMs.length - 1)] ?? 0;
}
