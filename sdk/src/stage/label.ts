import { t } from '@swingcast/shared/language';
import type { Text } from '@swingcast/shared/text';
import { Text as PixiText } from 'pixi.js';
import { clamp } from '../engine/easing.ts';
import { getAccessibilitySettings } from './accessibility.ts';
import { hasUnloadedGlyphs, loadGlyphs } from './japanese-font.ts';
import { COLOURS, FONT, SMALLEST_TEXT } from './theme.ts';

/** The minimum font size when the `largerText` setting is on. */
const MIN_LARGER_TEXT_SIZE = 30;

/** Text that would be compressed below this ratio of x scale to y scale is also scaled down vertically. */
const MIN_ASPECT_RATIO = 0.8;
const MIN_LARGER_TEXT_ASPECT_RATIO = 0.7;

const getMinFontSize = (): number => (getAccessibilitySettings().largerText ? MIN_LARGER_TEXT_SIZE : SMALLEST_TEXT);

const applyHighContrast = (colour: string): string =>
  colour === COLOURS.muted && getAccessibilitySettings().highContrast ? COLOURS.text : colour;

export interface LabelStyle {
  /** The font size in stage units. Values below `SMALLEST_TEXT` are raised to it. */
  size: number;
  /** Defaults to white. */
  colour?: string;
  /** 0 is left-aligned, 0.5 (the default) centred and 1 right-aligned. The label is always centred vertically. */
  anchorX?: number;
  /** Adds a dark outline, for legibility over a detailed background. */
  outline?: boolean;
  /** Wider text is compressed horizontally to this width, and much wider text is also scaled down vertically. */
  maxWidth?: number;
  /** Wider text wraps onto further lines. */
  wrapWidth?: number;
}

/** Translated text in the default typeface. Each text change rasterises it again, so animate position or scale. */
export class Label extends PixiText {
  private readonly maxWidth: number;
  /** The most recently requested text, whose font may still be loading. */
  private requestedText = '';

  constructor(text: Text, labelStyle: LabelStyle) {
    const { size, colour = COLOURS.text, anchorX = 0.5, outline, maxWidth = Infinity, wrapWidth } = labelStyle;
    super({
      anchor: { x: anchorX, y: 0.5 },
      style: {
        fontFamily: FONT,
        fontWeight: '600',
        fontSize: Math.max(size, getMinFontSize()),
        fill: applyHighContrast(colour),
        align: anchorX === 0 ? 'left' : anchorX === 1 ? 'right' : 'center',
        stroke: outline ? { color: COLOURS.night, width: size / 5, join: 'round' } : undefined,
        wordWrap: wrapWidth !== undefined,
        wordWrapWidth: wrapWidth ?? 0,
        // Japanese has no spaces to break at.
        breakWords: true,
      },
    });
    this.maxWidth = maxWidth;
    this.show(text);
  }

  /** Sets the text and optionally the colour. It is cheap when nothing has changed, so it can be called every frame. */
  show(text: Text, colour?: string): this {
    if (colour !== undefined && this.style.fill !== applyHighContrast(colour))
      this.style.fill = applyHighContrast(colour);
    const translatedText = t(text);
    this.requestedText = translatedText;
    if (this.text === translatedText) return this;
    if (hasUnloadedGlyphs(translatedText)) {
      void loadGlyphs(translatedText).then(() => this.destroyed || this.show(this.requestedText));
      return this;
    }
    this.text = translatedText;
    if (this.maxWidth < Infinity) this.fitWidth();
    return this;
  }

  /** Sets the position, and returns `this` for chaining. */
  at(x: number, y: number): this {
    this.position.set(x, y);
    return this;
  }

  private fitWidth(): void {
    const scaleX = Math.min(1, this.maxWidth / Math.max(1, this.getLocalBounds().width));
    const { fontSize } = this.style;
    // The larger font size is dropped before the text becomes too narrow to read.
    const legibleScaleY = scaleX / MIN_LARGER_TEXT_ASPECT_RATIO;
    const minScaleY = clamp(legibleScaleY, SMALLEST_TEXT / fontSize, getMinFontSize() / fontSize);
    this.scale.set(scaleX, clamp(scaleX / MIN_ASPECT_RATIO, minScaleY, 1));
  }
}
