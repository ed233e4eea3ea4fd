import {
  clamp,
  computeQuantile,
  computeStrengthLimits,
  GRAVITY,
  type Hand,
  MIN_SPIN_RATE,
  STANDARD_LIMITS,
  type Swing,
  type SwingLimits,
} from 'swingcast/sdk';
import { MIN_DIFFERENCE, type Target } from '../tuning.ts';

/** The swing that hit each target. */
export type TargetSwings = Partial<Record<Target, Swing>>;

const SPIN_AXES = { roll: 'y', twist: 'z' } as const;
/** Caps the baseline tilt, so that a player whose every swing is tilted can still play a lob. */
const MAX_FLAT_TILT = 5;

const filterDefined = (swings: (Swing | undefined)[]): Swing[] => swings.filter((swing) => swing !== undefined);
const getSpinlessSwings = ({ soft, medium, hard, lob, smash }: TargetSwings): Swing[] =>
  filterDefined([soft, medium, hard, lob, smash]);

function getFlatTilt({ soft, medium, hard }: TargetSwings): number {
  const tilts = filterDefined([soft, medium, hard]).map(({ tilt }) => tilt.z);
  return clamp(computeQuantile(tilts, 0.5), -MAX_FLAT_TILT, MAX_FLAT_TILT);
}

const getSpinRate = ({ rotation }: Swing, spin: keyof typeof SPIN_AXES): number => Math.abs(rotation[SPIN_AXES[spin]]);

function getBaselineSpinRate(hits: TargetSwings, spin: keyof typeof SPIN_AXES): number {
  const rates = getSpinlessSwings(hits).map((swing) => getSpinRate(swing, spin));
  return computeQuantile(rates, 0.7);
}

/** Returns whether `swing` differs from the earlier `hits` in the way that `target` requires. */
export function matchesTarget(target: Target, swing: Swing, hits: TargetSwings): boolean {
  if (target === 'lob') return swing.tilt.z > getFlatTilt(hits) + MIN_DIFFERENCE.tilt;
  if (target === 'smash') return swing.tilt.z < getFlatTilt(hits) - MIN_DIFFERENCE.tilt;
  if (target === 'roll' || target === 'twist') {
    const baselineRate = Math.max(MIN_SPIN_RATE, getBaselineSpinRate(hits, target));
    return getSpinRate(swing, target) > MIN_DIFFERENCE.spinRatio * baselineRate;
  }
  return swing.strength > MIN_DIFFERENCE.strengthRatio * ((hits.medium ?? hits.soft)?.strength ?? 0);
}

/** If only two of the three strengths were measured, the third is derived with the same ratio. */
function measureStrengths(hits: TargetSwings): Partial<SwingLimits> {
  const [soft, medium, hard] = [hits.soft?.strength, hits.medium?.strength, hits.hard?.strength];
  if (soft && hard) return computeStrengthLimits(soft, medium ?? Math.sqrt(soft * hard), hard);
  if (soft && medium) return computeStrengthLimits(soft, medium, (medium * medium) / soft);
  if (medium && hard) return computeStrengthLimits((medium * medium) / hard, medium, hard);
  return {};
}

function measureTilts(hits: TargetSwings): Partial<SwingLimits> {
  const getMidpointTilt = ({ tilt }: Swing): number => (getFlatTilt(hits) + clamp(tilt.z, -GRAVITY, GRAVITY)) / 2;
  return {
    ...(hits.lob && { lob: getMidpointTilt(hits.lob) }),
    ...(hits.smash && { smash: getMidpointTilt(hits.smash) }),
  };
}

function measureSpin(hits: TargetSwings, spin: keyof typeof SPIN_AXES): Partial<SwingLimits> {
  const spinSwing = hits[spin];
  if (!spinSwing) return {};
  const baselineRate = getSpinlessSwings(hits).length > 0 ? getBaselineSpinRate(hits, spin) : STANDARD_LIMITS[spin] / 2;
  return { [spin]: Math.max(MIN_SPIN_RATE, (baselineRate + getSpinRate(spinSwing, spin)) / 2) };
}

export function measureLimits(hits: TargetSwings): Partial<SwingLimits> {
  const spinLimits = { ...measureSpin(hits, 'roll'), ...measureSpin(hits, 'twist') };
  return { ...measureStrengths(hits), ...measureTilts(hits), ...spinLimits };
}

/** Positive for a right hand: seen from above, its forehand turns anticlockwise, with the phone's right edge up. */
function scoreRightHandedness({ rotation: { x, y, z }, tilt }: Swing): number {
  const verticalRotation = (x * tilt.x + y * tilt.y + z * tilt.z) / Math.max(1, Math.sqrt(x * x + y * y + z * z));
  return (verticalRotation + tilt.x / 2) / GRAVITY;
}

/** Returns null if the swings are inconclusive. */
export function measureHand(hits: TargetSwings): Hand | null {
  const totalScore = getSpinlessSwings(hits).reduce((sum, swing) => sum + scoreRightHandedness(swing), 0);
  return Math.abs(totalScore) < 0.3 ? null : totalScore > 0 ? 'right' : 'left';
}
