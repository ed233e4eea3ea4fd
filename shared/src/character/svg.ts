// Renders characters as self-contained SVG markup. It is built only from the art tables, never from a character's text.
import type { Character } from '../pad/looks.ts';
import { type AnimationName, ANIMATIONS, sampleAnimation } from './animations.ts';
import type { Expression } from './art/face.ts';
import { formatLayerTransform, type Layer } from './art/layers.ts';
import { createPartLayers, createPortraitLayers, PORTRAIT_SIZE } from './parts.ts';
import { BONE_ORDER, type BoneName, type BoneTransform, computeBones, type Facing, getBonePart } from './rig.ts';

export interface BodyOptions {
  animation?: AnimationName;
  /** Defaults to the animation's. */
  expression?: Expression;
  facing?: Facing;
  /** Shows one pose of the animation. */
  isStill?: boolean;
}

/** Contains a standing character with the tallest hat. A jump may overflow it. */
export const BODY_VIEW_BOX = { x: -100, y: -236, width: 200, height: 244 };
const SAMPLES_PER_LOOP = 24;

const formatNumbers = (...values: number[]): string => values.map((value) => Number(value.toFixed(2))).join(' ');

const TRANSFORM_FORMATTERS: [type: string, formatValue: (transform: BoneTransform) => string][] = [
  ['translate', ({ x, y }) => formatNumbers(x, y)],
  ['rotate', ({ angleDeg }) => formatNumbers(angleDeg)],
  ['scale', ({ scaleX, scaleY }) => formatNumbers(scaleX, scaleY)],
];

/** Returns the value of a bone's SVG `transform` attribute. */
export const formatBoneTransform = (transform: BoneTransform): string =>
  TRANSFORM_FORMATTERS.map(([type, formatValue]) => `${type}(${formatValue(transform)})`).join(' ');

function formatLayer(layer: Layer): string {
  const { path, fill = 'none', stroke, strokeWidth, transform } = layer;
  const strokeAttributes = stroke ? ` stroke="${stroke}" stroke-width="${strokeWidth}"` : '';
  return `<path d="${path}" fill="${fill}"${strokeAttributes}${transform ? ` transform="${formatLayerTransform(layer)}"` : ''}/>`;
}

const formatSvg = (className: string, viewBox: string, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" class="${className}" viewBox="${viewBox}" overflow="visible" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">${content}</svg>`;

/** Uses SMIL, so that no script runs per frame. */
function formatAnimation(samples: BoneTransform[], durationMs: number): string {
  if (new Set(samples.map(formatBoneTransform)).size < 2) return '';
  return TRANSFORM_FORMATTERS.map(([type, formatValue], index) => {
    const values = samples.map(formatValue).join(';');
    return `<animateTransform attributeName="transform" type="${type}" values="${values}" dur="${durationMs}ms" additive="${index === 0 ? 'replace' : 'sum'}" repeatCount="indefinite"/>`;
  }).join('');
}

/** Returns the whole body. Each bone is a group with a `data-bone` attribute. */
export function createBodySvg(character: Character, options: BodyOptions = {}): string {
  const { animation = 'idle', expression = ANIMATIONS[animation].expression, facing = 'front', isStill } = options;
  const { durationMs, stillProgress } = ANIMATIONS[animation];
  const stillBones = computeBones(sampleAnimation(animation, stillProgress));
  const frames = Array.from({ length: isStill ? 0 : SAMPLES_PER_LOOP + 1 }, (_, index) =>
    computeBones(sampleAnimation(animation, index / SAMPLES_PER_LOOP)),
  );
  function formatBone(bone: BoneName | 'body', content: string): string {
    const animationMarkup = formatAnimation(
      frames.map((bones) => bones[bone]),
      durationMs,
    );
    return `<g data-bone="${bone}" transform="${formatBoneTransform(stillBones[bone])}">${animationMarkup}${content}</g>`;
  }
  const bones = BONE_ORDER[facing].map((bone) =>
    formatBone(bone, createPartLayers(character, getBonePart(bone), { facing, expression }).map(formatLayer).join('')),
  );
  const { x, y, width, height } = BODY_VIEW_BOX;
  const shadow = '<ellipse rx="46" ry="7" fill="#00000040"/>';
  return formatSvg('character', formatNumbers(x, y, width, height), shadow + formatBone('body', bones.join('')));
}

/** Returns the head and hat in a square, or only the shape if `expression` is null. */
export function createPortraitSvg(character: Character, expression: Expression | null = 'neutral'): string {
  const content = createPortraitLayers(character, expression).map(formatLayer).join('');
  return formatSvg('avatar', `0 0 ${PORTRAIT_SIZE} ${PORTRAIT_SIZE}`, content);
}
