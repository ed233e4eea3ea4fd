// Rally events that a short bot match may never emit, with the values that produce the longest text.
import { SPINS } from '@swingcast/games/rally/rules/shots';
import { LINES } from '@swingcast/games/rally/tuning';

const shot = { cell: 7, spin: 'back-right' };
const hitEvent = {
  type: 'ball-hit',
  to: 0,
  shot,
  serve: false,
  rallyShots: 120,
  isScored: true,
  timing: null,
  stretch: 0,
};
const missEvent = { type: 'ball-missed', shot, errorMs: 0, free: true, rallyShots: 120 };

export const RARE_EVENTS = [
  ...SPINS.map((spin) => ({ ...hitEvent, shot: { ...shot, spin }, weak: null })),
  ...['early', 'restless'].map((weak) => ({ ...hitEvent, weak })),
  ...['net', 'out', 'mine'].map((reason) => ({ ...missEvent, reason })),
  ...[-1200, 1200].map((errorMs) => ({ ...missEvent, reason: 'timing', errorMs })),
  { ...missEvent, reason: 'no-swing', shot: null },
  ...[true, false].map((passed) => ({ type: 'knock-up-ended', passed })),
  { type: 'serve-timed-out' },
  { type: 'point-replayed' },
  { type: 'player-knocked-out' },
];

export const RARE_BONUS_EVENTS = [
  { type: 'lines-cleared', lines: [LINES[0], LINES[3], LINES[6]], freeCells: [] },
  ...[true, false].map((xClear) => ({ type: 'tier-reached', tier: 12, xClear })),
  ...['tier', 'copy-cat'].map((reason) => ({ type: 'life-gained', reason })),
  { type: 'spin-became-endless' },
  ...['time', 'miss', 'mine'].map((reason) => ({ type: 'spin-lost', reason })),
  { type: 'sequence-began' },
  { type: 'copy-run-completed' },
  ...[0, 1].map((gainedTenths) => ({ type: 'golden-cleared', cell: 7, gainedTenths, tenths: 12 })),
  ...[0, 1].map((lostTenths) => ({ type: 'banana-hit', cell: 7, penalty: 250, lostTenths })),
  { type: 'mine-exploded', cell: 7 },
  { type: 'shield-earned' },
  ...[0, -1200].map((errorMs) => ({ type: 'shield-used', errorMs })),
  { type: 'power-cut', cell: 7 },
  { type: 'recovery-reset' },
  { type: 'power-restored', rewardMs: 100 },
  { type: 'outage-abandoned' },
];

/** For each award, `PlayerStats` fields that earn it. */
export const STATS_BY_AWARD = {
  'copy-cat': { eventCounts: [['copy-run-completed', 1]] },
  'spin-doctor': { eventCounts: [['spin-became-endless', 1]] },
  'x-marks-the-spot': { xClears: 12 },
  'brick-wall': { timings: Array.from({ length: 120 }, () => ({ afterBounceMs: 100, windowMs: 1000 })) },
  jackpot: { maxHitPoints: 1200 },
  'full-repertoire': { shotCountsByCell: [1, 1, 1, 1, 1, 1, 1, 1, 1] },
  'one-trick-pony': { shotCountsByCell: [0, 0, 0, 0, 0, 0, 0, 120, 0] },
  slapstick: { eventCounts: [['banana-hit', 12]] },
};
