import { Container } from 'pixi.js';
import { clamp, COLOURS, type Player, seatLook, type Setup, TICK_MS, type Vec3 } from 'swingcast/sdk';
import type { Box, Frame, Scene } from 'swingcast/sdk/view';
import type { LaneSnapshot, Snapshot } from '../rules/snapshot.ts';
import type { BowlingEvent } from '../rules/state.ts';
import { LANE } from '../tuning.ts';
import { ALLEY_COLOURS } from './alley.ts';
import { BallReport } from './ball-report.ts';
import { Bowler } from './bowler.ts';
import { Callout } from './callout.ts';
import { Camera } from './camera.ts';
import { Crowd, getReaction } from './crowd.ts';
import { Deck } from './deck.ts';
import { Floor } from './floor.ts';
import { Lesson } from './lesson.ts';
import { NamePlate } from './name-plate.ts';
import { Wall } from './wall.ts';

/** Extrapolates the ball between ticks. The camera follows the ball, so the whole lane would otherwise judder. */
function extrapolateBallPosition({ shot, phase }: LaneSnapshot, sinceTickMs: number): Vec3 | null {
  if (!shot) return null;
  const { position, velocity } = shot.ball;
  const seconds = phase === 'called' ? 0 : clamp(sinceTickMs, 0, TICK_MS) / 1000;
  return { x: position.x + velocity.x * seconds, y: position.y + velocity.y * seconds, z: position.z };
}

/** Renders one player's lane in its pane. */
export class LaneView {
  /** Back to front. The same layer of every lane is drawn together, which greatly reduces draw calls. */
  readonly layers: Container[];
  private readonly camera: Camera;
  private readonly floor: Floor;
  private readonly deck: Deck;
  private readonly wall: Wall;
  private readonly bowler: Bowler;
  private readonly crowd: Crowd;
  private readonly namePlate: NamePlate;
  private readonly ballReport: BallReport;
  private readonly lesson: Lesson;
  private readonly callout: Callout;
  private ball: Vec3 | null = null;
  private readonly scene: Scene;

  constructor(scene: Scene, pane: Box, player: Player, setup: Setup) {
    this.scene = scene;
    const { paint, calm: reducedMotion } = scene;
    this.camera = new Camera(pane, reducedMotion);
    this.floor = new Floor(this.camera);
    this.deck = new Deck(paint, this.camera, player.seat);
    this.wall = new Wall(this.camera);
    this.bowler = new Bowler(scene, this.camera, player);
    this.crowd = new Crowd(scene, pane, player, setup);
    this.namePlate = new NamePlate(paint, pane, player);
    this.ballReport = new BallReport(paint, pane);
    this.lesson = new Lesson(paint, pane, player, reducedMotion);
    this.callout = new Callout(pane, reducedMotion);
    const frontLayer = new Container();
    frontLayer.addChild(this.bowler, this.crowd, this.namePlate, this.ballReport, this.lesson, this.callout);
    this.layers = [this.floor.pen.layer, this.deck, this.wall.pen.layer, frontLayer];
  }

  draw(snapshot: Snapshot, lane: LaneSnapshot, frame: Frame): void {
    const reaction = getReaction(snapshot, lane);
    this.ball = extrapolateBallPosition(lane, frame.matchMs - snapshot.nowMs);
    this.camera.updatePose(lane, this.ball?.y ?? 0);
    this.floor.draw(lane, this.ball, frame, this.scene);
    this.deck.draw(lane, this.ball, frame);
    this.wall.draw(lane, reaction, frame, this.scene.calm);
    this.bowler.draw(lane, frame);
    this.crowd.draw(this.camera.travel > 0.75 && lane.phase !== 'replay', reaction, frame);
    this.namePlate.draw(lane);
    this.ballReport.draw(lane);
    this.lesson.draw(lane, frame);
    this.callout.draw(snapshot, lane, frame);
  }

  handleEvent(event: BowlingEvent): void {
    const { effects } = this.scene;
    const { camera, ball } = this;
    const unitsPerMetre = camera.getScaleAt(LANE.headPinY);
    const ballPoint = ball && camera.project(ball.x, ball.y, ball.z);
    if (event.type === 'ball-bumped' && ballPoint) effects.ring(ballPoint, ALLEY_COLOURS.cyan, 0.4 * unitsPerMetre);
    if (event.type === 'pins-struck' && ballPoint)
      effects.burst(ballPoint, '#fff3b0', 4 + event.pins, 0.5 * unitsPerMetre);
    if (event.type !== 'ball-called' || event.call.pinsLeft.length > 0) return;
    const { kind, streak } = event.call;
    const pinsPoint = camera.project(0, LANE.headPinY, 0.3);
    effects.ring(pinsPoint, COLOURS.gold, 0.75 * unitsPerMetre);
    effects.burst(pinsPoint, seatLook(event.seat).colour, 18, 0.8 * unitsPerMetre);
    if (kind !== 'spare') effects.burst(pinsPoint, COLOURS.gold, 26, unitsPerMetre);
    // Confetti covers every lane, so it is limited to a streak of 3 or more, or a non-spare clear on a full-width lane.
    if (streak >= 3 || (kind !== 'spare' && camera.pane.x === 0)) effects.confetti(40 + 20 * Math.min(streak, 5));
  }
}
