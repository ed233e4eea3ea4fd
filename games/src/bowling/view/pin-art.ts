import type { Texture } from 'pixi.js';
import { COLOURS, type Vec2 } from 'swingcast/sdk';
import type { Paint } from 'swingcast/sdk/view';
import { interpolate } from '../interpolate.ts';
import { FULL_RACK, getPinGridPosition, getPinSpot } from '../rack.ts';
import { LANE, PIN } from '../tuning.ts';

/** Texture units per metre. */
export const PIN_ART_SCALE = 640;
/** Number of textures, from head towards the camera to head away. The middle one is the side view. */
export const PIN_TILT_COUNT = 13;
/** The centre of mass, as a fraction of the texture's height from the top. */
export const PIN_ANCHOR_Y = 0.6;
const TEXTURE_SIZE = { width: 84, height: 264 };
const SLICE_COUNT = 150;

/** [height, radius] pairs in metres. */
const PIN_PROFILE = [
  [0, 0.026],
  [0.019, 0.036],
  [0.057, 0.0497],
  [0.086, 0.0573],
  [0.114, 0.0605],
  [0.132, 0.06],
  [0.149, 0.058],
  [0.184, 0.047],
  [0.219, 0.0314],
  [0.238, 0.0245],
  [0.254, 0.0228],
  [0.276, 0.0238],
  [0.298, 0.0266],
  [0.321, 0.0306],
  [0.343, 0.0323],
  [0.357, 0.0305],
  [0.368, 0.0245],
  [0.376, 0.0155],
  [0.38, 0.006],
] as const;

const WHITE_GRADIENT = ['#cfc8ee', '#ffffff', '#ffffff', '#d8d2f2', '#9088c4'];
const RED_GRADIENT = ['#c2274b', '#ff5470', '#ff3b5e', '#d62a50', '#8f1838'];
const isStripe = (height: number): boolean => (height > 0.226 && height < 0.244) || (height > 0.258 && height < 0.276);

/** Draws elliptical slices from far to near. `tilt` is in radians; a positive value points the head away. */
function paintPin(context: CanvasRenderingContext2D, tilt: number): void {
  for (let slice = 0; slice <= SLICE_COUNT; slice += 1) {
    const height = PIN.height * (tilt > 0 ? 1 - slice / SLICE_COUNT : slice / SLICE_COUNT);
    const radius = interpolate(PIN_PROFILE, height);
    const shading = context.createLinearGradient(-radius, 0, radius, 0);
    const colours = isStripe(height) ? RED_GRADIENT : WHITE_GRADIENT;
    colours.forEach((colour, index) => shading.addColorStop(index / 4, colour));
    context.fillStyle = slice === SLICE_COUNT && tilt > 0 ? '#8d84b8' : shading;
    context.beginPath();
    const depth = Math.max(0.003, radius * Math.abs(Math.sin(tilt)));
    context.ellipse(0, (PIN.centreHeight - height) * Math.cos(tilt), radius, depth, 0, 0, 2 * Math.PI);
    context.fill();
  }
}

export function getPinTexture(paint: Paint, tiltIndex: number): Texture {
  return paint(`bowling pin ${tiltIndex}`, TEXTURE_SIZE.width, TEXTURE_SIZE.height, (context) => {
    context.translate(TEXTURE_SIZE.width / 2, TEXTURE_SIZE.height * PIN_ANCHOR_Y);
    context.scale(PIN_ART_SCALE, PIN_ART_SCALE);
    paintPin(context, Math.PI * (tiltIndex / (PIN_TILT_COUNT - 1) - 0.5));
  });
}

/** Floor reflection of an upright pin, fading out from its base at the top of the texture. */
export function getReflectionTexture(paint: Paint): Texture {
  return paint('bowling reflection', TEXTURE_SIZE.width, TEXTURE_SIZE.height, (context) => {
    context.translate(TEXTURE_SIZE.width / 2, PIN.centreHeight * PIN_ART_SCALE);
    context.scale(PIN_ART_SCALE, -PIN_ART_SCALE);
    paintPin(context, 0);
    const fade = context.createLinearGradient(0, PIN.centreHeight, 0, PIN.centreHeight - PIN.height);
    fade.addColorStop(0, '#00000099');
    fade.addColorStop(1, '#00000000');
    context.globalCompositeOperation = 'destination-in';
    context.fillStyle = fade;
    context.fillRect(-1, -1, 2, 2);
  });
}

export const RACK_ART_SCALE = 300;

/** A dimmed full rack for an unused lane, with the head pin's base at the bottom of the texture. */
export function getIdleRackTexture(paint: Paint): Texture {
  return paint('bowling idle rack', 330, 160, (context) => {
    for (const { x, y } of FULL_RACK.map(getPinSpot).reverse()) {
      context.save();
      context.translate(165, 158);
      context.scale(RACK_ART_SCALE, RACK_ART_SCALE);
      context.translate(x, -PIN.centreHeight - 0.1 * (y - LANE.headPinY));
      paintPin(context, -0.1);
      context.restore();
    }
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = '#231a5c88';
    context.fillRect(0, 0, 330, 160);
  });
}

/** Draws the ten pin spots from above in a square of about `width`, centred on the origin. `standing` are filled. */
export function paintRackDiagram(context: CanvasRenderingContext2D, standing: readonly number[], width: number): void {
  for (const pin of FULL_RACK) {
    const { x, y } = getDiagramPosition(pin, width);
    const isStanding = standing.includes(pin);
    context.fillStyle = isStanding ? COLOURS.text : '#5a4fa8';
    context.beginPath();
    context.arc(x, y, width * (isStanding ? 0.115 : 0.045), 0, 2 * Math.PI);
    context.fill();
  }
}

export function getDiagramPosition(pin: number, width: number): Vec2 {
  const { row, column } = getPinGridPosition(pin);
  return { x: (column * width) / 8, y: (1.5 - row) * width * 0.23 };
}
