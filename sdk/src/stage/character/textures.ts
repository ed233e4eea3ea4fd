// Paints each part of a character once, so that animation only moves sprites.
import {
  type Appearance,
  CHARACTER_PARTS,
  createPartLayers,
  createPortraitLayers,
  type Expression,
  findBoundPlayer,
  getAvatarFace,
  getCharacter,
  PART_BOUNDS,
  type PartName,
  PORTRAIT_SIZE,
} from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import type { Texture } from 'pixi.js';
import type { Paint } from '../../engine/view.ts';
import { paintLayers } from './paint-layers.ts';

const getCharacterKey = (character: Character): string => CHARACTER_PARTS.map((part) => character[part]).join(' ');

/** Returns null if the part has no art. `scale` is in stage units per rig unit. */
export function getPartTexture(
  paint: Paint,
  character: Character,
  part: PartName,
  appearance: Appearance,
  scale: number,
): Texture | null {
  const layers = createPartLayers(character, part, appearance);
  if (layers.length === 0) return null;
  const [left, top, width, height] = PART_BOUNDS[part];
  const variant = part === 'face' ? `${appearance.expression} ${appearance.isBlinking}` : appearance.facing;
  return paint(
    `character ${getCharacterKey(character)} ${part} ${variant} ${scale}`,
    width * scale,
    height * scale,
    (context) => {
      context.scale(scale, scale);
      context.translate(-left, -top);
      paintLayers(context, layers);
    },
  );
}

export function getPortraitTexture(
  paint: Paint,
  character: Character,
  expression: Expression | null,
  size: number,
): Texture {
  return paint(`portrait ${getCharacterKey(character)} ${expression} ${size}`, size, size, (context) => {
    context.scale(size / PORTRAIT_SIZE, size / PORTRAIT_SIZE);
    paintLayers(context, createPortraitLayers(character, expression));
  });
}

/**
 * Returns the head of the player in `seat`, given their `avatar`. Any other `avatar` gives one of eight preset faces on
 * the player's shape, and null gives only the shape.
 */
export function avatarTexture(
  paint: Paint,
  seat: number,
  avatar: number | null,
  size: number,
  expression: Expression = 'neutral',
): Texture {
  const player = findBoundPlayer(seat) ?? { seat, avatar: avatar ?? 0 };
  const presetFace = avatar === null || avatar === player.avatar ? {} : getAvatarFace(avatar);
  return getPortraitTexture(
    paint,
    { ...getCharacter(player), ...presetFace },
    avatar === null ? null : expression,
    size,
  );
}
