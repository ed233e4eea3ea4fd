import { Container, type Sprite } from 'pixi.js';
import { approach, clamp, COLOURS, lerp, type Player, seatLook, type Vec2 } from 'swingcast/sdk';
import {
  centred,
  CharacterSprite,
  type Frame,
  glowTexture,
  heldPose,
  Racket,
  type Scene,
  turnedPose,
} from 'swingcast/sdk/view';
import { getLaneAt } from '../aim.ts';
import type { RallyEvent } from '../rules/events.ts';
import type { Shot } from '../rules/shots.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { getBallPosition, getHitStopMs, getLaunchPosition } from './ball-path.ts';
import { type Court, findEntrant, FLOOR_HEIGHT, PLAYER_X, type PlayerPosition } from './court.ts';
import { Portrait } from './portrait.ts';
import { getDiscTexture, getEmblemTexture } from './textures.ts';

/** Offset from the centre of the body. */
export const CALLOUT_BELOW_OFFSET = 128;
const CALLOUT_ABOVE_OFFSET = 190;
const SIZE = 225;
const BODY_HEIGHT = FLOOR_HEIGHT + SIZE / 2;
/** The body leaps towards a grip that is further than this from its centre, by at most `MAX_LEAP`. */
const COMFORTABLE_REACH = 115;
const MAX_LEAP = 150;
/** Quantizes `zIndex`, because each change makes the renderer rebuild its batches. */
const DEPTH_SORT_STEP = 40;
const MIN_RUNNING_LANES_PER_SECOND = 0.25;
const RACKET_SCALE = 0.7;
/** The grip's rest position, and its offset below and behind the ball at contact. */
const GRIP_REST_POSITION = { offsetX: 88, height: -26 };
const GRIP_TO_BLADE = { x: 30, height: 50 };
const CHEERING_GRIP_HEIGHT = 70;
/** Rotation towards the net, in radians, applied to the pose of a phone that points at the TV. */
const NET_YAW_RADIANS = 0.9;
const STROKE_MS = 380;
/** Distance behind the partner at which a doubles player waits. */
const WAITING_OFFSET_X = 110;
/** Racket lean at the end of a stroke, by grid row: lob, flat and smash. */
const FOLLOW_THROUGH_LEANS = [0.15, 0.9, 1.7];

/** A player at the table. The racket follows the phone's pose if there is one, or else plays a stroke animation. */
export class PlayerSprite extends Container {
  /** Positions of the body and of the detected-shot callout, in stage units. Both are updated as the player moves. */
  readonly bodyPosition: Vec2 = { x: 0, y: 0 };
  readonly calloutPosition: Vec2 = { x: 0, y: 0 };
  private readonly basePosition: PlayerPosition;
  private readonly seat: number;
  private readonly shadow: Sprite;
  private readonly portrait: Portrait;
  private readonly body: CharacterSprite;
  private readonly halo: Sprite;
  private readonly racket: Racket;
  private readonly sweat: Sprite;
  private lane = 0;
  private lanesPerSecond = 0;
  private setbackX = 0;
  private bodyScale = 1;
  private stroke = { row: 1, ageMs: Infinity, didHit: false };
  private isWinner: boolean | null = null;
  private flinchAgeMs = Infinity;
  private readonly scene: Scene;
  private readonly court: Court;

  constructor(scene: Scene, court: Court, player: Player) {
    super();
    this.scene = scene;
    this.court = court;
    const { paint } = scene;
    this.seat = player.seat;
    this.basePosition = court.getPlayerPosition(player.seat);
    this.shadow = centred(getDiscTexture(paint, `${COLOURS.night}88`));
    this.halo = centred(glowTexture(paint, seatLook(player.seat).colour));
    this.portrait = new Portrait(scene, player, SIZE, this.basePosition.end, false);
    this.body = new CharacterSprite(scene, player, { height: SIZE });
    this.body.gaze = 1;
    this.racket = new Racket(paint, player.seat);
    this.sweat = centred(getEmblemTexture(paint, 'sweat', 64));
    this.updateLayout();
    this.racket.position.copyFrom(this.bodyPosition);
    this.addChild(this.shadow, this.halo, this.racket, this.body, this.portrait, this.sweat);
  }

  startSwing({ cell }: Shot, didHit: boolean): void {
    this.stroke = { row: Math.floor(cell / 3), ageMs: 0, didHit };
    this.body.play('swing', 1, 0.3);
  }

  startFlinch(): void {
    this.flinchAgeMs = 0;
  }

  /** Plays the body's reaction to any player's `event`. */
  react(event: RallyEvent): void {
    const { body, seat } = this;
    if (event.type === 'point-won')
      body.play(event.seats.includes(seat) ? 'cheer' : 'sulk', event.seats.includes(seat) ? 2 : 0.6);
    else if (event.type === 'life-lost' && event.seat === seat) body.play('sulk', 0.6);
    else if (event.type === 'match-ended') {
      // In solo and co-op modes nobody wins, and nobody has lost to anyone.
      this.isWinner = event.winners.length === 0 || event.winners.includes(seat);
      body.play(this.isWinner ? 'cheer' : 'sulk');
    }
  }

  draw(snapshot: Snapshot, frame: Frame): void {
    const { deltaMs } = frame;
    const isEliminated = snapshot.knockout?.players.some(({ seat, lives }) => seat === this.seat && lives === 0);
    const isTurn = snapshot.turn === this.seat && (snapshot.phase === 'serve' || snapshot.phase === 'rally');
    const { ball } = snapshot;
    const isFrozen = ball?.from === this.seat && frame.matchMs < ball.launchedAtMs + getHitStopMs(ball);
    if (!isFrozen) this.stroke.ageMs += deltaMs;
    this.flinchAgeMs += deltaMs;
    this.alpha = approach(this.alpha, isEliminated ? 0.25 : 1, deltaMs, 200);
    this.halo.alpha = approach(this.halo.alpha, isTurn ? 0.9 : 0, deltaMs, 70);
    this.racket.visible = !isEliminated;
    if (!this.court.hasGrids) this.updateRunning(snapshot, frame);
    this.body.speed = isFrozen ? 0 : 1;
    this.portrait.draw(snapshot, frame);
    this.drawRacket(snapshot, frame, isTurn);
    this.selectAnimation(isTurn, isEliminated === true);
    this.positionBody();
  }

  /** Returns the lane at `matchMs`. The higher `ball.stretch`, the later in the window the player arrives. */
  private computeLane(snapshot: Snapshot, matchMs: number): number {
    const { ball } = snapshot;
    const stance = findEntrant(snapshot, this.seat)?.stance;
    if (!ball || !stance) return 0;
    if (ball.to !== this.seat) return getLaneAt(stance, matchMs);
    const arrivesAtMs = lerp(ball.opensAtMs - 150, (ball.opensAtMs + ball.closesAtMs) / 2, ball.stretch);
    const progress = clamp((matchMs - ball.launchedAtMs) / Math.max(1, arrivesAtMs - ball.launchedAtMs));
    return lerp(ball.serve ? 0 : getLaneAt(stance, ball.launchedAtMs), ball.lane, progress);
  }

  private updateRunning(snapshot: Snapshot, { matchMs, deltaMs }: Frame): void {
    const { rotation, mode } = this.court;
    const lane = approach(this.lane, this.computeLane(snapshot, matchMs), deltaMs, snapshot.ball ? 30 : 140);
    if (deltaMs > 0) this.lanesPerSecond = (1000 * (lane - this.lane)) / deltaMs;
    this.lane = lane;
    const turnsUntilHit = (rotation.indexOf(this.seat) - rotation.indexOf(snapshot.turn) + 4) % 4;
    const isWaiting = mode === 'classic' && rotation.length === 4 && turnsUntilHit >= 2;
    this.setbackX = approach(this.setbackX, isWaiting ? WAITING_OFFSET_X : 0, deltaMs, 160);
    this.updateLayout();
  }

  private get depth(): number {
    return this.court.getTargetDepth({ to: this.seat, lane: this.lane });
  }

  private updateLayout(): void {
    const { court, depth, bodyPosition, calloutPosition, shadow, halo } = this;
    // With the low camera, a far player is moved back to avoid the near player's racket.
    const x = this.basePosition.end * (PLAYER_X + this.setbackX);
    const floorPosition = { x, depth: court.hasGrids && depth > 0 ? 1.9 * depth : depth };
    const scale = court.getScaleAtDepth(floorPosition.depth) * (court.hasGrids ? 1 : 0.88);
    this.bodyScale = scale;
    Object.assign(bodyPosition, court.project({ ...floorPosition, height: BODY_HEIGHT }));
    // A near player's callout goes below so as not to cover the far player, unless grid notifications use that area.
    const isBelow = this.basePosition.depth < 0 && court.mode === 'knockout';
    calloutPosition.x = bodyPosition.x;
    calloutPosition.y = bodyPosition.y + (isBelow ? CALLOUT_BELOW_OFFSET : -CALLOUT_ABOVE_OFFSET * scale);
    shadow.position.copyFrom(court.project({ ...floorPosition, height: FLOOR_HEIGHT }));
    this.zIndex = Math.round(shadow.y / DEPTH_SORT_STEP);
    shadow.scale.set(2.5 * scale, 0.6 * scale);
    halo.position.copyFrom(bodyPosition);
    halo.scale.set(3.2 * scale);
    this.racket.scale.set(RACKET_SCALE * scale);
  }

  private selectAnimation(isTurn: boolean, isEliminated: boolean): void {
    const { body, isWinner } = this;
    if (isWinner !== null) body.loop(isWinner ? 'dance' : 'sulk');
    else if (isEliminated) body.loop('sulk');
    else body.loop(Math.abs(this.lanesPerSecond) > MIN_RUNNING_LANES_PER_SECOND ? 'run' : 'idle');
    body.expression = this.flinchAgeMs < 600 ? 'surprised' : isTurn ? 'focused' : null;
    body.headRotation = -this.basePosition.end * this.portrait.spinRotation;
  }

  /** Faces the net with the hand on the racket's grip. */
  private positionBody(): void {
    const { body, racket, bodyPosition, bodyScale, shadow } = this;
    const { end } = this.basePosition;
    const toGrip = { x: racket.x - bodyPosition.x, y: racket.y - bodyPosition.y };
    const distance = Math.max(1, Math.hypot(toGrip.x, toGrip.y));
    const leapFraction = clamp(distance - COMFORTABLE_REACH * bodyScale, 0, MAX_LEAP) / distance;
    const leap = { x: toGrip.x * leapFraction, y: Math.min(0, toGrip.y * leapFraction) };
    shadow.x = bodyPosition.x + leap.x;
    body.position.set(shadow.x, shadow.y + leap.y);
    body.scale.set(-end * bodyScale, bodyScale);
    body.handTarget = racket.visible
      ? { x: (racket.x - body.x) / body.scale.x, y: (racket.y - body.y) / bodyScale }
      : null;
    this.portrait.position.set(body.x, bodyPosition.y + leap.y);
    this.portrait.scale.set(bodyScale);
  }

  private drawRacket(snapshot: Snapshot, frame: Frame, isTurn: boolean): void {
    const { ball, previousBall } = snapshot;
    const { court, racket, stroke, depth } = this;
    const { end } = this.basePosition;
    const { matchMs, deltaMs } = frame;
    const isSwinging = stroke.ageMs < STROKE_MS;
    const isWindowOpen = isTurn && ball !== null && matchMs >= ball.opensAtMs && matchMs <= ball.closesAtMs;
    const isCheering = this.body.animation === 'cheer' || this.body.animation === 'dance';
    const ballHeight = isWindowOpen ? getBallPosition(court, ball, previousBall, matchMs).height : null;
    const readyHeight =
      ballHeight === null
        ? GRIP_REST_POSITION.height
        : lerp(GRIP_REST_POSITION.height, ballHeight - GRIP_TO_BLADE.height, 0.6);
    let target = {
      x: this.bodyPosition.x - end * GRIP_REST_POSITION.offsetX * this.bodyScale,
      y: this.bodyPosition.y - ((isCheering ? CHEERING_GRIP_HEIGHT : readyHeight) - BODY_HEIGHT) * this.bodyScale,
    };
    if (ball && isSwinging && stroke.didHit && stroke.ageMs < STROKE_MS / 2) {
      const contact = getLaunchPosition(court, ball, previousBall);
      target = court.project({
        x: contact.x + end * GRIP_TO_BLADE.x,
        height: contact.height - GRIP_TO_BLADE.height,
        depth,
      });
    }
    const halfLifeMs = isSwinging ? 22 : 80;
    racket.x = approach(racket.x, target.x, deltaMs, halfLifeMs);
    racket.y = approach(racket.y, target.y, deltaMs, halfLifeMs);
    const maxLean = FOLLOW_THROUGH_LEANS[stroke.row] ?? 0;
    const strokeLean = isSwinging ? maxLean * Math.sin(Math.PI * (stroke.ageMs / STROKE_MS) ** 0.5) : 0;
    const lean = isSwinging ? strokeLean : isWindowOpen ? -0.35 : 0.25;
    const pose = frame.pose(this.seat);
    racket.follow(pose ? turnedPose(pose, end * NET_YAW_RADIANS) : heldPose(-end * lean, -end * 0.55), deltaMs);
    this.drawRestlessness(snapshot, frame);
  }

  /** While the player is restless, the racket droops and fades and the sweat icon is shown. */
  private drawRestlessness(snapshot: Snapshot, { matchMs, pageMs, deltaMs }: Frame): void {
    const { racket, sweat } = this;
    const { end } = this.basePosition;
    const isRestless = matchMs < (findEntrant(snapshot, this.seat)?.restlessUntilMs ?? -Infinity);
    const oscillation = this.scene.calm ? 0 : Math.sin(pageMs / 90);
    racket.rotation = approach(racket.rotation, isRestless ? -end * (1.9 + 0.25 * oscillation) : 0, deltaMs, 90);
    racket.alpha = isRestless ? 0.6 : 1 - (0.75 * this.setbackX) / WAITING_OFFSET_X;
    sweat.visible = isRestless && racket.visible;
    sweat.position.set(this.bodyPosition.x - end * 62, this.bodyPosition.y - 96 + 4 * oscillation);
  }
}
