import { Container, Sprite, type Texture } from 'pixi.js';
import { clamp, COLOURS, easeInOut } from 'swingcast/sdk';
import type { Paint } from 'swingcast/sdk/view';
import { type BeatClock, type ChartEvent, findLastSorted } from '../music/chart/index.ts';
import type { Tier } from '../tuning.ts';
import { filterEventsByType } from './chart-events.ts';
import type { Pane } from './layout.ts';
import { blendColours, quantizeColour } from './palette.ts';
import type { FrameState } from './render-context.ts';

const DEFAULT_SECTION_COLOUR = '#6633ff';
/** A faster full-screen change would count as a flash. */
const MIN_FADE_MS = 450;
const [WIDTH, HEIGHT] = [480, 270];

/** A radial gradient. A null `colour` uses the section's colour; `peakAlpha` is from 0 to 255. */
type RadialLight = [colour: string | null, peakAlpha: number, x: number, y: number, radius: number];

const TIER_BACKGROUNDS: Record<Tier, { baseColour: string; lights: RadialLight[] }> = {
  normal: {
    baseColour: '#08061c',
    lights: [
      ['#4a2bff', 84, 40, 0, 330],
      [null, 120, 340, 320, 330],
    ],
  },
  fever: {
    baseColour: '#12041f',
    lights: [
      [null, 90, 240, -60, 280],
      ['#e0148c', 130, 240, 330, 340],
      ['#ff7a1a', 170, 240, 350, 210],
    ],
  },
  trance: {
    baseColour: '#0a0230',
    lights: [
      ['#5a14ff', 120, 240, 135, 300],
      ['#ff14a0', 150, -20, 290, 270],
      ['#0aa8ff', 140, 500, -20, 270],
      [null, 70, 500, 300, 200],
    ],
  },
};

function getBackgroundTexture(paint: Paint, sectionColour: string, tier: Tier): Texture {
  return paint(`rhythm background ${sectionColour} ${tier}`, WIDTH, HEIGHT, (context) => {
    context.fillStyle = TIER_BACKGROUNDS[tier].baseColour;
    context.fillRect(0, 0, WIDTH, HEIGHT);
    for (const [colour, peakAlpha, x, y, radius] of TIER_BACKGROUNDS[tier].lights) {
      const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
      for (const stopOffset of [0, 0.25, 0.5, 0.75, 1]) {
        const alpha = Math.round(peakAlpha * (1 - easeInOut(stopOffset)));
        gradient.addColorStop(stopOffset, (colour ?? sectionColour) + alpha.toString(16).padStart(2, '0'));
      }
      context.fillStyle = gradient;
      context.fillRect(0, 0, WIDTH, HEIGHT);
    }
  });
}

/** A pane's background, determined by the chart's colour events and the chain tier. */
export class Background {
  readonly layer = new Container();
  private readonly sections: { beat: number; colour: string; fadeMs: number }[];
  private readonly previousSprite = this.layer.addChild(new Sprite());
  private readonly currentSprite = this.layer.addChild(new Sprite());
  private fade: { from: string; to: string; progress: number; durationMs: number } | undefined;
  private readonly paint: Paint;
  private readonly pane: Pane;

  constructor(paint: Paint, pane: Pane, events: ChartEvent[], clock: BeatClock) {
    this.paint = paint;
    this.pane = pane;
    this.sections = filterEventsByType(events, 'colour').map(({ beat, length, colour }) => ({
      beat: beat > 0 ? beat : -Infinity,
      colour: quantizeColour(colour),
      fadeMs: Math.max(MIN_FADE_MS, clock.beatToMs(beat + length) - clock.beatToMs(beat)),
    }));
    this.layer.position.set(pane.x, pane.y);
  }

  /** Returns the section's colour at the current point of the crossfade. */
  draw({ beat, rider, deltaMs }: FrameState): string {
    const { colour = DEFAULT_SECTION_COLOUR, fadeMs = MIN_FADE_MS } =
      findLastSorted(this.sections, (section) => section.beat <= beat) ?? {};
    const texture = getBackgroundTexture(this.paint, colour, rider.tier);
    if (!this.fade || (this.fade.progress === 1 && texture !== this.currentSprite.texture)) {
      const from = this.fade?.to ?? colour;
      this.previousSprite.texture = this.fade ? this.currentSprite.texture : texture;
      this.currentSprite.texture = texture;
      for (const sprite of [this.previousSprite, this.currentSprite]) sprite.setSize(this.pane.width, this.pane.height);
      this.fade = { from, to: colour, progress: 0, durationMs: from === colour ? MIN_FADE_MS : fadeMs };
    }
    const { fade } = this;
    fade.progress = clamp(fade.progress + deltaMs / fade.durationMs);
    this.currentSprite.alpha = fade.progress;
    this.previousSprite.visible = fade.progress < 1;
    return blendColours(blendColours(fade.from, fade.to, fade.progress), COLOURS.text, 0.2);
  }
}
