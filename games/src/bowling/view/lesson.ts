// Animated hint on how to hook the ball, shown to a new player after a few throws.
import { Container, type Sprite, type Texture } from 'pixi.js';
import { COLOURS, easeInOut, type Player, type Text } from 'swingcast/sdk';
import { type Box, centred, type Frame, Label, type Paint, panelTexture } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import type { LaneSnapshot } from '../rules/snapshot.ts';
import { getCentreX } from './layout.ts';

const CARD_SIZE = { width: 400, height: 150 };
const LOOP_MS = 1700;

/** Paths span -50 to 50 on each axis. `getTransform` moves `animatedPath` about its origin; `progress` is 0 to 1. */
interface Illustration {
  caption: Text;
  staticPath: string;
  animatedPath: string;
  getTransform(progress: number): { x?: number; y?: number; rotation?: number; width?: number };
}

/** The fingertip is at the origin. */
const FINGER_PATH = 'M-6 20V2a6 6 0 0 1 12 0v12l16 5-3 21H-4l-13-17 5-5z';

const ILLUSTRATIONS = {
  twist: {
    caption: msg('Turn your wrist to curve it'),
    staticPath: 'M-60-6q-4-26 24-32M-45-45l9 7-6 10M44 42Q74-6 40-38M52-39l-12 1 1 12',
    animatedPath: 'M-17-30h34v60h-34zM-4 21h8',
    getTransform: (progress) => ({ x: -18, y: 8, width: 1 - 0.8 * progress, rotation: -0.3 * progress }),
  },
  bend: {
    caption: msg('Bend your swipe to curve it'),
    staticPath: 'M0 42Q8-16-34-36M-22-42l-12 6 5 12',
    animatedPath: FINGER_PATH,
    getTransform: (progress) => ({ x: 30 - 28 * progress ** 3, y: 8 - 46 * progress }),
  },
} satisfies Record<string, Illustration>;

function getOutlineTexture(paint: Paint, path: string, colour: string, fill: string): Texture {
  return paint(`bowling lesson ${path} ${colour}`, 140, 100, (context) => {
    context.translate(70, 50);
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = 5;
    context.strokeStyle = colour;
    context.fillStyle = fill;
    context.fill(new Path2D(path));
    context.stroke(new Path2D(path));
  });
}

export class Lesson extends Container {
  private readonly illustration: Illustration;
  private readonly animatedSprite: Sprite;
  private readonly reducedMotion: boolean;

  constructor(paint: Paint, pane: Box, { control }: Player, reducedMotion: boolean) {
    const isWide = pane.width > 1000;
    super({ x: getCentreX(pane), y: isWide ? 150 : 0.17 * pane.height + 80, scale: isWide ? 1.35 : 1 });
    this.reducedMotion = reducedMotion;
    this.illustration = control === 'motion' ? ILLUSTRATIONS.twist : ILLUSTRATIONS.bend;
    const { animatedPath, staticPath, caption } = this.illustration;
    this.animatedSprite = centred(getOutlineTexture(paint, animatedPath, COLOURS.gold, COLOURS.panel));
    const content = new Container({ y: -16 });
    const captionLabel = new Label(caption, { size: 28, maxWidth: CARD_SIZE.width - 32 }).at(0, 66);
    const staticSprite = centred(getOutlineTexture(paint, staticPath, COLOURS.text, 'transparent'));
    content.addChild(staticSprite, this.animatedSprite, captionLabel);
    this.addChild(centred(panelTexture(paint, CARD_SIZE.width, CARD_SIZE.height, COLOURS.gold)), content);
  }

  draw({ lesson }: LaneSnapshot, { pageMs }: Frame): void {
    this.visible = lesson === 'hook';
    if (!this.visible) return;
    const loopProgress = this.reducedMotion ? 0.35 : (pageMs / LOOP_MS) % 1;
    const strokeProgress = easeInOut(1.4 * loopProgress - 0.1);
    const { x = 0, y = 0, rotation = 0, width = 1 } = this.illustration.getTransform(strokeProgress);
    this.animatedSprite.position.set(x, y);
    this.animatedSprite.rotation = rotation;
    this.animatedSprite.scale.x = width;
  }
}
