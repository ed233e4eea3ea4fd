import { clamp, type Random } from 'swingcast/sdk';
import { getFractionForTarget, getLaneAt } from '../aim.ts';
import type { BotStyle } from '../rivals.ts';
import type { SideSpin } from '../rules/shots.ts';
import type { Ball, Snapshot } from '../rules/snapshot.ts';
import { BOT, STEERING } from '../tuning.ts';

/** Picks a reachable opponent. In knockout, picks among those with the most lives. */
function selectTargetSeat({ sweep }: Ball, { knockout }: Snapshot, random: Random): number {
  const getLives = (seat: number): number => knockout?.players.find((player) => player.seat === seat)?.lives ?? 0;
  const maxLives = Math.max(...sweep.map(({ to }) => getLives(to)));
  return random.pick(sweep.filter(({ to }) => getLives(to) === maxLives)).to;
}

/** The planned swing time as a fraction of the hit window, and any side spin added to curve the ball. */
interface Placement {
  windowFraction: number;
  side: SideSpin | null;
}

/** Aims away from the opponent, as far as the bot's timing error safely allows. */
export class PlacementPlanner {
  private readonly style: BotStyle;
  private readonly errorMs: number;
  /** -1 at the left end of the table, 1 at the right. */
  private readonly tableEnd: number;
  private readonly random: Random;

  constructor(style: BotStyle, errorMs: number, tableEnd: number, random: Random) {
    this.style = style;
    this.errorMs = errorMs;
    this.tableEnd = tableEnd;
    this.random = random;
  }

  /** Returns the serve's side spin, which is the only way to aim a serve off centre. */
  planServe(): SideSpin | null {
    return this.shouldUseSideSpin(this.style.width) ? this.random.pick<SideSpin>(['left', 'right']) : null;
  }

  planReturn(ball: Ball, snapshot: Snapshot): Placement {
    const { style, random } = this;
    const to = selectTargetSeat(ball, snapshot, random);
    const stance = snapshot.entrants.find(({ seat }) => seat === to)?.stance;
    const openSide = -Math.sign(stance ? getLaneAt(stance, ball.opensAtMs) : 0) || random.pick([-1, 1]);
    if (style.ignoresRisk)
      return { windowFraction: getFractionForTarget(ball, { to, lane: openSide * style.width }), side: null };
    const width = style.width * (1 - BOT.widthReductionAtStretch * ball.stretch);
    const margin = Math.min(0.5, (BOT.marginDeviations * this.errorMs) / (ball.closesAtMs - ball.opensAtMs));
    const getFractionForLane = (lane: number): number =>
      clamp(getFractionForTarget(ball, { to, lane: openSide * lane }), margin, 1 - margin);
    // Side spin widens the shot without moving the swing towards an edge of the window.
    if (!this.shouldUseSideSpin(width)) return { windowFraction: getFractionForLane(width), side: null };
    const side = openSide === this.tableEnd ? 'right' : 'left';
    return { windowFraction: getFractionForLane(width - STEERING.spinLanes), side };
  }

  /** A style with fixed `cells` also has fixed spins, so it adds no side spin. */
  private shouldUseSideSpin(width: number): boolean {
    return !this.style.cells && width >= STEERING.spinLanes;
  }
}
