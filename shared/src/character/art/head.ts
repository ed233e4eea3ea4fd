// Fits a face and a hat to each shape. The origin is the centre of the 100 by 100 head.
import { type Character, type CHARACTER_SHAPES, getCharacterLook } from '../../pad/looks.ts';
import { createFaceLayers, type Expression } from './face.ts';
import { HATS } from './hats.ts';
import { fillPath, getArt, type Layer, strokePath, transformLayers, WEARER_COLOUR } from './layers.ts';

type HeadFit = [faceY: number, faceScale: number, hairlineY: number, hatScale: number];

const HEAD_FITS: Record<(typeof CHARACTER_SHAPES)[number]['id'], HeadFit> = {
  circle: [3, 1, -30, 1],
  square: [4, 1, -28, 1.1],
  triangle: [12, 0.86, -27, 0.8],
  diamond: [1, 0.92, -29, 0.84],
  hexagon: [3, 1, -29, 1],
  heart: [0, 0.95, -31, 1.05],
  cross: [2, 0.98, -32, 0.82],
  star: [5, 0.9, -27, 0.82],
  ghost: [3, 1, -30, 1],
  flower: [2, 0.95, -30, 0.95],
  drop: [12, 0.95, -24, 0.85],
  shield: [0, 0.98, -33, 1.14],
};

/** Returns the bare shape: lit from the top left, with an outline. */
export function createShapeLayers(character: Character): Layer[] {
  const { shape, shade } = getCharacterLook(character);
  const base = fillPath(shape, WEARER_COLOUR);
  const layers = [base, fillPath(shape, `${shade}4d`), ...transformLayers([base], 2.6, 1, 0.92), strokePath(shape)];
  return transformLayers(layers, -50, -50);
}

export function createFittedFaceLayers(character: Character, expression: Expression, isBlinking = false): Layer[] {
  const [faceY, faceScale] = getArt(HEAD_FITS, character.shape, 'circle');
  return transformLayers(createFaceLayers(character, expression, isBlinking), 0, faceY, faceScale);
}

/** Returns the hat's layers that are behind and in front of the head, and the y of its top. */
export function fitHat(character: Character, isRearView = false): { under: Layer[]; over: Layer[]; top: number } {
  const [, , hairlineY, hatScale] = getArt(HEAD_FITS, character.shape, 'circle');
  const { height, under = [], over = [], rear = over } = getArt(HATS, character.hat, 'bare');
  return {
    under: transformLayers(under, 0, hairlineY, hatScale),
    over: transformLayers(isRearView ? rear : over, 0, hairlineY, hatScale),
    top: hairlineY - height * hatScale,
  };
}
