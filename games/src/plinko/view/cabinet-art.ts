// All static art is painted into one texture.
import { Sprite } from 'pixi.js';
import { COLOURS, numberText, STAGE_HEIGHT } from 'swingcast/sdk';
import { type Paint, roundedRect, t } from 'swingcast/sdk/view';
import { BUCKETS, JACKPOT_BUCKET, PINS } from '../board.ts';
import { BOARD } from '../tuning.ts';
import {
  addColourStops,
  type Context,
  createCirclePath,
  drawWithGlow,
  fillPath,
  setFont,
  strokeNeon,
  strokePath,
} from './canvas-helpers.ts';
import { CENTRE_X, FLOOR_Y, getBucketColour, NEON_COLOURS, PLAYFIELD, SCALE, toStageX, toStageY } from './layout.ts';

const FRAME_WIDTH = 30;
const GLOW_MARGIN = 40;
const BASE_HEIGHT = 84;
const BULBS_PER_SIDE = 19;

const BULB_XS = [PLAYFIELD.x - FRAME_WIDTH / 2 - 1, PLAYFIELD.x + PLAYFIELD.width + FRAME_WIDTH / 2 + 1];
export const BULBS = BULB_XS.flatMap((x) =>
  Array.from({ length: BULBS_PER_SIDE }, (_, rowIndex) => ({ x, y: PLAYFIELD.y + 16 + rowIndex * 48, rowIndex })),
);

function paintBody(context: Context): void {
  const [x, y] = [PLAYFIELD.x - FRAME_WIDTH - 2, PLAYFIELD.y - FRAME_WIDTH + 4];
  const body = roundedRect(x, y, 2 * (CENTRE_X - x), FLOOR_Y + BASE_HEIGHT - y, 36);
  const gradient = context.createLinearGradient(0, y, 0, STAGE_HEIGHT);
  addColourStops(gradient, '#56239a', '#2e1670', '#3d1578');
  drawWithGlow(context, NEON_COLOURS.pink, 36, () => fillPath(context, body, gradient));
  strokeNeon(context, body, NEON_COLOURS.pink, 5);
  for (const bulb of BULBS) fillPath(context, createCirclePath(bulb.x, bulb.y, 5), '#9a6a70');
}

function paintPlayfield(context: Context, playfieldPath: Path2D): void {
  const backgroundGradient = context.createRadialGradient(CENTRE_X, 400, 40, CENTRE_X, 460, 680);
  fillPath(context, playfieldPath, addColourStops(backgroundGradient, '#21206e', '#15124a', '#0a0824'));
  const rays = new Path2D();
  for (let rayIndex = 0; rayIndex < 28; rayIndex += 2) {
    rays.moveTo(CENTRE_X, FLOOR_Y + 40);
    const startAngle = Math.PI * (1 + (rayIndex + 0.5) / 27 - 1 / 54);
    rays.arc(CENTRE_X, FLOOR_Y + 40, 1200, startAngle, Math.PI * (1 + (rayIndex + 1) / 27));
  }
  fillPath(context, rays, '#ffffff06');
  const lineY = toStageY(BOARD.shoveLineY);
  context.fillStyle = '#05031866';
  context.fillRect(PLAYFIELD.x, lineY, PLAYFIELD.width, FLOOR_Y - lineY);
}

function paintMarquee(context: Context): void {
  setFont(context, 58);
  'PLINKO'.split('').forEach((letter, index) => {
    const x = CENTRE_X + (index - 2.5) * 58;
    context.lineWidth = 2.5;
    context.strokeStyle = `${NEON_COLOURS.pink}aa`;
    drawWithGlow(context, NEON_COLOURS.pink, 16, () => context.strokeText(letter, x, PLAYFIELD.y + 38));
  });
}

function paintColumns(context: Context): void {
  const top = toStageY(BOARD.shoveLineY);
  for (const { left, right, value } of BUCKETS) {
    const colour = getBucketColour(value);
    const gradient = context.createLinearGradient(0, top, 0, FLOOR_Y);
    context.fillStyle = addColourStops(gradient, `${colour}00`, `${colour}16`, `${colour}30`, `${colour}78`);
    context.fillRect(toStageX(left) + 2, top, (right - left) * SCALE - 4, FLOOR_Y - top);
  }
  context.lineCap = 'round';
  for (const x of BOARD.dividerXs) {
    const divider = new Path2D(`M${toStageX(x)} ${FLOOR_Y}V${toStageY(BOARD.dividerHeight) + 3}`);
    const colour = Math.abs(x) < 1 ? COLOURS.gold : NEON_COLOURS.pink;
    strokeNeon(context, divider, colour, BOARD.dividerThickness * SCALE + 1);
  }
}

function paintPins(context: Context): void {
  const radius = BOARD.pinRadius * SCALE;
  for (const pin of PINS) {
    const [x, y] = [toStageX(pin.x), toStageY(pin.y)];
    fillPath(context, createCirclePath(x + 3, y + 7, radius), '#03021266');
    const rimGradient = context.createLinearGradient(x, y - radius, x, y + radius);
    fillPath(context, createCirclePath(x, y, radius), addColourStops(rimGradient, '#d9dcff', '#7a76d6', '#3b3591'));
    const centreGradient = context.createRadialGradient(x - 5, y - 7, 1, x, y, radius - 5);
    addColourStops(centreGradient, '#7470dc', '#37308f', '#1d1860');
    fillPath(context, createCirclePath(x, y, radius - 5), centreGradient);
    fillPath(context, createCirclePath(x - 7, y - 8, 3.5), '#ffffffaa');
  }
}

function paintPlaques(context: Context): void {
  BUCKETS.forEach(({ left, right, value }, index) => {
    const isJackpot = index === JACKPOT_BUCKET;
    const [x, y, colour] = [toStageX((left + right) / 2), FLOOR_Y + 40, getBucketColour(value)];
    const width = isJackpot ? 128 : value > 100 ? 124 : 180;
    const plaque = roundedRect(x - width / 2, y - 27, width, 54, 16);
    const goldGradient = context.createLinearGradient(0, y - 27, 0, y + 27);
    const fillStyle = isJackpot ? addColourStops(goldGradient, '#fff3b0', COLOURS.gold, '#ff9f43') : COLOURS.night;
    drawWithGlow(context, colour, isJackpot ? 26 : 10, () => fillPath(context, plaque, fillStyle));
    strokePath(context, plaque, colour, 3);
    setFont(context, 36);
    context.fillStyle = isJackpot ? '#3a1c00' : COLOURS.text;
    context.fillText(t(numberText(value)), x, y + 2);
  });
}

export function createCabinetSprite(paint: Paint): Sprite {
  const left = PLAYFIELD.x - FRAME_WIDTH - GLOW_MARGIN;
  const plaqueTexts = BUCKETS.map(({ value }) => t(numberText(value)));
  const texture = paint(`plinko cabinet ${plaqueTexts.join()}`, 2 * (CENTRE_X - left), STAGE_HEIGHT, (context) => {
    const playfieldPath = roundedRect(PLAYFIELD.x, PLAYFIELD.y, PLAYFIELD.width, PLAYFIELD.height, 10);
    context.translate(-left, 0);
    paintBody(context);
    context.save();
    context.clip(playfieldPath);
    paintPlayfield(context, playfieldPath);
    paintMarquee(context);
    paintColumns(context);
    paintPins(context);
    context.restore();
    strokePath(context, playfieldPath, '#9d8cff', 3);
    paintPlaques(context);
  });
  return new Sprite({ texture, x: left });
}
