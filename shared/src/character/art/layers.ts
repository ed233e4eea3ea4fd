// The vector format of all character art. Both the SVG and the Canvas 2D renderer draw it.
import { INK } from '../../pad/looks.ts';

/** One path. Strokes have round caps and joins, and are drawn over the fill. */
export interface Layer {
  /** SVG path data. */
  path: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  /** The path is scaled, then translated. */
  transform?: LayerTransform;
}

interface LayerTransform {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
}

/** A placeholder for the wearer's colour. */
export const WEARER_COLOUR = 'wearer-colour';

/** No colour is as dark as the stage, so that every silhouette is visible on it. */
export const PALETTE = {
  white: '#ffffff',
  cream: '#fff1d0',
  silver: '#c3c9e8',
  steel: '#8089b8',
  charcoal: '#4a4478',
  red: '#f0334b',
  pink: '#ff8fc0',
  orange: '#ff8a2b',
  gold: '#ffd23f',
  green: '#3ec96b',
  teal: '#22c7c7',
  sky: '#8fe0ff',
  blue: '#3b7bf0',
  purple: '#8a4fe8',
  brown: '#9a5a32',
  tan: '#dda05f',
} as const;

const OUTLINE_WIDTH = 4;
const IDENTITY: LayerTransform = { x: 0, y: 0, scaleX: 1, scaleY: 1 };

export const createEllipsePath = (x: number, y: number, radiusX: number, radiusY = radiusX): string =>
  `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0z`;

export function createStarPath(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 10 }, (_, index) => {
    const [angle, distance] = [(index * Math.PI) / 5, index % 2 === 0 ? radius : 0.54 * radius];
    return `${(x + distance * Math.sin(angle)).toFixed(1)} ${(y - distance * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}z`;
}

export const fillPath = (path: string, fill: string = INK): Layer => ({ path, fill });

export const strokePath = (path: string, stroke: string = INK, strokeWidth = OUTLINE_WIDTH): Layer => ({
  path,
  stroke,
  strokeWidth,
});

/** Fills `path` and outlines it in `INK`. */
export const outlinePath = (path: string, fill: string, strokeWidth = OUTLINE_WIDTH): Layer => ({
  path,
  fill,
  stroke: INK,
  strokeWidth,
});

/** Strokes `path` in `colour`, with an outline. */
export const createTube = (path: string, colour: string, width: number): Layer[] => [
  strokePath(path, INK, width + 2 * OUTLINE_WIDTH - 1),
  strokePath(path, colour, width),
];

/** Fills overlapping subpaths, and outlines only their union. */
export const outlineUnion = (path: string, fill: string): Layer[] => [
  strokePath(path, INK, 2 * OUTLINE_WIDTH - 1),
  fillPath(path, fill),
];

/** Scales `layers` about the origin, then translates them. */
export function transformLayers(layers: readonly Layer[], x: number, y: number, scaleX = 1, scaleY = scaleX): Layer[] {
  return layers.map((layer) => {
    const inner = layer.transform ?? IDENTITY;
    const position = { x: x + scaleX * inner.x, y: y + scaleY * inner.y };
    return { ...layer, transform: { ...position, scaleX: scaleX * inner.scaleX, scaleY: scaleY * inner.scaleY } };
  });
}

/** Returns `layers` and their reflection in the y axis. */
export const mirrorLayers = (...layers: Layer[]): Layer[] => [...layers, ...transformLayers(layers, 0, 0, -1, 1)];

export function getLayerMatrix({ transform = IDENTITY }: Layer): [number, number, number, number, number, number] {
  return [transform.scaleX, 0, 0, transform.scaleY, transform.x, transform.y];
}

/** Returns the value of the layer's SVG `transform` attribute. */
export const formatLayerTransform = (layer: Layer): string =>
  `matrix(${getLayerMatrix(layer)
    .map((value) => Number(value.toFixed(3)))
    .join(' ')})`;

/** Returns the entry of `id` in `table`, or that of `defaultId` if `id` is unknown. */
export function getArt<Id extends string, Art>(table: Record<Id, Art>, id: string, defaultId: NoInfer<Id>): Art {
  return Object.keys(table).includes(id) ? table[id as Id] : table[defaultId];
}
