import { Container, type Sprite, type Texture } from 'pixi.js';
import { COLOURS, FONT, type Text } from 'swingcast/sdk';
import { centred, Label, type LabelStyle, type Paint, t } from 'swingcast/sdk/view';
import { blendColours, RAINBOW } from './palette.ts';

const DIGIT_SIZE = 120;
const DIGIT_PITCH = 0.6 * DIGIT_SIZE;
/** Wider text is compressed, so that a banner fits its pane in every language. */
const MAX_TEXT_WIDTH = 1080;
const FULL_WIDTH_CHARACTER_PATTERN = /[\u3000-\u9fff\uff00-\uffef]/g;

/** Returns an upper estimate of the width of `label`, in ems. */
function estimateWidthEm(label: string): number {
  const wideCount = label.match(FULL_WIDTH_CHARACTER_PATTERN)?.length ?? 0;
  return 0.72 * (label.length - wideCount) + 1.25 * wideCount;
}

/** Returns slanted text with a gradient fill. `colour` is `#rrggbb` or `rainbow`. */
export function getTextTexture(paint: Paint, text: Text, size: number, colour: string): Texture {
  const label = t(text);
  const maxWidth = Math.min(MAX_TEXT_WIDTH, size * estimateWidthEm(label));
  const [width, height] = [Math.ceil(maxWidth + size * 0.6), Math.ceil(size * 1.4)];
  return paint(`rhythm text ${label} ${size} ${colour}`, width, height, (context) => {
    context.font = `600 ${size}px ${FONT}`;
    context.textAlign = 'center';
    context.lineJoin = 'round';
    context.transform(1, 0, -0.16, 1, width / 2, height / 2);
    const halfWidth = Math.min(maxWidth, context.measureText(label).width) / 2;
    const isRainbow = colour === 'rainbow';
    const gradient = isRainbow
      ? context.createLinearGradient(-halfWidth, 0, halfWidth, 0)
      : context.createLinearGradient(0, -size * 0.35, 0, size * 0.35);
    const stops = isRainbow
      ? RAINBOW.map((hue) => blendColours(hue, '#ffffff', 0.25))
      : ['#ffffff', blendColours(colour, '#ffffff', 0.3), colour];
    stops.forEach((stop, index) => gradient.addColorStop(index / (stops.length - 1), stop));
    context.strokeStyle = COLOURS.night;
    context.lineWidth = size * 0.2;
    context.strokeText(label, 0, size * 0.35, maxWidth);
    context.fillStyle = gradient;
    context.fillText(label, 0, size * 0.35, maxWidth);
  });
}

/** A right-aligned number with fixed-width digits. It reuses cached textures, so it can change on every frame. */
export class NumberDisplay {
  readonly layer = new Container();
  private readonly digitSprites: Sprite[] = [];
  private displayedKey = '';
  private readonly paint: Paint;
  /** Shorter numbers are padded with dim leading zeros. */
  private readonly minDigitCount: number;

  constructor(paint: Paint, size: number, minDigitCount = 1) {
    this.paint = paint;
    this.minDigitCount = minDigitCount;
    this.layer.scale.set(size / DIGIT_SIZE);
  }

  show(value: number, colour: string): void {
    const digits = String(value).padStart(this.minDigitCount, '0').split('').reverse();
    if (this.displayedKey === value + colour) return;
    this.displayedKey = value + colour;
    for (const sprite of this.digitSprites) sprite.visible = false;
    digits.forEach((digit, digitIndex) => {
      const texture = getTextTexture(this.paint, digit, DIGIT_SIZE, colour);
      const x = -(digitIndex + 0.5 + 0.3 * Math.floor(digitIndex / 3)) * DIGIT_PITCH;
      const sprite = (this.digitSprites[digitIndex] ??= this.layer.addChild(centred(texture, x)));
      Object.assign(sprite, { texture, visible: true, alpha: digitIndex < String(value).length ? 1 : 0.25 });
    });
  }
}

const MIN_SCALE_X = 0.75;

/** A title or artist may have any length, so it is truncated with an ellipsis instead of scaled below `MIN_SCALE_X`. */
export function createTitleLabel(text: Text, style: LabelStyle & { maxWidth: number }): Label {
  const label = new Label(text, style);
  let characters = Array.from(t(text));
  while (label.scale.x < MIN_SCALE_X) {
    characters = characters.slice(0, Math.ceil((characters.length * label.scale.x) / MIN_SCALE_X) - 1);
    label.show(`${characters.join('').trimEnd()}…`);
  }
  return label;
}
