import type { Bot, Random, Setup, Swing } from 'swingcast/sdk';
import type { Snapshot } from './rules/snapshot.ts';
import type { Target } from './tuning.ts';

const TARGET_STRENGTHS: Partial<Record<Target, number>> = { soft: 17, hard: 58 };
const TARGET_TILTS: Partial<Record<Target, number>> = { lob: 8, smash: -8 };

/** Creates a bot with a random swing strength and handedness. */
export function createBot(seat: number, skill: number, random: Random, { lags }: Setup): Bot<Snapshot> {
  const power = random.between(0.75, 1.6);
  const handSign = random.chance(0.25) ? -1 : 1;
  const sampleReactionMs = (): number =>
    lags.screenLagMs + random.between(900, 1400) + (1 - skill) * random.between(0, 900);
  let [waitMs, lastSwingMs] = [sampleReactionMs(), 0];

  function createSwing(target: Target): Swing {
    const z = TARGET_TILTS[target] ?? random.between(-1, 1);
    const getSpinRate = (spin: Target): number => (target === spin ? 750 : 120) * power;
    return {
      type: 'swing',
      strength: (TARGET_STRENGTHS[target] ?? 32) * power * (1 + (1 - skill) * random.between(-0.3, 0.3)),
      tilt: { x: handSign * Math.sqrt(96 - z * z), y: 0, z },
      rotation: { x: handSign * 320, y: -handSign * getSpinRate('roll'), z: handSign * getSpinRate('twist') },
      direction: { x: 0, y: 1 },
    };
  }

  return {
    act({ lanes, isSummaryPhase }, nowMs) {
      const lane = lanes.find((candidate) => candidate.seat === seat);
      if (isSummaryPhase || !lane?.target || nowMs < Math.max(lane.opensAtMs, lastSwingMs) + waitMs) return [];
      [waitMs, lastSwingMs] = [sampleReactionMs(), nowMs];
      return [{ gesture: createSwing(lane.target) }];
    },
  };
}
