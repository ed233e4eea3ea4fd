import { Container, type Sprite } from 'pixi.js';
import {
  COLOURS,
  GRAVITY,
  lerp,
  normalizeTilt,
  type Player,
  type Pose,
  seatLook,
  STANDARD_LIMITS,
  type Vec2,
} from 'swingcast/sdk';
import { centred, type Frame, glowTexture, heldPose, Label, Racket, type Scene } from 'swingcast/sdk/view';
import { msg } from '../../messages.ts';
import { getCellName, SPIN_NAMES } from '../../names.ts';
import type { Shot } from '../../rules/shots.ts';
import { getRow, type Lesson } from '../lessons.ts';
import { getAdvice } from '../pad.ts';
import type { Learner } from '../rules/practice-state.ts';
import { getTilePosition, LessonBoard } from './lesson-board.ts';
import { getBallTexture } from './textures.ts';

const RACKET_POSITION: Vec2 = { x: -118, y: 640 };

const getTilt = ([x, y]: Pose): number => GRAVITY * (1 - 2 * (x * x + y * y));

/** One player's lesson board, racket and hints. */
export class LearnerPanel extends Container {
  private readonly board: LessonBoard;
  private readonly racket: Racket;
  private readonly ball: Sprite;
  private readonly shotLabel = new Label('', { size: 34, maxWidth: 225 }).at(82, 574);
  private readonly spinLabel = new Label('', { size: 26, colour: COLOURS.muted, maxWidth: 225 }).at(82, 614);
  private readonly titleLabel = new Label('', { size: 40, maxWidth: 380 }).at(0, 704);
  private readonly hintLabel = new Label('', { size: 30, colour: COLOURS.muted, maxWidth: 380 }).at(0, 772);
  /** Swing amplitude from 0 to 1, used to animate the racket when the phone sends no pose. */
  private swingAmplitude = 0;
  private readonly scene: Scene;
  private readonly player: Player;

  constructor(scene: Scene, player: Player) {
    super();
    this.scene = scene;
    this.player = player;
    const { paint } = scene;
    const { colour } = seatLook(player.seat);
    this.board = new LessonBoard(scene);
    this.racket = new Racket(paint, player.seat);
    this.racket.position.copyFrom(RACKET_POSITION);
    this.racket.scale.set(0.8);
    this.ball = centred(getBallTexture(paint));
    this.ball.visible = false;
    const glow = centred(glowTexture(paint, colour), RACKET_POSITION.x, RACKET_POSITION.y - 60);
    glow.scale.set(1.4);
    const labels = [this.shotLabel, this.spinLabel, this.titleLabel, this.hintLabel];
    this.addChild(this.board, glow, this.racket, ...labels, this.ball);
  }

  draw(learner: Learner, frame: Frame): void {
    const pose = frame.pose(learner.seat);
    const limits = this.player.swingStyle?.limits ?? STANDARD_LIMITS;
    this.board.draw(learner, pose && normalizeTilt(getTilt(pose), limits), frame);
    this.racket.follow(pose ?? heldPose(0.15 - 0.5 * this.swingAmplitude, 1.1 * this.swingAmplitude), frame.deltaMs);
    const shot = learner.lastAttempt?.shot;
    this.shotLabel.show(shot ? getCellName(shot.cell) : msg('No shot yet'), shot ? COLOURS.text : COLOURS.muted);
    this.spinLabel.show(shot ? (shot.spin ? SPIN_NAMES[shot.spin] : msg('no spin')) : '');
    const { title, hint } = getAdvice(learner, this.player);
    this.titleLabel.show(title, learner.lesson === null ? COLOURS.good : COLOURS.gold);
    this.hintLabel.show(hint);
  }

  /** Animates a ball from the racket to the tile of the detected `cell`. */
  playShot({ cell }: Shot, learned: Lesson[]): void {
    const { effects, calm } = this.scene;
    const targetPosition = getTilePosition(cell);
    const handleLanding = (): void => {
      this.ball.visible = false;
      effects.ring(this.toStagePosition(targetPosition), COLOURS.text, 70);
      for (const lesson of learned)
        effects.burst(this.toStagePosition(getTilePosition(lesson)), seatLook(this.player.seat).colour);
    };
    const updateFlight = (progress: number): void => {
      const arcHeight = 90 * (2 - getRow(cell)) * progress * (1 - progress);
      this.swingAmplitude = Math.sin(Math.PI * progress);
      this.ball.visible = true;
      this.ball.x = lerp(RACKET_POSITION.x, targetPosition.x, progress);
      this.ball.y = lerp(RACKET_POSITION.y - 80, targetPosition.y, progress) - 2 * arcHeight;
      this.ball.scale.set(1.2 - 0.5 * progress);
    };
    if (calm) handleLanding();
    else effects.animate(300 - 70 * (cell % 3), updateFlight, handleLanding);
  }

  private toStagePosition({ x, y }: Vec2): Vec2 {
    return { x: this.x + x, y: this.y + y };
  }
}
