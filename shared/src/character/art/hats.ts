// Hair and hats. The origin is the middle of the hairline, where a head is 72 wide. The top of the head is at y = -16.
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
  outlineUnion,
  PALETTE,
  strokePath,
  WEARER_COLOUR,
} from './layers.ts';

const { white, cream, silver, steel, charcoal, red, pink, orange, gold, green, teal, sky, blue, purple, brown, tan } =
  PALETTE;

export interface HatArt {
  /** The distance from the origin to the top of the art. */
  height: number;
  /** Drawn behind the head. */
  under?: Layer[];
  over?: Layer[];
  /** Replaces `over` when seen from behind. */
  rear?: Layer[];
}

type Circle = [x: number, y: number, radius: number];
const createCirclesPath = (...circles: Circle[]): string =>
  circles.map((circle) => createEllipsePath(...circle)).join('');
const createShine = (path: string): Layer => strokePath(path, '#ffffff66');
const createFlower = (x: number, y: number, colour: string): Layer[] => [
  ...outlineUnion(
    createCirclesPath([x, y - 6, 5], [x + 6, y - 2, 5], [x + 4, y + 5, 5], [x - 4, y + 5, 5], [x - 6, y - 2, 5]),
    colour,
  ),
  outlinePath(createEllipsePath(x, y, 4), gold, 2),
];

const DOME = 'M-38 2C-38-36 38-36 38 2Q0-5-38 2z';
const PARTED_HAIR = 'M-42 14C-48-36 48-36 42 14Q14 10 0-8Q-14 10-42 14z';
const REAR_HAIR = 'M-42 14C-48-36 48-36 42 14Q40 42 0 42T-42 14z';
const BOB_LOCKS = 'M-44 4q-16 34-8 52q12 8 26 0h52q14 8 26 0q8-18-8-52z';

export const HATS: Record<WearableId<'hat'>, HatArt> = {
  bare: { height: 0 },
  tuft: {
    height: 40,
    under: [outlinePath('M-10 0Q-12-18-24-26q13-3 20 7Q-6-33 4-40q6 9 3 21q8-10 19-6Q12-16 10 0z', WEARER_COLOUR)],
  },
  quiff: {
    height: 40,
    over: [
      outlinePath('M-40 12C-48-14-32-30-6-31Q18-30 32-41q10 12 1 24q12 11 7 29Q34 2 26-2Q-4 8-28-2q-8 4-12 14z', brown),
      createShine('M-24-16q14-8 36-5'),
    ],
    rear: [outlinePath('M-42 14C-48-14-32-30-6-31Q18-30 32-41q10 12 1 24q12 11 9 31Q40 38 0 38T-42 14z', brown)],
  },
  curls: {
    height: 40,
    over: [
      ...outlineUnion(
        createCirclesPath(
          [-41, 8, 11],
          [-34, -11, 15],
          [-16, -22, 16],
          [6, -24, 16],
          [26, -17, 15],
          [37, -6, 12],
          [41, 9, 10],
          [-12, -7, 12],
          [12, -7, 12],
        ),
        '#7a4630',
      ),
      strokePath('M-22-22q4-7 11-4M4-28q7-3 11 3M-38-10q1-6 7-7', '#ffffff44', 3),
    ],
  },
  pigtails: {
    height: 28,
    under: mirrorLayers(outlinePath('M36-6C52-28 76-6 64 34Q46 24 44 4z', orange)),
    over: [
      outlinePath(PARTED_HAIR, orange),
      createShine('M-28-6q5-9 15-11'),
      ...mirrorLayers(outlinePath(createEllipsePath(40, -6, 6), teal, 3)),
    ],
    rear: [outlinePath(REAR_HAIR, orange), strokePath('M0-22v62', INK, 3)],
  },
  bun: {
    height: 50,
    under: [outlinePath(createEllipsePath(0, -34, 16), silver), strokePath('M-7-38q7-7 14 0', steel, 3)],
    over: [outlinePath(PARTED_HAIR, silver), createShine('M-28-6q5-9 15-11')],
    rear: [outlinePath(REAR_HAIR, silver), strokePath('M-6-20q-16 20-12 50M6-20q16 20 12 50', steel, 3)],
  },
  bob: {
    height: 28,
    under: [outlinePath(BOB_LOCKS, '#f5c04a')],
    over: [
      outlinePath('M-47 24C-56-42 56-42 47 24Q32 14 22-4Q-6 12-34 6q-5 12-13 18z', '#f5c04a'),
      createShine('M-30-8q10-11 28-11'),
    ],
    rear: [outlinePath('M-46 8C-44-36 44-36 46 8q12 30 6 48Q0 68-52 56q-6-18 6-48z', '#f5c04a')],
  },
  mohawk: {
    height: 50,
    over: [
      outlinePath('M-11 0L-26-30l14 7-4-21 12 12 5-19 7 19 11-11-4 21 13-6L11 0Q0 7-11 0z', teal),
      createShine('M0-8v-18'),
    ],
  },
  cap: {
    height: 32,
    over: [
      outlinePath(createEllipsePath(0, -28, 4), white, 3),
      outlinePath(DOME, blue),
      fillPath(createStarPath(0, -14, 8), white),
      outlinePath('M-38 2Q10-12 58 0q4 9-8 9Q10-1-38 6z', white),
    ],
    rear: [outlinePath(createEllipsePath(0, -28, 4), white, 3), outlinePath(DOME, blue), strokePath('M-8-7h16', white)],
  },
  beanie: {
    height: 48,
    over: [
      outlinePath(createEllipsePath(0, -38, 10), white),
      outlinePath('M-37-2C-37-42 37-42 37-2z', teal),
      ...createTube('M-35 1Q0-8 35 1', cream, 11),
      strokePath('M-16-13l3-10M0-15v-11M16-13l-3-10', '#17123a44', 3),
    ],
  },
  bow: {
    height: 36,
    over: [
      ...mirrorLayers(outlinePath('M0-14Q14-38 30-34q8 16 0 32Q14 2 0-14z', pink), strokePath('M8-15l11-3', INK, 2.5)),
      outlinePath(createEllipsePath(0, -15, 8), red),
    ],
  },
  headband: {
    height: 18,
    under: [outlinePath('M34 0q10-18 25-15q-3 13-18 16q16 0 20 13q-17 4-27-10z', white)],
    over: [...createTube('M-35 2Q0-7 35 2', white, 11), strokePath('M-35 2Q0-7 35 2', red, 4)],
  },
  'party-hat': {
    height: 64,
    over: [
      outlinePath('M-22-6L0-54 22-6Q0 4-22-6z', purple),
      strokePath('M-13-18q12 5 27-1M-7-33q6 3 13-1', gold, 5),
      outlinePath(createEllipsePath(0, -56, 8), pink),
    ],
  },
  'cat-ears': {
    height: 38,
    under: mirrorLayers(
      outlinePath('M6 2Q16-28 38-38q8 24-4 50z', WEARER_COLOUR),
      fillPath('M20-8q5-12 14-18q3 12-1 24z', '#ffc2dc'),
    ),
  },
  'bunny-ears': {
    height: 66,
    under: mirrorLayers(
      outlinePath('M6 2C0-40 12-68 26-66S36-30 24 4z', white),
      fillPath('M14-14c-2-24 4-42 10-42s4 22-4 42z', pink),
    ),
  },
  sprout: {
    height: 52,
    under: [
      ...createTube('M0 0v-30', green, 5),
      ...mirrorLayers(outlinePath('M0-28Q2-54 32-50Q30-24 0-28z', green), createShine('M10-35l11-8')),
    ],
  },
  propeller: {
    height: 50,
    over: [
      strokePath('M0-24v-18', silver),
      outlinePath(DOME, red),
      outlinePath('M0-26q-16 6-16 25h32q0-19-16-25z', gold, 3),
      ...mirrorLayers(outlinePath('M0-42q30-14 32 0T0-42z', sky, 3)),
    ],
  },
  headphones: {
    height: 28,
    over: [
      ...createTube('M-46 20C-52-38 52-38 46 20', white, 7),
      ...mirrorLayers(outlinePath('M41 8q19-2 19 19t-19 19z', purple), strokePath('M51 20v14', sky, 3)),
    ],
  },
  'chef-hat': {
    height: 58,
    over: [
      ...outlineUnion(createCirclesPath([-24, -32, 16], [0, -39, 19], [24, -32, 16], [0, -20, 18]), white),
      outlinePath('M-28-20h56l2 20q-30-6-60 0z', white),
      strokePath('M-12-24v-8M12-24v-8', silver, 3),
    ],
  },
  'cowboy-hat': {
    height: 44,
    over: [
      outlinePath('M-28-6q0-40 16-38l12 5 12-5q16-2 16 38z', tan),
      strokePath('M-24-14h48', brown, 7),
      outlinePath('M-60-18Q-40-4 0-9q40 5 60-9Q58 8 0 5Q-58 8-60-18z', tan),
    ],
  },
  garland: {
    height: 24,
    over: [
      ...createTube('M-40 6Q0-20 40 6', green, 6),
      ...createFlower(-28, -2, white),
      ...createFlower(28, -2, white),
      ...createFlower(0, -10, pink),
    ],
  },
  'pirate-hat': {
    height: 44,
    over: [
      outlinePath('M-56 0q6-20 22-20Q-22-44 0-44t34 24q16 0 22 20Q0 8-56 0z', charcoal),
      strokePath('M-48-4Q0 2 48-4', gold, 3),
      strokePath('M-12-18l24 9M12-18l-24 9', white, 3.5),
      outlinePath(createEllipsePath(0, -26, 9), white, 2),
      fillPath(createCirclesPath([-3.5, -26, 2.2], [3.5, -26, 2.2])),
    ],
  },
  'viking-helmet': {
    height: 46,
    over: [
      ...mirrorLayers(outlinePath('M26-18q22-2 22-28Q70-12 34-2z', cream)),
      outlinePath(DOME, silver),
      outlinePath('M-5-26h10v24H-5z', gold, 3),
      ...createTube('M-36 2Q0-6 36 2', gold, 6),
    ],
  },
  'top-hat': {
    height: 56,
    over: [
      outlinePath('M-24-6l-4-46q28-8 56 0l-4 46z', charcoal),
      outlinePath('M-25-20h50l-1 14h-48z', red, 3),
      createShine('M-17-44l1 16'),
      ...createTube('M-40-5Q0 3 40-5', charcoal, 7),
    ],
  },
  'wizard-hat': {
    height: 66,
    over: [
      outlinePath('M-28-6Q-14-60 12-66q16 0 24 16q-14-6-18 0L28-6z', purple),
      fillPath(createStarPath(-2, -26, 9) + createStarPath(8, -48, 5), gold),
      outlinePath('M-52 0Q0-22 52 0Q0 12-52 0z', purple),
    ],
  },
  'unicorn-horn': {
    height: 58,
    under: mirrorLayers(outlinePath('M16 2q4-24 20-30q6 16-4 36z', white)),
    over: [
      outlinePath('M-11-10L0-58l11 48z', gold),
      strokePath('M-8-20l14-6M-5-33l9-4', INK, 2.5),
      ...outlineUnion(createCirclesPath([-12, -6, 8], [0, -5, 9], [12, -7, 7]), pink),
    ],
  },
  antenna: {
    height: 50,
    under: createTube('M0 0v-36', silver, 4),
    over: [
      outlinePath('M-14-8q0-14 14-14t14 14q-14 4-28 0z', silver),
      outlinePath(createEllipsePath(0, -41, 8), WEARER_COLOUR),
      fillPath(createEllipsePath(-2.5, -43.5, 2.4), white),
    ],
  },
  halo: {
    height: 46,
    over: [
      strokePath(createEllipsePath(0, -33, 28, 8), '#ffd23f44', 16),
      ...createTube(createEllipsePath(0, -33, 28, 8), gold, 5),
    ],
  },
  crown: {
    height: 48,
    over: [
      outlinePath('M-29-2l-7-34 19 15L0-42l17 21 19-15-7 34Q0-8-29-2z', gold),
      outlinePath(createCirclesPath([-36, -37, 4.5], [0, -43, 4.5], [36, -37, 4.5]), white, 3),
      outlinePath('M0-24l6 7-6 7-6-7z', red, 2.5),
    ],
  },
};
