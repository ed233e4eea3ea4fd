// Renders drawings as SVG with SMIL animation, so that no script runs per frame.
import type { Drawing, DrawingKey } from '@swingcast/sdk/engine';
import { formatLayerTransform, type Layer } from '@swingcast/shared/character';
import { nothing, svg, type SVGTemplateResult } from 'lit';

const LOOP_DURATION = '2.4s';
const MOVE_TIME_FRACTION = 0.5;
const EASING_SPLINE = '0.4 0 0.4 1';

/** From innermost to outermost: each transform's type, and a function that formats its value for a keyframe. */
const TRANSFORMS: [type: string, formatValue: (key: DrawingKey) => string][] = [
  ['scale', ({ scale = 1 }) => `${scale}`],
  ['rotate', ({ turnDeg = 0 }) => `${turnDeg}`],
  ['translate', ({ x = 0, y = 0 }) => `${x} ${y}`],
];

function findStaticKeyframe(keys: DrawingKey[]): DrawingKey {
  const getDistance = ({ at }: DrawingKey): number => Math.abs(at - MOVE_TIME_FRACTION);
  return [...keys].sort((a, b) => getDistance(a) - getDistance(b))[0] ?? { at: 0 };
}

/** SVG requires keyframes at times 0 and 1. */
function addBoundaryKeyframes(keys: DrawingKey[]): DrawingKey[] {
  return [{ ...keys[0], at: 0 }, ...keys.filter(({ at }) => at > 0 && at < 1), { ...keys[keys.length - 1], at: 1 }];
}

function renderAnimation(content: SVGTemplateResult, keys: DrawingKey[], isEased: boolean): SVGTemplateResult {
  const staticKeyframe = findStaticKeyframe(keys);
  const loopKeyframes = addBoundaryKeyframes(keys);
  const keyTimes = loopKeyframes.map(({ at }) => at).join(';');
  const calcMode = isEased ? 'spline' : 'linear';
  const splines = isEased ? Array.from(loopKeyframes.slice(1), () => EASING_SPLINE).join(';') : nothing;
  const hasVariation = (values: unknown[]): boolean => new Set(values).size > 1;

  let wrappedContent = content;
  for (const [type, formatValue] of TRANSFORMS) {
    const values = loopKeyframes.map(formatValue);
    const animation = svg`<animateTransform attributeName="transform" type=${type} values=${values.join(';')}
      keyTimes=${keyTimes} calcMode=${calcMode} keySplines=${splines} dur=${LOOP_DURATION} repeatCount="indefinite" />`;
    wrappedContent = svg`<g transform="${type}(${formatValue(staticKeyframe)})">${hasVariation(values) ? animation : nothing}${wrappedContent}</g>`;
  }
  const opacities = loopKeyframes.map(({ opacity = 1 }) => opacity);
  const opacityAnimation = svg`<animate attributeName="opacity" values=${opacities.join(';')} keyTimes=${keyTimes} dur=${LOOP_DURATION}
    repeatCount="indefinite" />`;
  return svg`<g opacity=${staticKeyframe.opacity ?? 1}>${hasVariation(opacities) ? opacityAnimation : nothing}${wrappedContent}</g>`;
}

/** The art of each drawing that `createLayerDrawing` returned. */
const layersByDrawing = new WeakMap<Drawing, Layer[]>();

/** Wraps character art, whose mirrored layers a `Drawing` cannot express. */
export function createLayerDrawing(layers: Layer[]): Drawing {
  const drawing = {};
  layersByDrawing.set(drawing, layers);
  return drawing;
}

function renderLayer(layer: Layer): SVGTemplateResult {
  const { path, fill = 'none', stroke = 'none', strokeWidth = 0 } = layer;
  return svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${strokeWidth} transform=${formatLayerTransform(layer)} />`;
}

/** If `isReducedMotion` is true, renders only the keyframe nearest to `MOVE_TIME_FRACTION`. */
export function renderDrawing(drawing: Drawing, isReducedMotion: boolean): SVGTemplateResult {
  const { path, fill = 'none', stroke = 'none', width = 0, parts = [], keys = [], isEased = false } = drawing;
  const shape = path
    ? svg`<path d=${path} fill=${fill} stroke=${stroke} stroke-width=${width} />`
    : layersByDrawing.get(drawing)?.map(renderLayer);
  const content = svg`${shape}${parts.map((part) => renderDrawing(part, isReducedMotion))}`;
  if (keys.length === 0) return content;
  return renderAnimation(content, isReducedMotion ? [findStaticKeyframe(keys)] : keys, isEased);
}

/** Groups `parts` under a fixed transform. */
export const createStaticGroup = (transform: Omit<DrawingKey, 'at'>, ...parts: Drawing[]): Drawing => ({
  keys: [{ at: 0, ...transform }],
  parts,
});

/** Groups `parts` under an eased keyframe animation. */
export const createEasedGroup = (keys: DrawingKey[], ...parts: Drawing[]): Drawing => ({ keys, isEased: true, parts });
