import { Container, Sprite, type Texture } from 'pixi.js';
import { clamp, easeOut, lerp } from 'swingcast/sdk';

type HorizontalBounds = Record<'left' | 'right', number>;

/** A popup that scales in, holds and fades, with an optional caption below. Each `show` replaces the last. */
export class Callout {
  readonly layer = new Container({ visible: false });
  private readonly mainSprite = this.layer.addChild(new Sprite({ anchor: 0.5 }));
  private readonly captionSprite = this.layer.addChild(new Sprite({ anchor: 0.5 }));
  private ageMs = Infinity;
  private readonly maxScale: number;
  private readonly bounds: HorizontalBounds;
  private readonly lifetimeMs: number;
  private readonly reducedMotion: boolean;

  constructor(maxScale: number, bounds: HorizontalBounds, lifetimeMs: number, reducedMotion: boolean) {
    this.maxScale = maxScale;
    this.bounds = bounds;
    this.lifetimeMs = lifetimeMs;
    this.reducedMotion = reducedMotion;
  }

  show(mainTexture: Texture, captionTexture?: Texture): void {
    this.ageMs = 0;
    this.mainSprite.texture = mainTexture;
    this.captionSprite.visible = captionTexture !== undefined;
    if (!captionTexture) return;
    this.captionSprite.texture = captionTexture;
    this.captionSprite.y = (mainTexture.height + captionTexture.height) * 0.38;
  }

  draw(x: number, y: number, deltaMs: number): void {
    this.layer.visible = this.ageMs < this.lifetimeMs;
    if (!this.layer.visible) return;
    const { left, right } = this.bounds;
    const width = Math.max(this.mainSprite.width, this.captionSprite.visible ? this.captionSprite.width : 0);
    const scale = Math.min(this.maxScale, (right - left) / width);
    const halfWidth = (scale * width) / 2;
    this.layer.position.set(clamp(x, left + halfWidth, right - halfWidth), y);
    this.layer.scale.set(scale * (this.reducedMotion ? 1 : lerp(1.35, 1, easeOut(this.ageMs / 140))));
    this.layer.alpha = clamp((this.lifetimeMs - this.ageMs) / 180);
    this.ageMs += deltaMs;
  }
}
