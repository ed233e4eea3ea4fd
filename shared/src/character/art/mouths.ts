// The origin is the centre of a 100 by 100 head.
import { INK } from '../../pad/looks.ts';
import type { WearableId } from '../catalogue.ts';
import { createEllipsePath, fillPath, type Layer, mirrorLayers, outlinePath, PALETTE, strokePath } from './layers.ts';

const { white, red, brown, orange } = PALETTE;
export const TONGUE_COLOUR = '#ff7591';

export interface MouthArt {
  /** Replaced in every other expression. */
  neutral: Layer[];
  /** Drawn under and over the mouth in every expression. */
  under?: Layer[];
  over?: Layer[];
}

const SMILE = strokePath('M-12 16q12 13 24 0');
const GRIN = [
  outlinePath('M-12 15h24q-1 14-12 14t-12-14z', INK, 2.5),
  fillPath('M-7 25q7-6 14 0q-7 6-14 0z', TONGUE_COLOUR),
];

export const MOUTHS: Record<WearableId<'mouth'>, MouthArt> = {
  grin: { neutral: GRIN },
  smile: { neutral: [SMILE] },
  smirk: { neutral: [strokePath('M-9 21q13 5 21-5M10 14l5 3')] },
  flat: { neutral: [strokePath('M-9 21h18')] },
  oh: { neutral: [fillPath(createEllipsePath(0, 21, 6, 7))] },
  teeth: { neutral: [outlinePath('M-7 20h14v9H-7zM0 21v8', white, 2.5), strokePath('M-14 15q14 10 28 0')] },
  tongue: { neutral: [outlinePath('M-3 21l14-3q4 13-5 14T-3 21z', TONGUE_COLOUR, 3), strokePath('M-13 16q13 9 26 0')] },
  whiskers: {
    neutral: [strokePath('M-12 18q7 8 12-2q5 10 12 2', INK, 3.5)],
    over: [outlinePath('M-4 9h8l-4 5z', INK, 2.5), ...mirrorLayers(strokePath('M22 13l12-2M22 19l11 3', INK, 2.5))],
  },
  moustache: {
    neutral: [strokePath('M-6 27q6 4 12 0', INK, 3.5)],
    over: mirrorLayers(outlinePath('M0 12q9-6 15 2q5 4 11-2q-2 13-15 11Q3 22 0 17z', brown, 3)),
  },
  fangs: { neutral: [...mirrorLayers(outlinePath('M4 20l4 10 4-12z', white, 2.2)), strokePath('M-15 15q15 10 30 0')] },
  'clown-nose': {
    neutral: [strokePath('M-15 19q15 15 30 0', white, 11), strokePath('M-15 19q15 15 30 0')],
    over: [outlinePath(createEllipsePath(0, 9, 8), red, 3), fillPath(createEllipsePath(-2.5, 6.5, 2.2), white)],
  },
  beard: {
    neutral: [SMILE],
    under: [
      outlinePath(
        'M-31 6q11 8 19 5q12-5 24 0q8 3 19-5q5 16-4 23q0 12-12 13q-5 12-15 12t-15-12q-12-1-12-13q-9-7-4-23z',
        orange,
        3.5,
      ),
    ],
  },
};
