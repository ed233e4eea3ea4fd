// Combines a character's eyes and mouth with an expression. The origin is the centre of a 100 by 100 head.
import { type Character, INK } from '../../pad/looks.ts';
import { createEyePair, EYE_POSITION, EYES, type EyesArt } from './eyes.ts';
import {
  createEllipsePath,
  fillPath,
  getArt,
  type Layer,
  mirrorLayers,
  outlinePath,
  PALETTE,
  strokePath,
  transformLayers,
} from './layers.ts';
import { MOUTHS, TONGUE_COLOUR } from './mouths.ts';

/** `neutral` is the face as its owner built it. The others replace its mouth and adapt its eyes. */
export type Expression = 'neutral' | 'happy' | 'focused' | 'surprised' | 'sad';

interface ExpressionArt {
  /** Replaces an open eye. */
  eye?: Layer[];
  /** Above the eye on the right, relative to its centre. */
  brow?: string;
  mouth: Layer[];
  extra?: Layer[];
}

const { white, sky } = PALETTE;
const CHEEKS = mirrorLayers(fillPath(createEllipsePath(26, 13, 7, 4.5), '#ff8fb0b3'));
const CLOSED_EYE = [strokePath('M-8 2q8 5 16 0', INK, 4.5)];
const SINGLE_EYE_SCALE = 1.4;

const EXPRESSIONS: Record<Exclude<Expression, 'neutral'>, ExpressionArt> = {
  happy: {
    eye: [strokePath('M-8 4q8-16 16 0', INK, 5)],
    mouth: [
      outlinePath('M-16 12h32q0 22-16 22t-16-22z', INK, 2.5),
      fillPath('M-13 13.5h26l-1 4h-24z', white),
      fillPath('M-9 28q9-9 18 0q-9 9-18 0z', TONGUE_COLOUR),
    ],
  },
  focused: { brow: 'M-10-9L11-15', mouth: [outlinePath('M-11 18l23-3q0 11-11 11q-10 0-12-8z', white, 3)] },
  surprised: {
    eye: [outlinePath(createEllipsePath(0, 0, 12, 14), white, 2.5), fillPath(createEllipsePath(-1, 0, 3.6))],
    mouth: [fillPath(createEllipsePath(0, 23, 8, 10)), fillPath(createEllipsePath(0, 28, 4.5, 3), TONGUE_COLOUR)],
  },
  sad: {
    brow: 'M-8-17Q2-16 12-9',
    mouth: [strokePath('M-10 26q10-12 20 0')],
    extra: [outlinePath('M24 8q7 9 5 13a5.4 5.4 0 0 1-10 0q-2-4 5-13z', sky, 2)],
  },
};

function createEyeLayers(art: EyesArt, expression: ExpressionArt | undefined, isBlinking: boolean): Layer[] {
  if (art.neutral && !expression) return art.neutral;
  // Opaque eyewear has no `eye`.
  const eye = art.eye.length === 0 ? [] : (expression?.eye ?? (isBlinking ? CLOSED_EYE : art.eye));
  const brow = expression?.brow ? [strokePath(expression.brow, INK, 5)] : [];
  if (!art.isSingle) return createEyePair([...eye, ...brow]);
  return [
    ...transformLayers(eye, 0, EYE_POSITION.y - 2, SINGLE_EYE_SCALE),
    ...mirrorLayers(...transformLayers(brow, 8, -8)),
  ];
}

export function createFaceLayers(character: Character, expression: Expression, isBlinking: boolean): Layer[] {
  const eyes = getArt(EYES, character.eyes, 'round');
  const mouth = getArt(MOUTHS, character.mouth, 'grin');
  const expressionArt = expression === 'neutral' ? undefined : EXPRESSIONS[expression];
  return [
    CHEEKS,
    mouth.under,
    eyes.under,
    expressionArt?.mouth ?? mouth.neutral,
    createEyeLayers(eyes, expressionArt, isBlinking),
    eyes.over,
    mouth.over,
    expressionArt?.extra,
  ].flatMap((layers) => layers ?? []);
}
