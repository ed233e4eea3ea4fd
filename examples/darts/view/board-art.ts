import { Graphics, Sprite } from 'pixi.js';
import { COLOURS, FONT, STAGE_HEIGHT, STAGE_WIDTH, type Vec2 } from 'swingcast/sdk';
import { centred, type Paint } from 'swingcast/sdk/view';
import { type Bed, BULL, NUMBERS } from '../rules/board.ts';
import { BOARD, RINGS } from '../tuning.ts';

const RIM_RADIUS = 1.21;
const SECTOR_ANGLE = (2 * Math.PI) / NUMBERS.length;
const PALETTE = {
  dark: '#1d1a2b',
  light: '#f6e7c1',
  red: '#e8384f',
  green: '#22a862',
  wire: '#cfd3e6',
  rim: '#110e20',
};

export const toStage = ({ x, y }: Vec2): Vec2 => ({ x: BOARD.x + x * BOARD.radius, y: BOARD.y - y * BOARD.radius });

const getSectorAngle = (number: number): number => NUMBERS.indexOf(number) * SECTOR_ANGLE - Math.PI / 2;

/** Returns the polygon of a number's sector between radii `inner` and `outer`, relative to the board's centre. */
function getSectorPolygon(number: number, inner: number, outer: number): Vec2[] {
  const getArcPoints = (radius: number): Vec2[] =>
    [-3, -2, -1, 0, 1, 2, 3].map((step) => {
      const angle = getSectorAngle(number) + (step * SECTOR_ANGLE) / 6;
      return { x: Math.cos(angle) * radius * BOARD.radius, y: Math.sin(angle) * radius * BOARD.radius };
    });
  return [...getArcPoints(outer), ...getArcPoints(inner).reverse()];
}

function paintDisc(context: CanvasRenderingContext2D, radius: number, fill: string | CanvasGradient): void {
  context.beginPath();
  context.arc(0, 0, radius * BOARD.radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
  context.stroke();
}

function paintNumber(context: CanvasRenderingContext2D, number: number, isDark: boolean): void {
  const singleColour = isDark ? PALETTE.dark : PALETTE.light;
  const ringColour = isDark ? PALETTE.red : PALETTE.green;
  const bands: [number, number, string][] = [
    [RINGS.outerBull, RINGS.innerSingle, singleColour],
    [RINGS.innerSingle, RINGS.treble, ringColour],
    [RINGS.treble, RINGS.outerSingle, singleColour],
    [RINGS.outerSingle, RINGS.double, ringColour],
  ];
  for (const [inner, outer, fill] of bands) {
    context.beginPath();
    for (const { x, y } of getSectorPolygon(number, inner, outer)) context.lineTo(x, y);
    context.closePath();
    context.fillStyle = fill;
    context.fill();
    context.stroke();
  }
  const labelRadius = ((1 + RIM_RADIUS) / 2) * BOARD.radius;
  const angle = getSectorAngle(number);
  context.fillStyle = COLOURS.text;
  context.fillText(String(number), Math.cos(angle) * labelRadius, Math.sin(angle) * labelRadius + 3);
}

export function createBoardSprite(paint: Paint): Sprite {
  const size = 2 * (RIM_RADIUS * BOARD.radius + 8);
  const texture = paint('darts board', size, size, (context) => {
    context.translate(size / 2, size / 2);
    context.strokeStyle = COLOURS.edge;
    context.lineWidth = 8;
    paintDisc(context, RIM_RADIUS, PALETTE.rim);
    context.strokeStyle = PALETTE.wire;
    context.lineWidth = 2;
    context.font = `600 50px ${FONT}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    NUMBERS.forEach((number, index) => paintNumber(context, number, index % 2 === 0));
    paintDisc(context, RINGS.outerBull, PALETTE.green);
    paintDisc(context, RINGS.bull, PALETTE.red);
    const lightGradient = context.createRadialGradient(0, -0.5 * BOARD.radius, 0, 0, 0, 1.3 * BOARD.radius);
    lightGradient.addColorStop(0, '#ffffff1c');
    lightGradient.addColorStop(1, '#0d0a2440');
    paintDisc(context, RINGS.double, lightGradient);
  });
  return centred(texture, BOARD.x, BOARD.y);
}

/** Planks with a warm radial light, painted at half resolution. */
export function createWallSprite(paint: Paint): Sprite {
  const width = STAGE_WIDTH / 2;
  const height = STAGE_HEIGHT / 2;
  const texture = paint('darts wall', width, height, (context) => {
    const lightGradient = context.createRadialGradient(width / 2, 190, 120, width / 2, height / 2, 560);
    lightGradient.addColorStop(0, '#8a4b55');
    lightGradient.addColorStop(0.45, '#3a2158');
    lightGradient.addColorStop(1, COLOURS.night);
    context.fillStyle = lightGradient;
    context.fillRect(0, 0, width, height);
    for (let plank = 0; plank < 15; plank += 1) {
      context.fillStyle = `rgba(13, 10, 36, ${0.05 * ((plank * 7) % 4)})`;
      context.fillRect(plank * 64, 0, 64, height);
      context.fillStyle = '#0d0a2466';
      context.fillRect(plank * 64 - 1, 0, 2, height);
    }
  });
  return new Sprite({ texture, scale: 2 });
}

/** Highlights part of one sector, or the bull. */
export class BedHighlight extends Graphics {
  private drawnKey = '';
  private readonly colour: string;

  constructor(colour: string) {
    super();
    this.colour = colour;
    this.position.set(BOARD.x, BOARD.y);
  }

  /** `inner` and `outer` are radii in board coordinates. */
  highlight({ number }: Bed, [inner, outer]: [number, number]): void {
    const requestedKey = `${number} ${inner} ${outer}`;
    if (requestedKey === this.drawnKey) return;
    this.drawnKey = requestedKey;
    this.clear();
    if (number === BULL) this.circle(0, 0, outer * BOARD.radius);
    else this.poly(getSectorPolygon(number, inner, outer));
    this.fill({ color: this.colour, alpha: 0.45 }).stroke({ color: this.colour, width: 7, join: 'round' });
  }
}
