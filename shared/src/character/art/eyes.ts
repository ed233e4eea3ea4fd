// The origin is the centre of a 100 by 100 head.
import { INK } from '../../pad/looks.ts';
import type { WearableId } from '../catalogue.ts';
import {
  createEllipsePath,
  createStarPath,
  fillPath,
  type Layer,
  mirrorLayers,
  outlinePath,
  PALETTE,
  strokePath,
  transformLayers,
} from './layers.ts';

const { white, gold, pink, red, sky, blue, silver } = PALETTE;

export interface EyesArt {
  /** One open eye, centred on the origin. */
  eye: Layer[];
  /** Replaces both eyes in the neutral expression. */
  neutral?: Layer[];
  isSingle?: boolean;
  /** Drawn under and over the eyes in every expression. */
  under?: Layer[];
  over?: Layer[];
}

export const EYE_POSITION = { x: 15, y: -4 };

/** Returns `eye` at the position of the eye on the right, and its reflection. */
export const createEyePair = (eye: Layer[]): Layer[] =>
  mirrorLayers(...transformLayers(eye, EYE_POSITION.x, EYE_POSITION.y));

const ROUND_EYE = [
  outlinePath(createEllipsePath(0, 0, 11, 12.5), white, 2.5),
  fillPath(createEllipsePath(-1.5, 1, 6.4, 7.2)),
  fillPath(createEllipsePath(-3.2, -2.2, 2.4), white),
];
const DOT_EYE = [fillPath(createEllipsePath(0, 1, 6, 8)), fillPath(createEllipsePath(-1.5, -2.4, 2.3), white)];
const LASHES = strokePath('M9-7l6-4M11-2l6-1M5-11l3-5', INK, 3);
const HEART_LENS = 'M16-11c5-10 19-7 18 4q-1 10-18 19Q1 3 0-7c-1-11 11-14 16-4z';

export const EYES: Record<WearableId<'eyes'>, EyesArt> = {
  round: { eye: ROUND_EYE },
  lashes: { eye: [LASHES, ...ROUND_EYE] },
  dots: { eye: DOT_EYE },
  wink: {
    eye: ROUND_EYE,
    neutral: [...transformLayers(ROUND_EYE, -15, -4, -1, 1), strokePath('M23-10L8-3l16 4', INK, 4.5)],
  },
  fierce: { eye: ROUND_EYE, neutral: createEyePair([...ROUND_EYE, strokePath('M-10-7L12-15', INK, 6)]) },
  dreamy: { eye: DOT_EYE, neutral: createEyePair([strokePath('M-8 0q8 10 16 0M7 2l4 3', INK, 4.5)]) },
  cyclops: { eye: ROUND_EYE, isSingle: true },
  glasses: {
    eye: DOT_EYE,
    under: createEyePair([fillPath(createEllipsePath(1, 0, 13.5), '#ffffffcc')]),
    over: [...createEyePair([strokePath(createEllipsePath(1, 0, 13.5) + 'M15-2l5-2')]), strokePath('M-3-6h6')],
  },
  shades: {
    eye: [],
    over: [
      ...mirrorLayers(outlinePath('M0-13h33v4l-3 1q0 15-14 15Q3 7 3-7H0z', INK, 3)),
      strokePath('M-22-1l7-7M-15 0l3-3M10-1l7-7M17 0l3-3', '#ffffffaa', 2.5),
    ],
  },
  'star-glasses': {
    eye: [],
    over: mirrorLayers(
      outlinePath(createStarPath(17, -4, 20), gold, 3),
      fillPath(createStarPath(17, -4, 11), '#5a2a9c'),
    ),
  },
  'heart-glasses': {
    eye: [],
    over: mirrorLayers(
      outlinePath(HEART_LENS, white, 3),
      ...transformLayers([fillPath(HEART_LENS, red)], 4.6, -1, 0.72),
      strokePath('M23-9l3 2', pink, 3),
    ),
  },
  mask: {
    eye: transformLayers(ROUND_EYE, 0, 0, 0.8),
    under: [outlinePath('M0-14q18-9 38-7q1 31-22 31Q7 10 0 4q-7 6-16 6q-23 0-22-31q20-2 38 7z', blue, 3)],
  },
  monocle: {
    eye: DOT_EYE,
    under: [fillPath(createEllipsePath(15, -4, 13), '#ffffffcc')],
    over: [
      strokePath(createEllipsePath(15, -4, 13), INK, 7),
      strokePath(createEllipsePath(15, -4, 13) + 'M26 5q8 10 4 22', gold, 3.4),
    ],
  },
  visor: {
    eye: [],
    over: [
      outlinePath('M-26-16h52a12 12 0 0 1 0 24h-52a12 12 0 0 1 0-24z', silver, 3),
      strokePath('M-25-4h50', INK, 15),
      strokePath('M-22-4h12M10-4h12', sky, 6),
    ],
  },
};
