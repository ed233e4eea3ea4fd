import { type Bot, lerp, type Random, type Setup } from 'swingcast/sdk';
import { getTableEnd } from './aim.ts';
import { PlacementPlanner } from './bots/placement.ts';
import { ShotSelector } from './bots/shot-selector.ts';
import { getRotation } from './options.ts';
import { type BotStyle, findMatchRival } from './rivals.ts';
import { addSideSpin, createSwingGesture, type SideSpin } from './rules/shots.ts';
import type { Ball, Snapshot } from './rules/snapshot.ts';
import { BOT } from './tuning.ts';

/** The planned swing time, in display time, and any side spin needed for the aim. */
interface SwingPlan {
  displayTimeMs: number;
  side: SideSpin | null;
}

type RallyBot = Bot<Snapshot>;

/** Delay before retrying after an ignored swing. */
const RETRY_DELAY_MS = 450;

/** The probability of a mistimed swing rises with the tier or rally length, so that a skilled bot eventually loses. */
function getLapseProbability({ team, rallyShots }: Snapshot): number {
  const tier = Math.max(0, ...(team?.boards.map((board) => board.tier) ?? []));
  return BOT.lapseChance + (team ? BOT.lapseChancePerTier * tier : BOT.lapseChancePerShot * rallyShots);
}

export function createBot(seat: number, skill: number, random: Random, setup: Setup): RallyBot {
  const rival = findMatchRival(setup);
  const style = rival?.seat === seat ? rival.style : { width: BOT.width };
  return createStyledBot(seat, skill, style, random, setup);
}

export function createStyledBot(seat: number, skill: number, style: BotStyle, random: Random, setup: Setup): RallyBot {
  const errorMs = (1 - skill) * BOT.timingErrorMs;
  const shotSelector = new ShotSelector(seat, skill, style, random.fork('tactics'));
  const tableEnd = getTableEnd(getRotation(setup), seat);
  const placementPlanner = new PlacementPlanner(style, errorMs, tableEnd, random.fork('placement'));
  let turnKey = '';
  let plan: SwingPlan = { displayTimeMs: 0, side: null };

  function planServe({ team }: Snapshot, nowMs: number): SwingPlan {
    return { displayTimeMs: nowMs + random.between(600, 1200), side: team ? null : placementPlanner.planServe() };
  }

  function planReturn(ball: Ball, snapshot: Snapshot): SwingPlan {
    const { opensAtMs, closesAtMs, sweep } = ball;
    if (random.chance((1 - skill) * getLapseProbability(snapshot))) {
      const atMs = random.chance(0.4) ? opensAtMs - random.between(20, 160) : closesAtMs + random.between(20, 800);
      return { displayTimeMs: atMs, side: null };
    }
    const timingErrorMs = random.normal() * errorMs;
    const unaimedAtMs = opensAtMs + Math.min(BOT.maxSwingDelayMs, (closesAtMs - opensAtMs) / 2);
    if (sweep.length === 0) return { displayTimeMs: unaimedAtMs + timingErrorMs, side: null };
    const { windowFraction, side } = placementPlanner.planReturn(ball, snapshot);
    return { displayTimeMs: lerp(opensAtMs, closesAtMs, windowFraction) + timingErrorMs, side };
  }

  return {
    act(snapshot, nowMs) {
      const { phase, turn, ball, serveFromMs } = snapshot;
      if (turn !== seat || phase === 'break' || phase === 'over' || ball?.fault) return [];
      const key = ball ? `ball ${ball.id}` : `serve ${serveFromMs}`;
      if (turnKey !== key) plan = ball ? planReturn(ball, snapshot) : planServe(snapshot, nowMs);
      turnKey = key;
      const atMs = plan.displayTimeMs + setup.lags.screenLagMs;
      if (nowMs < atMs) return [];
      plan.displayTimeMs += RETRY_DELAY_MS;
      const shot = shotSelector.selectShot(snapshot);
      return [{ gesture: createSwingGesture(plan.side ? addSideSpin(shot, plan.side) : shot), atMs }];
    },
  };
}
