// The origin is between the hips. The head covers the torso above y = -50.
import { INK } from '../../pad/looks.ts';
import type { WearableId } from '../catalogue.ts';
import {
  createEllipsePath,
  createStarPath,
  createTube,
  fillPath,
  type Layer,
  mirrorLayers,
  outlinePath,
  PALETTE,
  strokePath,
  WEARER_COLOUR,
} from './layers.ts';

const { white, cream, silver, steel, charcoal, red, pink, orange, gold, green, teal, sky, blue, purple, brown } =
  PALETTE;

export interface OutfitArt {
  colour: string;
  /** Defaults to `colour`. */
  sleeves?: string;
  /** Defaults to the wearer's colour. */
  legs?: string;
  /** Defaults to white. */
  shoes?: string;
  /** Drawn on both sides, inside the outline of the torso. */
  pattern?: Layer[];
  /** Drawn on both sides, over the outline. */
  trim?: Layer[];
  front?: Layer[];
  /** Worn on the back: behind the body from the front, and over it from behind. */
  back?: Layer[];
}

export const TORSO_PATH = 'M-19-64h38q9 22 12 52q1 14-13 14h-36q-14 0-13-14q3-30 12-52z';

function getTorsoHalfWidth(y: number): number {
  const progress = (y + 64) / 52;
  return Math.round(19 + 18 * progress - 6 * progress ** 2);
}

function createBand(top: number, height: number, colour: string): Layer {
  const [topX, bottomX] = [getTorsoHalfWidth(top), getTorsoHalfWidth(top + height)];
  return fillPath(`M${-topX} ${top}H${topX}L${bottomX} ${top + height}H${-bottomX}z`, colour);
}

function createTrousers(top: number, colour: string): Layer {
  const topX = getTorsoHalfWidth(top);
  return outlinePath(`M${-topX} ${top}H${topX}L31-12q1 14-13 14h-36q-14 0-13-14z`, colour, 3);
}

const createButtons = (colour: string, ...ys: number[]): Layer =>
  fillPath(ys.map((y) => createEllipsePath(0, y, 2.8)).join(''), colour);
const createCloak = (colour: string): Layer =>
  outlinePath('M-22-56h44Q44-26 50 10Q24 20 0 13Q-24 20-50 10Q-44-26-22-56z', colour);

export const OUTFITS: Record<WearableId<'outfit'>, OutfitArt> = {
  tee: {
    colour: WEARER_COLOUR,
    pattern: [createTrousers(-13, blue)],
    front: [outlinePath(createStarPath(0, -30, 10), white, 2)],
  },
  stripes: {
    colour: white,
    sleeves: WEARER_COLOUR,
    pattern: [createBand(-44, 7, blue), createBand(-30, 7, blue), createTrousers(-15, red)],
  },
  dungarees: {
    colour: WEARER_COLOUR,
    legs: blue,
    shoes: brown,
    pattern: [
      ...mirrorLayers(...createTube('M14-54l-2 20', blue, 4)),
      createTrousers(-18, blue),
      outlinePath('M-16-17v-19h32v19', blue, 3),
      strokePath('M-13-17h26', blue, 5),
    ],
    front: [...mirrorLayers(fillPath(createEllipsePath(10, -30, 3), gold)), strokePath('M-7-20q7 9 14 0z', INK, 2.5)],
  },
  dress: {
    colour: WEARER_COLOUR,
    shoes: red,
    trim: [
      outlinePath('M-28-26h56L42 6Q0 16-42 6z', WEARER_COLOUR),
      strokePath('M-35 2Q0 10 35 2', white, 4),
      ...createTube('M-27-26h54', white, 4),
    ],
    front: mirrorLayers(outlinePath('M0-52q2 14 12 13t10-13z', white, 2.5)),
  },
  hoodie: {
    colour: purple,
    legs: charcoal,
    trim: createTube('M-24-52q24 12 48 0', purple, 8),
    front: [outlinePath('M-12-22h24l6 14h-36z', '#a97df5', 2.5), strokePath('M-6-41v11M6-41v8', white, 3)],
  },
  jersey: {
    colour: green,
    sleeves: white,
    shoes: orange,
    pattern: [
      createTrousers(-12, white),
      strokePath('M-6-34l7-5v19', white, 5),
      ...mirrorLayers(strokePath('M18-48l5 31', white, 3)),
    ],
  },
  spots: {
    colour: red,
    pattern: [
      fillPath(
        [
          [-13, -38],
          [11, -41],
          [0, -26],
          [-20, -19],
          [19, -23],
          [-6, -8],
          [14, -7],
        ]
          .map(([x = 0, y = 0]) => createEllipsePath(x, y, 4.5))
          .join(''),
        white,
      ),
    ],
  },
  jumper: {
    colour: teal,
    legs: charcoal,
    shoes: brown,
    pattern: [
      createBand(-37, 17, cream),
      strokePath('M-24-25l8-7 8 7 8-7 8 7 8-7 8 7', red, 3.5),
      createTrousers(-9, cream),
    ],
  },
  raincoat: {
    colour: gold,
    shoes: green,
    trim: [outlinePath('M-30-20L-35 7Q0 13 35 7L30-20', gold)],
    front: [strokePath('M6-50V9M-25-10h11M15-10h10', INK, 2.5), createButtons(INK, -36, -24, -12)],
  },
  'bowling-shirt': {
    colour: sky,
    legs: charcoal,
    shoes: red,
    pattern: [...mirrorLayers(fillPath('M9-54h9l3 44H9z', cream)), createTrousers(-10, charcoal)],
    front: [...mirrorLayers(outlinePath('M0-46l12 9 9-16H6z', red, 2.5)), createButtons(INK, -32, -21)],
  },
  karate: {
    colour: white,
    legs: white,
    shoes: WEARER_COLOUR,
    pattern: [createBand(-19, 8, INK)],
    front: [strokePath('M-15-52L3-30M15-52L-7-20', INK, 3), strokePath('M-10 0L0-15 11-1', INK, 6)],
  },
  tutu: {
    colour: pink,
    sleeves: WEARER_COLOUR,
    legs: white,
    shoes: pink,
    trim: [
      outlinePath('M-29-20h58l21 12q-2 11-14 8q-6 11-18 5q-8 9-18 2q-10 7-18-2q-12 6-18-5q-12 3-14-8z', '#ffd9ea'),
      strokePath('M-18-14l-7 9M0-14v11M18-14l7 9', pink, 3),
    ],
  },
  bee: {
    colour: gold,
    sleeves: charcoal,
    legs: charcoal,
    shoes: gold,
    pattern: [createBand(-40, 9, INK), createBand(-21, 9, INK)],
    back: mirrorLayers(outlinePath('M4-38C30-72 70-62 60-42q-6 8-18 9q18 16 0 21Q20-12 4-38z', '#d9f4ff', 3)),
  },
  rainbow: {
    colour: purple,
    sleeves: white,
    pattern: [red, orange, gold, green, blue].map((colour, index) => createBand(-54 + 9 * index, 9.5, colour)),
  },
  skeleton: {
    colour: charcoal,
    legs: charcoal,
    pattern: [strokePath('M0-50v38M-15-42q15 7 30 0M-18-33q18 7 36 0M-15-24q15 7 30 0M-12-8q12-8 24 0', white, 4)],
  },
  tuxedo: {
    colour: charcoal,
    legs: charcoal,
    shoes: silver,
    front: [
      outlinePath('M-16-54h32L0-6z', white, 2.5),
      ...mirrorLayers(outlinePath('M0-42l12-6v13z', red, 2.5)),
      createButtons(INK, -30, -21),
    ],
  },
  robot: {
    colour: silver,
    sleeves: steel,
    legs: steel,
    shoes: WEARER_COLOUR,
    pattern: [createTrousers(-10, steel)],
    front: [outlinePath('M-16-39h32v20h-32z', INK, 4), strokePath('M-12-29h6l3-6 5 12 3-6h7', WEARER_COLOUR, 3)],
  },
  'space-suit': {
    colour: white,
    legs: white,
    shoes: orange,
    pattern: [createBand(-15, 6, orange)],
    trim: createTube('M-24-52q24 10 48 0', silver, 6),
    front: [
      outlinePath('M-13-36h26v14h-26z', steel, 2.5),
      strokePath('M-6-29h.1', red, 6),
      strokePath('M6-29h.1', sky, 6),
    ],
    back: mirrorLayers(outlinePath('M14-8l9 22 9-22z', gold, 3), ...createTube('M23-46v30', silver, 24)),
  },
  wings: {
    colour: cream,
    shoes: gold,
    pattern: [createBand(-22, 6, gold)],
    back: mirrorLayers(
      outlinePath('M4-40Q36-50 72-78q6 18-8 28q8 12-10 20q2 14-18 14Q14-10 4-40z', white),
      strokePath('M44-44l18-6M36-30h16', silver, 3),
    ),
  },
  cape: {
    colour: blue,
    legs: blue,
    shoes: red,
    pattern: [createTrousers(-12, red)],
    front: [outlinePath('M5-46L-10-28h9l-3 13 15-19H2z', gold, 2.5)],
    back: [createCloak(red), fillPath(createStarPath(0, -20, 13), gold)],
  },
  'royal-robe': {
    colour: purple,
    legs: white,
    shoes: gold,
    trim: [...createTube('M-26-50q26 13 52 0', white, 9), strokePath('M-16-46v1M0-44v1M16-46v1', INK, 3)],
    front: [strokePath('M-12-36L0-24l12-12', gold, 3), outlinePath(createEllipsePath(0, -19, 7), gold, 2.5)],
    back: [createCloak(purple), ...createTube('M-47 9Q-24 18 0 12Q24 18 47 9', white, 7)],
  },
};
