// Builds the art of each rigid part of a character, in the wearer's colours.
import { type Character, getCharacterLook } from '../pad/looks.ts';
import type { Expression } from './art/face.ts';
import { createFittedFaceLayers, createShapeLayers, fitHat } from './art/head.ts';
import {
  createEllipsePath,
  createTube,
  fillPath,
  getArt,
  type Layer,
  outlinePath,
  outlineUnion,
  PALETTE,
  strokePath,
  transformLayers,
  WEARER_COLOUR,
} from './art/layers.ts';
import { OUTFITS, TORSO_PATH } from './art/outfits.ts';
import { ARM_LENGTH, type Facing, type PartName } from './rig.ts';

export interface Appearance {
  facing: Facing;
  expression: Expression;
  isBlinking?: boolean;
}

/** The area that contains each part's art, relative to its joint. */
export const PART_BOUNDS: Record<PartName, [left: number, top: number, width: number, height: number]> = {
  back: [-80, -84, 160, 110],
  leg: [-18, -12, 42, 48],
  torso: [-54, -68, 108, 86],
  arm: [-12, -12, 24, ARM_LENGTH + 24],
  hand: [-17, -15, 32, 30],
  head: [-82, -114, 164, 170],
  face: [-44, -34, 88, 102],
  hat: [-76, -114, 152, 156],
};

/** The side of the square that `createPortraitLayers` fills. */
export const PORTRAIT_SIZE = 106;
/** A taller hat is flattened in a portrait, so that the face stays large. */
const PORTRAIT_MIN_TOP = -76;
const HAND = outlineUnion(createEllipsePath(0, 1, 9) + createEllipsePath(-8, -2, 4), PALETTE.white);

function applyWearerColour(character: Character, layers: Layer[]): Layer[] {
  const { colour } = getCharacterLook(character);
  return layers.map((layer) => ({
    ...layer,
    ...(layer.fill === WEARER_COLOUR && { fill: colour }),
    ...(layer.stroke === WEARER_COLOUR && { stroke: colour }),
  }));
}

/** Each paired part is drawn for the right of the screen, and mirrored by the rig. */
export function createPartLayers(character: Character, part: PartName, appearance: Appearance): Layer[] {
  const outfit = getArt(OUTFITS, character.outfit, 'tee');
  const { colour, sleeves = colour, legs = WEARER_COLOUR, shoes = PALETTE.white } = outfit;
  const { pattern = [], trim = [], front = [], back = [] } = outfit;
  const isRearView = appearance.facing === 'back';
  const builders: Record<PartName, () => Layer[]> = {
    back: () => back,
    leg: () => [...createTube('M0 0v20', legs, 12), outlinePath('M-9 30q-3-14 9-14q19 1 19 14z', shoes)],
    torso: () => [
      fillPath(TORSO_PATH, colour),
      ...pattern,
      strokePath(TORSO_PATH),
      ...trim,
      ...(isRearView ? [] : front),
    ],
    arm: () => createTube(`M0 0v${ARM_LENGTH}`, sleeves, 11),
    hand: () => HAND,
    head: () => [...fitHat(character).under, ...createShapeLayers(character)],
    face: () => (isRearView ? [] : createFittedFaceLayers(character, appearance.expression, appearance.isBlinking)),
    hat: () => fitHat(character, isRearView).over,
  };
  return applyWearerColour(character, builders[part]());
}

/** Returns the head and hat in a square of `PORTRAIT_SIZE`, or only the shape if `expression` is null. */
export function createPortraitLayers(character: Character, expression: Expression | null): Layer[] {
  const centre = PORTRAIT_SIZE / 2;
  const shape = createShapeLayers(character);
  if (expression === null) return applyWearerColour(character, transformLayers(shape, centre, centre));
  const { under, over, top } = fitHat(character);
  const pivotY = -30;
  const hatScaleY = top < PORTRAIT_MIN_TOP ? (PORTRAIT_MIN_TOP - pivotY) / (top - pivotY) : 1;
  const flattenHat = (layers: Layer[]): Layer[] => transformLayers(layers, 0, pivotY * (1 - hatScaleY), 1, hatScaleY);
  const layers = [
    ...flattenHat(under),
    ...shape,
    ...createFittedFaceLayers(character, expression),
    ...flattenHat(over),
  ];
  // Hair and brims are wider than the head, so any hat needs the same margin.
  const scale = under.length + over.length === 0 ? 1 : PORTRAIT_SIZE / (centre - PORTRAIT_MIN_TOP + 3);
  return applyWearerColour(character, transformLayers(layers, centre, PORTRAIT_SIZE - centre * scale, scale));
}
