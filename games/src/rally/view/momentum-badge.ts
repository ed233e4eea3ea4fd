import { Container, type Sprite, type Texture } from 'pixi.js';
import { COLOURS } from 'swingcast/sdk';
import { centred, type Frame, Label, type Paint, type Scene } from 'swingcast/sdk/view';
import { msg } from '../messages.ts';
import { formatMultiplier } from '../names.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { STREAK_DISPLAY_MS } from '../tuning.ts';
import { type ColourStyle, getDisplayedTenths, getMultiplierStyle } from './multiplier-styles.ts';
import { createRainbowGradient, FLAME_ORANGE, getDiscTexture, getPulseValue, getRingTexture } from './textures.ts';

const FLAME_PATH = 'M13 1c1 5 7.5 7.5 7.5 14a8.5 8 0 0 1-17 0c0-3 1.5-5 3-6.5.3 2 1 3 2 3.5C8 7 10 3 13 1z';
const STREAK_STYLES = {
  spin: { text: msg('Spin!'), colour: '#8fe3ff' },
  'copy-cat': { text: msg('Copy Cat!'), colour: '#ffb35c' },
  golden: { text: msg('Gold!'), colour: COLOURS.gold },
  rally: { text: msg('Rally!'), colour: COLOURS.text },
};
const RING_COLOURS = { white: '#ffffff', orange: FLAME_ORANGE, rainbow: 'rainbow' };

function getFlameTexture(paint: Paint, colourStyle: ColourStyle): Texture {
  return paint(`rally flame ${colourStyle}`, 64, 64, (context) => {
    context.scale(64 / 24, 64 / 24);
    context.fillStyle = colourStyle === 'rainbow' ? createRainbowGradient(context, 3, 23) : RING_COLOURS[colourStyle];
    context.fill(new Path2D(FLAME_PATH));
  });
}

/** Shows the multiplier, its flame icon and the most recent bonus type. */
export class MomentumBadge extends Container {
  private readonly badge = new Container();
  private readonly ring: Sprite;
  private readonly flame: Sprite;
  private readonly multiplierLabel = new Label('', { size: 76, anchorX: 0, outline: true });
  private readonly caption = new Label(msg('STREAK'), { size: 24, anchorX: 0, colour: COLOURS.muted, outline: true });
  private readonly streakLabel = new Label('', { size: 44, anchorX: 0, outline: true, maxWidth: 250 });
  private readonly scene: Scene;

  constructor(scene: Scene, x: number, y: number) {
    super({ x, y });
    this.scene = scene;
    const background = centred(getDiscTexture(scene.paint, COLOURS.night));
    background.scale.set(2.7);
    this.ring = centred(getRingTexture(scene.paint, '#ffffff'));
    this.flame = centred(getFlameTexture(scene.paint, 'white'), 0, -2);
    this.badge.addChild(background, this.ring, this.flame);
    this.addChild(this.badge, this.multiplierLabel.at(70, 0), this.caption.at(262, -28), this.streakLabel.at(260, 10));
  }

  draw(snapshot: Snapshot, { matchMs, pageMs }: Frame): void {
    const { paint, calm } = this.scene;
    const { streak } = snapshot;
    const tenths = getDisplayedTenths(snapshot);
    const { badge } = getMultiplierStyle(tenths);
    const recentStreakKind = streak && matchMs - streak.atMs < STREAK_DISPLAY_MS ? streak.kind : null;
    const { text, colour } = STREAK_STYLES[recentStreakKind ?? 'rally'];
    this.multiplierLabel.show(formatMultiplier(tenths), badge ? COLOURS.gold : COLOURS.muted);
    this.streakLabel.show(text, colour);
    this.streakLabel.visible = this.caption.visible = badge !== null || recentStreakKind !== null;
    this.badge.visible = badge !== null;
    if (!badge) return;
    // In a first match the container is hidden until the multiplier first exceeds 1.
    this.visible = true;
    this.ring.texture = getRingTexture(paint, RING_COLOURS[badge.circle]);
    this.ring.rotation = calm ? 0 : pageMs / 500;
    this.ring.scale.set(0.88 + 0.08 * getPulseValue(pageMs, 900, calm));
    this.flame.texture = getFlameTexture(paint, badge.flame);
    this.flame.scale.set(0.88 + 0.18 * getPulseValue(pageMs + 200, 900, calm));
  }
}
