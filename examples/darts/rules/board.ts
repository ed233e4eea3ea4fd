import { STAGE_HEIGHT, STAGE_WIDTH, type Vec2 } from 'swingcast/sdk';
import { BOARD, RINGS } from '../tuning.ts';

/** Sector numbers, clockwise from the top. */
export const NUMBERS = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
export const BULL = 25;

/** A scoring region of the board. The bullseye is a double 25, and a miss has `number` 0. */
export interface Bed {
  number: number;
  multiplier: 1 | 2 | 3;
}

export const MISS: Bed = { number: 0, multiplier: 1 };

export const getPoints = ({ number, multiplier }: Bed): number => number * multiplier;

/** Cosine and sine of one 18° sector, as literals because `Math.sin` rounds differently across browsers. */
const SECTOR_ROTATION = { cos: 0.9510565162951535, sin: 0.3090169943749474 };

/** Returns the unit vector from the centre towards each number. */
function computeDirections(): Map<number, Vec2> {
  const { cos, sin } = SECTOR_ROTATION;
  const directionByNumber = new Map<number, Vec2>();
  let direction = { x: 0, y: 1 };
  for (const number of NUMBERS) {
    directionByNumber.set(number, direction);
    direction = { x: direction.x * cos + direction.y * sin, y: direction.y * cos - direction.x * sin };
  }
  return directionByNumber;
}
const DIRECTIONS = computeDirections();

export function getBedAt({ x, y }: Vec2): Bed {
  const distance = Math.sqrt(x * x + y * y);
  if (distance > RINGS.double) return MISS;
  if (distance <= RINGS.outerBull) return { number: BULL, multiplier: distance <= RINGS.bull ? 2 : 1 };
  const project = (direction: Vec2): number => direction.x * x + direction.y * y;
  const [number] = [...DIRECTIONS].reduce((best, next) => (project(next[1]) > project(best[1]) ? next : best));
  if (distance > RINGS.outerSingle) return { number, multiplier: 2 };
  return { number, multiplier: distance > RINGS.innerSingle && distance <= RINGS.treble ? 3 : 1 };
}

/** Returns a bed's inner and outer radius. For a single, uses the larger of its two regions. */
export function getBedRadii({ number, multiplier }: Bed): [inner: number, outer: number] {
  if (number === BULL) return [0, multiplier === 2 ? RINGS.bull : RINGS.outerBull];
  if (multiplier === 3) return [RINGS.innerSingle, RINGS.treble];
  return multiplier === 2 ? [RINGS.outerSingle, RINGS.double] : [RINGS.treble, RINGS.outerSingle];
}

export function getBedCentre(bed: Bed): Vec2 {
  const [inner, outer] = getBedRadii(bed);
  const { x, y } = DIRECTIONS.get(bed.number) ?? { x: 0, y: 0 };
  return { x: (x * (inner + outer)) / 2, y: (y * (inner + outer)) / 2 };
}

/** The board is centred on the stage, so pointer and board coordinates differ only by this scale. */
const POINTER_SCALE = { x: STAGE_WIDTH / 2 / BOARD.radius, y: STAGE_HEIGHT / 2 / BOARD.radius };

export const fromPointer = ({ x, y }: Vec2): Vec2 => ({ x: x * POINTER_SCALE.x, y: y * POINTER_SCALE.y });
export const toPointer = ({ x, y }: Vec2): Vec2 => ({ x: x / POINTER_SCALE.x, y: y / POINTER_SCALE.y });
