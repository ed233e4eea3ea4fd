import { Container } from 'pixi.js';
import { approach, clamp, easeOut, type Player } from 'swingcast/sdk';
import { centred, CharacterSprite, type Frame, glowTexture, type Scene } from 'swingcast/sdk/view';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { BallSprite } from './ball-sprite.ts';
import type { Camera } from './camera.ts';

/** Texture units per metre. The figure is undersized so that it never hides the pins. */
const ART_SCALE = 400;
const STANCE_Y = -0.45;
const FIGURE_HEIGHT = 262;
const SHOULDER_Z = 0.28;
/** Distance from the figure's centre to the ball. */
const BALL_OFFSET_X = 0.26;
const ARM_LENGTH = 0.16;
/** Exaggerates the swing along the lane, which is barely visible from behind. */
const SWING_STRETCH = 6;
const FOLLOW_THROUGH = 0.5;
/** The figure runs while it is further than this from its stance, in metres. */
const MIN_STEP_LENGTH = 0.006;

/** The player's figure at the foul line. Its arm and ball follow the swing. */
export class Bowler extends Container {
  private readonly figure = new Container();
  private readonly body: CharacterSprite;
  private readonly ball: BallSprite;
  private stanceX: number | null = null;
  private swing = 0;
  private readonly camera: Camera;

  constructor(scene: Scene, camera: Camera, player: Player) {
    super();
    this.camera = camera;
    const shadow = centred(glowTexture(scene.paint, '#3a1808'));
    shadow.setSize(260, 60);
    this.body = new CharacterSprite(scene, player, { height: FIGURE_HEIGHT, facing: 'back' });
    this.figure.addChild(shadow, this.body);
    this.ball = new BallSprite(scene.paint, player.seat);
    this.addChild(this.figure, this.ball);
  }

  draw({ phase, phaseMs, line, hand, armPosition }: LaneSnapshot, { deltaMs }: Frame): void {
    const { camera } = this;
    this.alpha = clamp(1 - 9 * camera.travel);
    this.visible = this.body.visible = this.alpha > 0;
    this.stanceX = approach(this.stanceX ?? line.x, line.x, deltaMs, 45);
    const targetSwing = phase === 'rolling' ? FOLLOW_THROUGH * easeOut(phaseMs / 250) : (armPosition ?? 0);
    this.swing = approach(this.swing, targetSwing, deltaMs, 28);
    if (!this.visible) return;

    const side = hand === 'right' ? 1 : -1;
    const x = this.stanceX - side * BALL_OFFSET_X;
    const scale = camera.getScaleAt(STANCE_Y) / ART_SCALE;
    // The figure hops between steps and crouches during the swing.
    const hopHeight = Math.min(0.04, Math.abs(line.x - this.stanceX));
    const heightScale = 1 - 0.14 * Math.min(1, 2.5 * Math.abs(this.swing));
    this.figure.position.copyFrom(camera.project(x, STANCE_Y, hopHeight));
    this.figure.scale.set(side * scale, heightScale * scale);

    const angle = Math.PI * this.swing;
    const shoulderZ = SHOULDER_Z * heightScale + hopHeight;
    const ballPosition = {
      x: this.stanceX + side * 0.05 * Math.abs(Math.sin(angle)),
      y: STANCE_Y + SWING_STRETCH * ARM_LENGTH * Math.sin(angle),
      z: shoulderZ - ARM_LENGTH * Math.cos(1.5 * angle),
    };
    const grip = camera.project(ballPosition.x, ballPosition.y, ballPosition.z);
    const { figure } = this;
    this.body.handTarget = { x: (grip.x - figure.x) / figure.scale.x, y: (grip.y - figure.y) / figure.scale.y };
    this.body.loop(Math.abs(line.x - this.stanceX) > MIN_STEP_LENGTH ? 'run' : 'idle');
    this.ball.visible = phase === 'aiming';
    this.ball.updatePosition(camera, ballPosition);
  }
}
