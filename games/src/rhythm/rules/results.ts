import {
  type Award,
  type Figure,
  joined,
  type Options,
  type Outcome,
  rankOf,
  type Stat,
  type Text,
} from 'swingcast/sdk';
import { getSongTitle } from '../course.ts';
import { DIFFICULTY_NAMES, VERDICT_NAMES } from '../labels.ts';
import { msg } from '../messages.ts';
import { GRADE_POINTS, HISTOGRAM, TIERS } from '../tuning.ts';
import { computeProgress, wasMissedWhileAway } from './progress.ts';
import type { Rider } from './rider.ts';
import { isHit } from './run.ts';
import { computeScore, getRank, type Verdict } from './score.ts';
import type { ClearType, State } from './state.ts';

const METRONOME_AWARD = { minHitCount: 20, maxMeanErrorMs: 15 };

const countVerdicts = ({ currentRun }: Rider, verdict: Verdict): number =>
  currentRun.attempts.filter((attempt) => attempt.verdict === verdict).length;

const getTimingErrorsMs = ({ currentRun }: Rider): number[] =>
  currentRun.attempts.filter(isHit).map(({ errorMs }) => errorMs);

const countAdLibHits = ({ currentRun }: Rider): number =>
  currentRun.attempts.filter((attempt) => attempt.note.type === 'ad-lib' && isHit(attempt)).length;

export function getClearType(rider: Rider): ClearType {
  const { attempts } = rider.currentRun;
  const hasUnplayedNote = attempts.some((attempt) => attempt.note.type !== 'ad-lib' && !isHit(attempt));
  if (hasUnplayedNote || attempts.length === 0) return 'clear';
  if (countVerdicts(rider, 'skipped') > 0) return 'no-miss';
  return rider.tally.units === attempts.length * GRADE_POINTS.great ? 'perfect' : 'full-chain';
}

function buildTimingHistogram(rider: Rider): Figure {
  const values = Array<number>(HISTOGRAM.binCount).fill(0);
  const centreIndex = (HISTOGRAM.binCount - 1) / 2;
  for (const errorMs of getTimingErrorsMs(rider)) {
    const barIndex =
      centreIndex + Math.sign(errorMs) * Math.min(centreIndex, Math.round(Math.abs(errorMs) / HISTOGRAM.binWidthMs));
    values[barIndex] = (values[barIndex] ?? 0) + 1;
  }
  const labels: [Text, Text] = [msg('Early'), msg('Late')];
  return { key: 'timing', label: msg('Timing'), kind: 'bars', values, labels, keep: 'total' };
}

function listStats(rider: Rider): Stat[] {
  const awayCount = rider.currentRun.attempts.filter(wasMissedWhileAway).length;
  return [
    { key: 'great', label: VERDICT_NAMES.great, value: countVerdicts(rider, 'great'), keep: 'total' },
    { key: 'cool', label: VERDICT_NAMES.cool, value: countVerdicts(rider, 'cool') },
    { key: 'good', label: VERDICT_NAMES.good, value: countVerdicts(rider, 'good') },
    { key: 'miss', label: VERDICT_NAMES.miss, value: countVerdicts(rider, 'miss') },
    ...(awayCount > 0 ? [{ key: 'away', label: msg('Missed while away'), value: awayCount }] : []),
    { key: 'bestChain', label: msg('Best chain'), value: rider.tally.bestChain, keep: 'best' },
    { key: 'adLibs', label: msg('Hidden notes found'), value: countAdLibHits(rider), keep: 'total' },
  ];
}

const PERFECT_DETAIL = msg('Every note GREAT, and every hidden note found');
const FULL_CHAIN_DETAIL = msg('Every note and every hidden note');
const CLEAR_TYPE_AWARDS: Partial<Record<ClearType, Award>> = {
  perfect: { id: 'perfect', title: msg('Perfect'), detail: PERFECT_DETAIL, merit: 1 },
  'full-chain': { id: 'full-chain', title: msg('Full chain'), detail: FULL_CHAIN_DETAIL, merit: 0.9 },
  'no-miss': { id: 'no-miss', title: msg('No miss'), detail: msg('Never broke the chain'), merit: 0.8 },
};

function listAwards(rider: Rider, isCleared: boolean): Award[] {
  const errorsMs = getTimingErrorsMs(rider);
  const meanErrorMs = Math.round(errorsMs.reduce((sum, errorMs) => sum + Math.abs(errorMs), 0) / errorsMs.length);
  const { bestChain } = rider.tally;
  const found = countAdLibHits(rider);
  const clearAward = isCleared ? CLEAR_TYPE_AWARDS[getClearType(rider)] : undefined;
  const awards = clearAward ? [clearAward] : [];
  if (errorsMs.length >= METRONOME_AWARD.minHitCount && meanErrorMs <= METRONOME_AWARD.maxMeanErrorMs) {
    const detail = msg('{ms} ms from the beat on average', { ms: meanErrorMs });
    awards.push({ id: 'metronome', title: msg('Metronome'), detail, merit: 0.7 });
  }
  if (!clearAward && bestChain >= TIERS.trance.fromChain) {
    const detail = msg('A chain of {chain}', { chain: bestChain });
    awards.push({ id: 'entranced', title: msg('Entranced'), detail, merit: 0.55 });
  }
  if (found > 0) {
    const detail = msg('{found, plural, one {Found # hidden note} other {Found # hidden notes}}', { found });
    awards.push({ id: 'improviser', title: msg('Improviser'), detail, merit: 0.4 });
  }
  return awards;
}

/** Strict, excerpt and one-thumb runs have separate record categories. */
function formatCategory(parts: Text[], { strict, excerpt, oneThumb }: Options): Text {
  const variants = [
    ...(strict ? [msg('Strict')] : []),
    ...(excerpt ? [msg('Excerpt')] : []),
    ...(oneThumb ? [msg('One thumb')] : []),
  ];
  return joined([...parts, ...variants], ' · ');
}

/** Two songs may have the same title, so records are keyed by the song's id. */
function getCategoryId({ song, strict, excerpt, oneThumb }: Options, difficulty?: string): string {
  const parts = [song, difficulty, strict && 'strict', excerpt && 'excerpt', oneThumb && 'one-thumb'];
  return parts.filter(Boolean).join('/');
}

function formatHeadline({ setup, clearedMs }: State, scores: number[]): Text {
  const title = getSongTitle(setup.content);
  if (scores.length === 1)
    return clearedMs === null ? msg('{title} stopped', { title }) : msg('{title} cleared', { title });
  const [winner, ...tiedPlayers] = setup.players.filter((_, index) => scores[index] === Math.max(...scores));
  if (!winner || tiedPlayers.length > 0) return msg('A tie on {title}', { title });
  return msg('{name} wins {title}', { name: winner.name, title });
}

export function getOutcome(state: State): Outcome | null {
  if (!state.isOver) return null;
  const { riders, setup } = state;
  const title = getSongTitle(setup.content);
  const isCleared = state.clearedMs !== null;
  const getRiderScore = (rider: Rider): number =>
    computeScore(rider.tally, rider.currentRun.attempts.length, isCleared);
  const scores = riders.map(getRiderScore);
  const getRiderOptions = ({ seat }: Rider): Options => ({
    ...setup.options,
    ...setup.players.find((player) => player.seat === seat)?.options,
  });
  const results = riders.map((rider) => ({
    seat: rider.seat,
    rank: rankOf(getRiderScore(rider), scores),
    score: getRiderScore(rider),
    grade: getRank(getRiderScore(rider)),
    note: DIFFICULTY_NAMES[rider.difficulty],
    category: formatCategory([title, DIFFICULTY_NAMES[rider.difficulty]], getRiderOptions(rider)),
    categoryId: getCategoryId(getRiderOptions(rider), rider.difficulty),
    stats: listStats(rider),
    figures: [buildTimingHistogram(rider)],
    awards: listAwards(rider, isCleared),
    ...(isCleared && computeProgress(rider, getRiderScore(rider), setup.options.strict === true)),
  }));
  const category = formatCategory([title], setup.options);
  const categoryId = getCategoryId(setup.options);
  const { chart, fromMs, toMs } = setup.content;
  const ratingWeight = (toMs - fromMs) / chart.durationMs;
  const versus = riders.length > 1;
  return { headline: formatHeadline(state, scores), category, categoryId, versus, ratingWeight, results };
}
