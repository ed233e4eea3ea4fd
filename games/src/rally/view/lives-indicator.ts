import { Container, type Sprite } from 'pixi.js';
import { centred, Label, type Paint } from 'swingcast/sdk/view';
import { LIVES } from '../tuning.ts';
import { getEmblemTexture } from './textures.ts';

const SIZE = 44;
const MAX_HEART_COUNT = 4;

/** Shows lives as a left-aligned row of hearts, or as one heart and a number above `MAX_HEART_COUNT`. */
export class LivesIndicator extends Container {
  private readonly hearts: Sprite[];
  private readonly countLabel = new Label('', { size: 40, anchorX: 0 });
  private readonly paint: Paint;

  constructor(paint: Paint, x: number, y: number) {
    super({ x, y });
    this.paint = paint;
    const heartTexture = getEmblemTexture(paint, 'heart', SIZE);
    this.hearts = Array.from({ length: MAX_HEART_COUNT }, (_, index) => centred(heartTexture, (index + 0.5) * SIZE));
    this.addChild(...this.hearts, this.countLabel.at(SIZE + 6, 0));
  }

  update(lives: number): void {
    const isCompact = lives > MAX_HEART_COUNT;
    this.countLabel.show(isCompact ? `× ${lives}` : '');
    this.hearts.forEach((heart, index) => {
      heart.visible = index < (isCompact ? 1 : Math.max(LIVES, lives));
      heart.texture = getEmblemTexture(this.paint, index < lives ? 'heart' : 'lostHeart', SIZE);
    });
  }
}
