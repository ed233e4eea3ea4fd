import {
  type AnimationName,
  ANIMATIONS,
  BONE_ORDER,
  type BoneTransform,
  CHARACTER_HEIGHT,
  computeBones,
  createPartLayers,
  type Facing,
  getBonePart,
  sampleAnimation,
} from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import { paintLayers } from './paint-layers.ts';

interface PaintOptions {
  x: number;
  y: number;
  height: number;
  animation?: AnimationName;
  facing?: Facing;
}

function applyTransform(context: CanvasRenderingContext2D, { x, y, angleDeg, scaleX, scaleY }: BoneTransform): void {
  context.translate(x, y);
  context.rotate((angleDeg * Math.PI) / 180);
  context.scale(scaleX, scaleY);
}

/** Draws one pose of `character` inside `paint`, with its feet at `x`, `y`. A crowd is then a single sprite. */
export function paintCharacter(
  context: CanvasRenderingContext2D,
  character: Character,
  { x, y, height, animation = 'idle', facing = 'front' }: PaintOptions,
): void {
  const { expression, stillProgress } = ANIMATIONS[animation];
  const bones = computeBones({ ...sampleAnimation(animation, stillProgress), x: 0, y: 0 });
  const scale = height / CHARACTER_HEIGHT;
  for (const bone of BONE_ORDER[facing]) {
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    applyTransform(context, bones.body);
    applyTransform(context, bones[bone]);
    paintLayers(context, createPartLayers(character, getBonePart(bone), { facing, expression }));
    context.restore();
  }
}
