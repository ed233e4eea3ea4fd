import {
  type AnimationName,
  ANIMATIONS,
  applyReach,
  BONE_ORDER,
  type BoneName,
  type BoneTransform,
  CHARACTER_HEIGHT,
  computeBones,
  type Expression,
  type Facing,
  getBonePart,
  getCharacter,
  PART_BOUNDS,
} from '@swingcast/shared/character';
import type { Character, Vec2 } from '@swingcast/shared/pad';
import { Container, Sprite } from 'pixi.js';
import type { Player } from '../../engine/player.ts';
import type { Scene } from '../../engine/view.ts';
import { Animator } from './animator.ts';
import { getPartTexture } from './textures.ts';

const HEAD_BONES: BoneName[] = ['head', 'face', 'hat'];
const BLINK = { intervalMs: 3700, durationMs: 120 };

export interface CharacterSpriteOptions {
  /** The position of the feet. */
  x?: number;
  y?: number;
  /** In stage units, without a hat. Defaults to 180. Set the largest height that is needed, and scale down. */
  height?: number;
  facing?: Facing;
}

/** A player's whole body. It animates itself, and its origin is on the floor between its feet. */
export class CharacterSprite extends Container {
  /** Overrides the expression of the looping animation. `cheer`, `dance` and `sulk` always use their own. */
  expression: Expression | null = null;
  facing: Facing;
  /** From -1 to 1: turns the face towards the left or the right. */
  gaze = 0;
  /** If set, the hand on the right reaches for this point, in the sprite's own coordinates. */
  handTarget: Vec2 | null = null;
  /** Rotates the head about its centre, in radians. */
  headRotation = 0;
  /** Multiplies the speed of animation. 0 freezes it. */
  speed = 1;
  private readonly body = this.addChild(new Container());
  private readonly sprites = new Map<BoneName, Sprite>();
  private readonly animator: Animator;
  private readonly character: Character;
  private readonly rigScale: number;
  private readonly scene: Scene;
  private ageMs: number;
  private shownFacing: Facing | null = null;
  private shownFaceKey = '';

  constructor(scene: Scene, player: Player, options: CharacterSpriteOptions = {}) {
    const { x = 0, y = 0, height = CHARACTER_HEIGHT, facing = 'front' } = options;
    super({ x, y });
    this.scene = scene;
    this.character = getCharacter(player);
    this.facing = facing;
    this.rigScale = height / CHARACTER_HEIGHT;
    this.ageMs = 500 + 1130 * player.seat;
    this.animator = new Animator(scene.calm, this.ageMs);
    this.advance(0);
    this.once(
      'destroyed',
      scene.effects.addFrameListener((deltaMs) => this.advance(deltaMs)),
    );
  }

  /** The animation that is playing now. */
  get animation(): AnimationName {
    return this.animator.animation;
  }

  /** Repeats `animation` until another is set. It may be called on every frame. */
  loop(animation: AnimationName): void {
    this.animator.setLoop(animation);
  }

  /** Plays `animation` `loopCount` times from `startProgress` (0 to 1), then resumes the loop. */
  play(animation: AnimationName, loopCount = 1, startProgress = 0): void {
    this.animator.play(animation, loopCount, startProgress);
  }

  private advance(deltaMs: number): void {
    const { animator, handTarget, rigScale } = this;
    this.ageMs += deltaMs;
    animator.advance(deltaMs * this.speed);
    if (!this.visible) return;
    this.updateTextures();
    const pose = { ...animator.pose, faceX: animator.pose.faceX * (1 - 0.5 * Math.abs(this.gaze)) + 5 * this.gaze };
    const bones = computeBones(
      handTarget ? applyReach(pose, { x: handTarget.x / rigScale, y: handTarget.y / rigScale }) : pose,
    );
    this.applyTransform(this.body, bones.body);
    for (const [bone, sprite] of this.sprites) {
      this.applyTransform(sprite, bones[bone]);
      if (HEAD_BONES.includes(bone)) sprite.rotation += this.headRotation;
    }
  }

  private applyTransform(target: Container, { x, y, angleDeg, scaleX, scaleY }: BoneTransform): void {
    target.position.set(x * this.rigScale, y * this.rigScale);
    target.scale.set(scaleX, scaleY);
    target.angle = angleDeg;
  }

  private updateTextures(): void {
    const { facing } = this;
    const animationExpression = ANIMATIONS[this.animator.animation].expression;
    const isEmotive = animationExpression === 'happy' || animationExpression === 'sad';
    const expression = isEmotive ? animationExpression : (this.expression ?? animationExpression);
    const isBlinking = !this.scene.calm && expression === 'neutral' && this.ageMs % BLINK.intervalMs < BLINK.durationMs;
    const faceKey = `${expression} ${isBlinking}`;
    const hasTurned = facing !== this.shownFacing;
    if (!hasTurned && faceKey === this.shownFaceKey) return;
    [this.shownFacing, this.shownFaceKey] = [facing, faceKey];
    if (hasTurned) for (const sprite of this.sprites.values()) sprite.visible = false;
    for (const bone of BONE_ORDER[facing].filter((name) => hasTurned || name === 'face')) {
      const part = getBonePart(bone);
      const texture = getPartTexture(
        this.scene.paint,
        this.character,
        part,
        { facing, expression, isBlinking },
        this.rigScale,
      );
      if (!texture) continue;
      const sprite = this.sprites.get(bone) ?? new Sprite();
      const [left, top] = PART_BOUNDS[part];
      Object.assign(sprite, { texture, visible: true }).pivot.set(-left * this.rigScale, -top * this.rigScale);
      if (hasTurned) this.sprites.set(bone, this.body.addChild(sprite));
    }
  }
}

/** Adds the body of `player` to the scene, idling. Call `play` on the result to make it cheer, swing or sulk. */
export const addCharacter = (scene: Scene, player: Player, options?: CharacterSpriteOptions): CharacterSprite =>
  scene.root.addChild(new CharacterSprite(scene, player, options));
