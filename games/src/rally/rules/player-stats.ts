import { type Award, clamp, type Figure, type Stat, type Text } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import { getLowerCaseCellName, STRENGTH_NAMES } from '../names.ts';
import { BOT, CELLS, SKILL_ESTIMATE } from '../tuning.ts';
import type { Hit, RallyEvent, ReturnTiming } from './events.ts';

const sumValues = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Ratio of standard deviation to mean absolute deviation for a normal distribution. */
const STANDARD_TO_MEAN_DEVIATION_RATIO = 1.25;

function sumAbsoluteDeviations(values: number[]): number {
  const mean = sumValues(values) / values.length;
  return sumValues(values.map((value) => Math.abs(value - mean)));
}

/**
 * Returns the skill of a bot with the same timing variance. `failedBallCount` counts missed and weak balls. Players
 * time a swing from either the bounce or the window's middle, so the lower of the two deviations is used.
 */
function estimateSkillFromTimings(timings: ReturnTiming[], failedBallCount: number): number {
  const fromBounceMs = timings.map(({ afterBounceMs }) => afterBounceMs);
  const getMiddleMs = (windowMs: number): number => Math.min(BOT.maxSwingDelayMs, windowMs / 2);
  const fromMiddleMs = timings.map(({ afterBounceMs, windowMs }) => afterBounceMs - getMiddleMs(windowMs));
  const returnErrorMs = Math.min(sumAbsoluteDeviations(fromBounceMs), sumAbsoluteDeviations(fromMiddleMs));
  const totalErrorMs = returnErrorMs + failedBallCount * SKILL_ESTIMATE.failedBallErrorMs;
  const standardDeviationMs = (STANDARD_TO_MEAN_DEVIATION_RATIO * totalErrorMs) / (timings.length + failedBallCount);
  return Math.round(100 * clamp(1 - standardDeviationMs / BOT.timingErrorMs)) / 100;
}

/** Bonus statistics, each with the event type that increments it. */
const BONUS_STATS: { event: RallyEvent['type']; key: string; label: Text }[] = [
  { event: 'spin-type-added', key: 'spinBonuses', label: msg('Spin bonuses') },
  { event: 'spin-became-endless', key: 'infiniteSpins', label: msg('Infinite spins') },
  { event: 'copy-rank-reached', key: 'copyCatRanks', label: msg('Copy Cat ranks') },
  { event: 'copy-run-completed', key: 'copyCatRuns', label: msg('Copy Cat 9/9') },
  { event: 'golden-cleared', key: 'goldenLines', label: msg('Golden lines') },
  { event: 'shield-earned', key: 'shields', label: msg('Shields') },
  { event: 'power-restored', key: 'outagesCleared', label: msg('Outages cleared') },
  { event: 'momentum-rose', key: 'momentum', label: msg('Momentum steps') },
];

/** Accumulates one player's match statistics from events. */
export class PlayerStats {
  maxRallyLength = 0;
  tier = 0;
  /** Balls mistimed, not swung at or returned weak. */
  failedBallCount = 0;
  private readonly shotCountsByCell: number[] = CELLS.map(() => 0);
  private readonly eventCounts = new Map<RallyEvent['type'], number>();
  private readonly timings: ReturnTiming[] = [];
  private lineCount = 0;
  private xClears = 0;
  private maxHitPoints = 0;
  private readonly seat: number;

  constructor(seat: number) {
    this.seat = seat;
  }

  get returnCount(): number {
    return this.timings.length;
  }

  recordEvent(event: RallyEvent): void {
    if (event.type === 'ball-hit') this.maxRallyLength = Math.max(this.maxRallyLength, event.rallyShots);
    if (!('seat' in event) || event.seat !== this.seat) return;
    this.eventCounts.set(event.type, this.getEventCount(event.type) + 1);
    if (event.type === 'ball-hit') this.recordHit(event);
    if (event.type === 'ball-missed' && (event.reason === 'timing' || event.reason === 'no-swing'))
      this.failedBallCount += 1;
    if (event.type === 'lines-cleared') this.lineCount += event.lines.length;
    if (event.type === 'points-scored') this.maxHitPoints = Math.max(this.maxHitPoints, event.points);
    if (event.type === 'tier-reached') {
      this.tier = event.tier;
      if (event.xClear) this.xClears += 1;
    }
  }

  buildStats(includeGridStats: boolean): Stat[] {
    const baseStats: Stat[] = [
      { key: 'longestRally', label: msg('Longest rally'), value: this.maxRallyLength, keep: 'best' },
      { key: 'returns', label: msg('Returns'), value: this.returnCount, keep: 'total' },
    ];
    if (!includeGridStats)
      return [...baseStats, { key: 'misses', label: msg('Misses'), value: this.getEventCount('ball-missed') }];
    const bonusStats = BONUS_STATS.map(({ event, key, label }): Stat => {
      return { key, label, value: this.getEventCount(event), keep: 'total' };
    });
    return [
      ...baseStats,
      { key: 'lines', label: msg('Lines'), value: this.lineCount, keep: 'total' },
      { key: 'tier', label: msg('Highest tier'), value: this.tier, keep: 'best' },
      ...bonusStats.filter(({ value }) => value > 0),
    ];
  }

  /** Returns null with fewer than `SKILL_ESTIMATE.minBallCount` balls. */
  estimateSkill(): number | null {
    if (this.returnCount + this.failedBallCount < SKILL_ESTIMATE.minBallCount) return null;
    return estimateSkillFromTimings(this.timings, this.failedBallCount);
  }

  buildShotMap(): Figure {
    const labels: [Text, Text] = [STRENGTH_NAMES[0], STRENGTH_NAMES[2]];
    const values = [...this.shotCountsByCell];
    return { key: 'shots', label: msg('Shot map'), kind: 'map', columns: 3, labels, values, keep: 'total' };
  }

  /** Returns the two awards with the highest merit. */
  buildAwards(): Award[] {
    const { returnCount, xClears, maxHitPoints, shotCountsByCell } = this;
    const maxShotCount = Math.max(...shotCountsByCell);
    const [missCount, bananaHitCount] = [this.getEventCount('ball-missed'), this.getEventCount('banana-hit')];
    const favourite = getLowerCaseCellName(shotCountsByCell.indexOf(maxShotCount));
    const awards: Award[] = [];
    const addAward = (id: string, title: Text, detail: Text, merit: number): void => {
      awards.push({ id, title, detail, merit });
    };
    if (this.getEventCount('copy-run-completed') > 0)
      addAward('copy-cat', msg('Copy Cat'), msg('Copied nine shots in a row'), 0.85);
    if (this.getEventCount('spin-became-endless') > 0)
      addAward('spin-doctor', msg('Spin Doctor'), msg('Five kinds of spin without stopping'), 0.7);
    if (xClears > 0) {
      const detail = msg('{xClears, plural, one {# X clear} other {# X clears}}', { xClears });
      addAward('x-marks-the-spot', msg('X Marks the Spot'), detail, 0.65);
    }
    if (missCount === 0 && returnCount >= 5) {
      const merit = Math.min(0.9, 0.45 + returnCount / 80);
      addAward('brick-wall', msg('Brick Wall'), msg('{returns} returns and no miss', { returns: returnCount }), merit);
    }
    if (maxHitPoints >= 50) {
      const merit = Math.min(0.8, 0.3 + maxHitPoints / 1000);
      addAward('jackpot', msg('Jackpot'), msg('{points} points from one hit', { points: maxHitPoints }), merit);
    }
    if (returnCount >= 12) {
      const merit = Math.min(0.6, 0.2 + returnCount / 200);
      addAward('safe-hands', msg('Safe Hands'), msg('{returns} returns', { returns: returnCount }), merit);
    }
    if (shotCountsByCell.every((count) => count > 0))
      addAward('full-repertoire', msg('Full Repertoire'), msg('Played all nine shots'), 0.35);
    if (maxShotCount >= 8 && maxShotCount > returnCount / 2) {
      const detail = msg('The {favourite}, {most} times', { favourite, most: maxShotCount });
      addAward('one-trick-pony', msg('One-Trick Pony'), detail, 0.3);
    }
    if (bananaHitCount >= 2)
      addAward('slapstick', msg('Slapstick'), msg('Slipped on {slips} banana peels', { slips: bananaHitCount }), 0.25);
    return awards.sort((a, b) => b.merit - a.merit).slice(0, 2);
  }

  private recordHit({ shot, isScored, weak, timing }: Hit): void {
    if (weak) this.failedBallCount += 1;
    if (!isScored) return;
    this.shotCountsByCell[shot.cell] = (this.shotCountsByCell[shot.cell] ?? 0) + 1;
    if (timing) this.timings.push(timing);
  }

  private getEventCount(type: RallyEvent['type']): number {
    return this.eventCounts.get(type) ?? 0;
  }
}
