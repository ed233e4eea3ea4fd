import { listOf, type Random, type Text } from 'swingcast/sdk';
import { getTableEnd } from '../../aim.ts';
import { msg } from '../../messages.ts';
import { KNOCKOUT, LIVES, TIMING } from '../../tuning.ts';
import type { EmitEvent, Miss } from '../events.ts';
import { getNextSeat, SeatMap } from '../seat-map.ts';
import type { Standing, SweepSegment } from '../snapshot.ts';
import type { Mode, Ranking, Stroke } from './mode.ts';

interface Contender {
  seat: number;
  lives: number;
  returns: number;
  /** Number of players remaining when this player was eliminated. */
  survivorCount: number;
}

/** Returns a positive number if `a` ranks above `b`. */
const compareContenders = (a: Contender, b: Contender): number =>
  b.survivorCount - a.survivorCount || a.lives - b.lives || a.returns - b.returns;

/** Rotation indices, clockwise around the table from the far left. */
const CLOCKWISE_INDICES = [0, 1, 3, 2];

/** Free-for-all until one player remains or the time limit is reached. */
export class KnockoutMode implements Mode {
  readonly durationMs = KNOCKOUT.durationMs;
  readonly serveTimeoutMs = KNOCKOUT.serveTimeoutMs;
  server: number;
  private readonly players = new SeatMap<Contender>((seat) => ({ seat, lives: LIVES, returns: 0, survivorCount: 0 }));
  readonly rotation: number[];
  private readonly random: Random;
  private readonly emit: EmitEvent;

  constructor(rotation: number[], random: Random, emit: EmitEvent) {
    this.rotation = rotation;
    this.random = random;
    this.emit = emit;
    this.server = random.pick(rotation);
  }

  get isOver(): boolean {
    return this.getActiveSeats().length <= 1;
  }

  getDefaultReceiver(seat: number): number {
    return this.random.pick(this.getActiveSeats().filter((otherSeat) => otherSeat !== seat));
  }

  /** The aim sweeps clockwise over the opponents. In a two-player match it sweeps as in classic mode. */
  getSweep(seat: number, lane: number): SweepSegment[] {
    const clockwiseSeats = CLOCKWISE_INDICES.flatMap((index) => this.rotation[index] ?? []);
    const opponentSeats = clockwiseSeats.map((_, offset) => getNextSeat(clockwiseSeats, seat, offset)).slice(1);
    return opponentSeats
      .filter((otherSeat) => this.players.get(otherSeat).lives > 0)
      .map((to) => ({ to, fromLane: clockwiseSeats.length > 2 ? getTableEnd(this.rotation, to) : lane > 0 ? -1 : 1 }));
  }

  getShrinkMs(_receiver: number, rallyShots: number): number {
    return TIMING.shrinkPerShotMs * rallyShots;
  }

  handleHit({ seat, serve }: Stroke): void {
    if (!serve) this.players.get(seat).returns += 1;
  }

  handleMiss({ seat }: Miss): void {
    const player = this.players.get(seat);
    const previousActiveSeats = this.getActiveSeats();
    player.lives -= 1;
    this.emit({ type: 'life-lost', seat, lives: player.lives });
    this.server = player.lives > 0 ? seat : getNextSeat(previousActiveSeats, seat);
    if (player.lives > 0) return;
    player.survivorCount = previousActiveSeats.length - 1;
    this.emit({ type: 'player-knocked-out', seat });
  }

  getStanding(): Standing {
    const players = this.rotation.map((seat) => this.players.get(seat));
    return { knockout: { players: players.map(({ seat, lives, returns }) => ({ seat, lives, returns })) } };
  }

  getRanking(seat: number): Ranking {
    const player = this.players.get(seat);
    const higherRankedSeats = this.rotation.filter((other) => compareContenders(this.players.get(other), player) > 0);
    const scoreLabel = msg('{lives, plural, one {life left} other {lives left}}', { lives: player.lives });
    return { rank: 1 + higherRankedSeats.length, score: player.lives, scoreLabel };
  }

  getHeadline(getName: (seat: number) => string): Text {
    const names = this.rotation.filter((seat) => this.getRanking(seat).rank === 1).map(getName);
    if (names.length > 2) return msg('A dead heat');
    if (names.length > 1) return msg('{names} share the win', { names: listOf(names) });
    const name = names.join();
    return this.isOver ? msg('{name} is the last one in', { name }) : msg('{name} wins', { name });
  }

  private getActiveSeats(): number[] {
    return this.rotation.filter((seat) => this.players.get(seat).lives > 0);
  }
}
