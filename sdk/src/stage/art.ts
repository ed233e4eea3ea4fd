// Art shared by all games. Each image is painted once and drawn as a sprite, which batches and stays antialiased.
import { type IconName, ICONS } from '@swingcast/shared/pad';
import { TextError } from '@swingcast/shared/text';
import { ImageSource, Sprite, Texture } from 'pixi.js';
import type { Paint } from '../engine/view.ts';
import { msg } from '../messages.ts';
import { COLOURS, STAGE_HEIGHT, STAGE_WIDTH } from './theme.ts';

/** Creates a sprite that is anchored at its centre. */
export function centred(texture: Texture, x = 0, y = 0): Sprite {
  return new Sprite({ texture, anchor: 0.5, x, y });
}

/** Creates a rounded rectangle path, to fill or stroke inside `paint`. */
export function roundedRect(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.moveTo(x + radius, y);
  path.arcTo(x + width, y, x + width, y + height, radius);
  path.arcTo(x + width, y + height, x, y + height, radius);
  path.arcTo(x, y + height, x, y, radius);
  path.arcTo(x, y, x + width, y, radius);
  path.closePath();
  return path;
}

/** Creates the dark, full-stage background that every game uses. */
export function backdrop(paint: Paint, glowColour: string = COLOURS.dusk): Sprite {
  const texture = paint(`backdrop ${glowColour}`, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, (context) => {
    const gradient = context.createRadialGradient(480, 210, 20, 480, 270, 580);
    gradient.addColorStop(0, glowColour);
    gradient.addColorStop(1, COLOURS.night);
    context.fillStyle = gradient;
    context.fillRect(0, 0, STAGE_WIDTH / 2, STAGE_HEIGHT / 2);
  });
  return new Sprite({ texture, scale: 2 });
}

/** Returns a dark panel with rounded corners, as a background for text. `edgeColour` is the colour of its outline. */
export function panelTexture(paint: Paint, width: number, height: number, edgeColour: string = COLOURS.edge): Texture {
  return paint(`panel ${width} ${height} ${edgeColour}`, width, height, (context) => {
    const outline = roundedRect(2, 2, width - 4, height - 4, Math.min(24, (height - 4) / 2));
    context.fillStyle = `${COLOURS.panel}e6`;
    context.fill(outline);
    context.strokeStyle = edgeColour;
    context.lineWidth = 3;
    context.stroke(outline);
  });
}

/** Returns a built-in icon, `size` units square. */
export function iconTexture(paint: Paint, name: IconName, size: number, colour: string = COLOURS.text): Texture {
  return paint(`icon ${name} ${size} ${colour}`, size, size, (context) => {
    context.scale(size / 24, size / 24);
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = 2;
    context.strokeStyle = colour;
    context.stroke(new Path2D(ICONS[name]));
  });
}

/** Returns a radial glow, 128 units across. `colour` must be `#rrggbb`. */
export function glowTexture(paint: Paint, colour: string): Texture {
  return paint(`glow ${colour}`, 128, 128, (context) => {
    const gradient = context.createRadialGradient(64, 64, 0, 64, 64, 64);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(0.35, `${colour}66`);
    gradient.addColorStop(1, `${colour}00`);
    context.fillStyle = gradient;
    context.fillRect(0, 0, 128, 128);
  });
}

/** Loads an image that the game has imported, as a texture for sprites. Await it in `loadView`. */
export async function loadImage(url: string): Promise<Texture> {
  const image = new Image();
  image.src = url;
  await image.decode().catch(() => {
    throw new TextError(msg('the picture {url} could not be opened', { url }));
  });
  return new Texture({ source: new ImageSource({ resource: image }) });
}
