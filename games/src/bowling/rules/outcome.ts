import { type Award, type Outcome, rankOf, type Result, type Stat, type Text } from 'swingcast/sdk';
import { describeFinish, toKilometresPerHour } from '../format.ts';
import { interpolate } from '../interpolate.ts';
import { msg } from '../messages.ts';
import { MEDALS } from '../meta.ts';
import { FULL_RACK } from '../rack.ts';
import { SKILL_BY_SCORE, TRAINER } from '../tuning.ts';
import type { Call, Format } from './progress.ts';
import { type Bowler, getLeaders, type State } from './state.ts';

const FULL_GAME_FRAME_COUNT = 10;
const TURKEY_STRIKE_COUNT = 3;

const countCalls = ({ throwHistory }: Bowler, ...kinds: Call['kind'][]): number =>
  throwHistory.filter(({ call }) => kinds.includes(call.kind)).length;
const getMaxStrikeStreak = ({ throwHistory }: Bowler): number =>
  Math.max(0, ...throwHistory.map(({ call }) => call.streak));

function buildStats(bowler: Bowler, format: Format): Stat[] {
  const maxSpeedKmh = toKilometresPerHour(Math.max(0, ...bowler.throwHistory.map(({ delivery }) => delivery.speedMps)));
  const commonStats: Stat[] = [
    { key: 'splitsMade', label: msg('Splits picked up'), value: countCalls(bowler, 'split-spare'), keep: 'total' },
    { key: 'fastestBall', label: msg('Fastest ball, km/h'), value: maxSpeedKmh, keep: 'best' },
  ];
  if (format.mode === 'trainer') return commonStats;
  return [
    { key: 'strikes', label: msg('Strikes'), value: countCalls(bowler, 'strike'), keep: 'total' },
    { key: 'spares', label: msg('Spares'), value: countCalls(bowler, 'spare', 'split-spare'), keep: 'total' },
    { key: 'strikesInARow', label: msg('Strikes in a row'), value: getMaxStrikeStreak(bowler), keep: 'best' },
    ...commonStats,
  ];
}

function buildAwards(bowler: Bowler, format: Format): Award[] {
  const streak = getMaxStrikeStreak(bowler);
  const splitCount = countCalls(bowler, 'split-spare');
  const spareCount = countCalls(bowler, 'spare', 'split-spare');
  const gutterCount = countCalls(bowler, 'gutter');
  const awards: Award[] = [];
  const addAward = (id: string, title: Text, detail: Text, merit: number): void =>
    void awards.push({ id, title, detail, merit: Math.min(1, merit) });
  if (streak >= 2)
    addAward('on-a-roll', msg('On a roll'), msg('{run} strikes in a row', { run: streak }), 0.2 + 0.15 * streak);
  if (splitCount >= 1) {
    const detail = msg('Picked up {n, plural, one {# split} other {# splits}}', { n: splitCount });
    addAward('split-picker', msg('Split picker'), detail, 0.45 + 0.15 * splitCount);
  }
  if (spareCount >= 2) {
    const detail = msg('{n, plural, one {# spare} other {# spares}}', { n: spareCount });
    addAward('tidy', msg('Clean sweep'), detail, 0.2 + 0.05 * spareCount);
  }
  if (gutterCount >= 3 && format.mode === 'frames')
    addAward('explorer', msg('Gutter explorer'), msg('{n} gutter balls', { n: gutterCount }), 0.2);
  return awards.sort((a, b) => b.merit - a.merit);
}

function getEarnedMedals(bowler: Bowler, format: Format): string[] {
  const isFullGame = format.mode === 'frames' && format.frames === FULL_GAME_FRAME_COUNT && bowler.progress.isFinished;
  const score = isFullGame ? bowler.progress.score : 0;
  return [
    ...(score >= 100 ? [MEDALS.hundred.id] : []),
    ...(getMaxStrikeStreak(bowler) >= TURKEY_STRIKE_COUNT ? [MEDALS.turkey.id] : []),
    ...(score >= 200 && !bowler.usedBumpers ? [MEDALS.twoHundred.id] : []),
  ];
}

/** Scales the score by the fraction of balls that did not touch a bumper, since the others indicate no skill. */
function estimateSkill({ throwHistory, progress }: Bowler, format: Format): number | undefined {
  if (!progress.isFinished) return undefined;
  const unaidedScore =
    (progress.score * throwHistory.filter(({ wasBumped }) => !wasBumped).length) / throwHistory.length;
  if (format.mode === 'trainer') return interpolate(SKILL_BY_SCORE.trainer, unaidedScore);
  return interpolate(SKILL_BY_SCORE.tenFrames, (unaidedScore * FULL_GAME_FRAME_COUNT) / format.frames);
}

function getCategory(format: Format): { category: Text; categoryId: string } {
  if (format.mode === 'trainer') return { category: msg('Spare trainer'), categoryId: 'trainer' };
  const category = msg('{n, plural, one {# frame} other {# frames}}', { n: format.frames });
  return { category, categoryId: `frames-${format.frames}` };
}

function getBumpersCategoryName(format: Format): Text {
  if (format.mode === 'trainer') return msg('Spare trainer, with bumpers');
  return msg('{n, plural, one {# frame} other {# frames}}, with bumpers', { n: format.frames });
}

function buildResult(bowler: Bowler, { format, bowlers }: State): Result {
  const { seat, progress, throwHistory } = bowler;
  const { categoryId } = getCategory(format);
  const scores = bowlers.map((competitor) => competitor.progress.score);
  const values = FULL_RACK.map((pin) => throwHistory.filter(({ call }) => call.pinsLeft.includes(pin)).length);
  return {
    seat,
    rank: rankOf(progress.score, scores),
    score: progress.score,
    scoreLabel: format.mode === 'trainer' ? msg('of {n} spares', { n: TRAINER.leaves.length }) : msg('pins'),
    ...(bowler.usedBumpers && {
      note: msg('With bumpers'),
      category: getBumpersCategoryName(format),
      categoryId: `${categoryId}/bumpers`,
    }),
    earned: getEarnedMedals(bowler, format),
    skillShown: estimateSkill(bowler, format),
    stats: buildStats(bowler, format),
    figures: [
      { key: 'left', label: msg('Pins left standing'), kind: 'bars', values, labels: ['1', '10'], keep: 'total' },
    ],
    awards: buildAwards(bowler, format),
  };
}

export function getOutcome(state: State): Outcome | null {
  if (state.phase !== 'over') return null;
  const leaders = getLeaders(state).map(({ name, progress }) => ({ name, score: progress.score }));
  const versus = state.bowlers.length > 1;
  return {
    headline: describeFinish(leaders, versus, state.format.mode),
    ...getCategory(state.format),
    versus,
    ratingWeight: state.format.mode === 'frames' ? state.format.frames / FULL_GAME_FRAME_COUNT : 1,
    results: state.bowlers.map((bowler) => buildResult(bowler, state)),
  };
}
