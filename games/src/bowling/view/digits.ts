import { Container, type Sprite, type Texture } from 'pixi.js';
import { COLOURS, FONT } from 'swingcast/sdk';
import { centred, type Paint } from 'swingcast/sdk/view';

const GLYPH = { size: 48, width: 36, height: 48, pitch: 27 };
const MAX_DIGITS = 3;

function getDigitTexture(paint: Paint, digit: string): Texture {
  return paint(`bowling digit ${digit}`, GLYPH.width, GLYPH.height, (context) => {
    context.font = `600 ${GLYPH.size}px ${FONT}`;
    context.textAlign = 'center';
    context.fillStyle = COLOURS.text;
    context.fillText(digit, GLYPH.width / 2, 41);
  });
}

/** A centred score of digit sprites. A sheet has dozens, and each `Label` would redraw its own texture on change. */
export class Digits extends Container {
  private readonly digitSprites: Sprite[];
  private renderedScore: number | null = null;
  private readonly paint: Paint;

  constructor(paint: Paint, size: number, x: number, y: number) {
    super({ x, y, scale: size / GLYPH.size, visible: false });
    this.paint = paint;
    this.digitSprites = Array.from({ length: MAX_DIGITS }, () => this.addChild(centred(getDigitTexture(paint, '0'))));
  }

  show(score: number | null): void {
    if (score === this.renderedScore) return;
    this.renderedScore = score;
    this.visible = score !== null;
    const text = String(score ?? '');
    this.digitSprites.forEach((sprite, index) => {
      const digit = text[index];
      sprite.visible = digit !== undefined;
      if (digit) sprite.texture = getDigitTexture(this.paint, digit);
      sprite.x = (index - (text.length - 1) / 2) * GLYPH.pitch;
    });
  }
}
