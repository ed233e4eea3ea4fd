import { Container, type Sprite, type Texture } from 'pixi.js';
import { clamp, COLOURS } from 'swingcast/sdk';
import { centred, glowTexture, type Paint, type Scene } from 'swingcast/sdk/view';
import { getCueTimes } from '../metronome.ts';
import { BEAT_MS, CUES_PER_BAR } from '../tuning.ts';

const RADIUS = 110;
const LAMP_SPACING = 380;
const FLASH_DURATION_MS = 260;

function getDiscTexture(paint: Paint, fillColour: string, edgeColour: string): Texture {
  return paint(`tap-along disc ${fillColour} ${edgeColour}`, 2 * RADIUS + 12, 2 * RADIUS + 12, (context) => {
    context.arc(RADIUS + 6, RADIUS + 6, RADIUS, 0, 2 * Math.PI);
    context.fillStyle = fillColour;
    context.fill();
    context.strokeStyle = edgeColour;
    context.lineWidth = 8;
    context.stroke();
  });
}

/** Three lamps that flash in turn. A ring shrinks onto each, so that players anticipate the flash, not react to it. */
export class Lamps {
  readonly layer = new Container();
  private readonly flashTimesMs = getCueTimes('flash');
  private readonly lamps: { light: Container; ring: Sprite }[];

  constructor({ paint }: Scene) {
    this.lamps = Array.from({ length: CUES_PER_BAR }, (_, index) => {
      const x = (index - (CUES_PER_BAR - 1) / 2) * LAMP_SPACING;
      const light = new Container({ x });
      light.addChild(centred(glowTexture(paint, COLOURS.gold))).scale.set(4.6);
      light.addChild(centred(getDiscTexture(paint, '#fff3b8', COLOURS.text)));
      const ring = centred(getDiscTexture(paint, '#00000000', COLOURS.gold), x);
      this.layer.addChild(centred(getDiscTexture(paint, COLOURS.panel, COLOURS.violet), x), light, ring);
      return { light, ring };
    });
  }

  draw(matchMs: number): void {
    this.lamps.forEach(({ light, ring }, index) => {
      const flashMs = this.flashTimesMs.find(
        (atMs, cueIndex) => cueIndex % CUES_PER_BAR === index && atMs + FLASH_DURATION_MS > matchMs,
      );
      const dueInMs = (flashMs ?? Infinity) - matchMs;
      const ringExpansion = clamp(dueInMs / (1.5 * BEAT_MS));
      light.alpha = dueInMs > 0 ? 0 : 1 - (dueInMs / FLASH_DURATION_MS) ** 2;
      ring.alpha = dueInMs > 0 ? clamp(2 * (1 - ringExpansion)) : 0;
      ring.scale.set(1 + 0.8 * ringExpansion);
    });
  }
}
