import { Container, type Sprite } from 'pixi.js';
import { approach, COLOURS, joined } from 'swingcast/sdk';
import { centred, Label, roundedRect, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import { formatMultiplier } from '../text-format.ts';
import { BOUNCE } from '../tuning.ts';
import { drawWithGlow, fillPath } from './canvas-helpers.ts';
import { NEON_COLOURS } from './layout.ts';

/** One lamp for each bounce needed to reach the maximum multiplier. */
const LAMP_COUNT = Math.ceil(Math.log(BOUNCE.maxMultiplier) / Math.log(BOUNCE.rate));
const RADIUS = 146;
/** The width available between the lamps. */
const MAX_TEXT_WIDTH = 200;
const ARC_ANGLE = 1.45 * Math.PI;
const CAPTION_STYLE = { size: 28, colour: COLOURS.muted, maxWidth: MAX_TEXT_WIDTH };

const getLampColour = (bounceCount: number): string =>
  bounceCount <= 6 ? NEON_COLOURS.cyan : bounceCount <= 12 ? COLOURS.gold : NEON_COLOURS.pink;

export class MultiplierGauge extends Container {
  private readonly lamps: Sprite[];
  private readonly valueLabel = new Label('', { size: 84 });
  private readonly caption = new Label('', CAPTION_STYLE).at(0, 66);
  private bounceCount = 0;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    super();
    this.scene = scene;
    this.lamps = Array.from({ length: LAMP_COUNT }, (_, index) => {
      const [colour, angle] = [getLampColour(index + 1), ARC_ANGLE * (index / (LAMP_COUNT - 1) - 0.5)];
      const texture = scene.paint(`plinko dial lamp ${colour}`, 60, 60, (context) => {
        drawWithGlow(context, colour, 12, () => fillPath(context, roundedRect(16, 16, 28, 28, 8), colour));
      });
      const lamp = this.addChild(centred(texture, RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)));
      lamp.rotation = angle;
      return lamp;
    });
    this.addChild(new Label(msg('Multiplier'), CAPTION_STYLE).at(0, -66), this.valueLabel, this.caption);
  }

  draw(multiplier: number, bounceCount: number, deltaMs: number): void {
    if (bounceCount > this.bounceCount && !this.scene.calm) this.valueLabel.scale.set(1.3);
    this.bounceCount = bounceCount;
    this.valueLabel.scale.set(approach(this.valueLabel.scale.x, 1, deltaMs, 60));
    const isAtMax = multiplier >= BOUNCE.maxMultiplier;
    const valueText = isAtMax ? multiplier : formatMultiplier(multiplier);
    this.valueLabel.show(joined(['×', valueText], ''), bounceCount === 0 ? COLOURS.text : getLampColour(bounceCount));
    const bouncesText = msg('{n, plural, one {# bounce} other {# bounces}}', { n: bounceCount });
    this.caption.show(isAtMax ? msg('Maximum!') : bouncesText);
    this.lamps.forEach((lamp, index) => {
      lamp.alpha = index < bounceCount ? 1 : approach(lamp.alpha, 0.14, deltaMs, 80);
    });
  }
}
