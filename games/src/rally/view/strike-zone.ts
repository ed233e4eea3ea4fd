import { Container, Sprite, type Texture } from 'pixi.js';
import { clamp, lerp, seatLook } from 'swingcast/sdk';
import { centred, type Frame, type Paint, roundedRect } from 'swingcast/sdk/view';
import type { Ball, Snapshot } from '../rules/snapshot.ts';
import { getBouncePosition, getZonePosition } from './ball-path.ts';
import { BOUNCE_X, type Court, ZONE_END_X } from './court.ts';
import { getDiscTexture, getRingTexture } from './textures.ts';

const [WIDTH, HEIGHT] = [ZONE_END_X - BOUNCE_X, 236];
const DOT_COUNT = 15;

function getZoneTexture(paint: Paint, colour: string): Texture {
  return paint(`rally zone ${colour}`, WIDTH, HEIGHT, (context) => {
    const createFadeGradient = (alphaHex: string): CanvasGradient => {
      const gradient = context.createLinearGradient(0, HEIGHT, 0, 0);
      gradient.addColorStop(0, `${colour}${alphaHex}`);
      gradient.addColorStop(1, `${colour}00`);
      return gradient;
    };
    const outline = roundedRect(3, -30, WIDTH - 6, HEIGHT + 27, 18);
    context.fillStyle = createFadeGradient('b0');
    context.fill(outline);
    context.strokeStyle = createFadeGradient('ff');
    context.lineWidth = 6;
    context.stroke(outline);
  });
}

/** Indicates when to swing: a ring shrinks onto the bounce point, and the zone is highlighted during the window. */
export class StrikeZone extends Container {
  private readonly highlight: Sprite;
  private readonly ring: Sprite;
  private readonly dots: Sprite[];
  private readonly paint: Paint;
  private readonly court: Court;

  constructor(paint: Paint, court: Court) {
    super();
    this.paint = paint;
    this.court = court;
    this.highlight = this.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } }));
    this.ring = this.addChild(centred(getRingTexture(paint, '#ffffff')));
    this.dots = Array.from({ length: DOT_COUNT }, () => this.addChild(centred(getDiscTexture(paint, '#ffffff'))));
  }

  draw({ phase, ball }: Snapshot, { matchMs }: Frame): void {
    this.visible = phase === 'rally' && ball !== null && !ball.fault && matchMs <= ball.closesAtMs;
    if (!this.visible || !ball) return;
    const { court, highlight, ring } = this;
    const bounce = getBouncePosition(court, ball);
    const scale = court.getScaleAtDepth(bounce.depth);
    const flightProgress = clamp((matchMs - ball.launchedAtMs) / (ball.opensAtMs - ball.launchedAtMs));
    const isWindowOpen = matchMs >= ball.opensAtMs;
    highlight.texture = getZoneTexture(this.paint, seatLook(ball.to).colour);
    const zoneCentreX = Math.sign(bounce.x) * (BOUNCE_X + WIDTH / 2);
    highlight.position.copyFrom(court.project({ ...bounce, x: zoneCentreX, height: -8 }));
    highlight.scale.set(scale, scale * (court.hasGrids ? 1 : 0.7));
    highlight.alpha = isWindowOpen ? 1 : 0.28 * flightProgress;
    const radius = scale * lerp(1.2, 0.3, flightProgress);
    ring.visible = !isWindowOpen;
    ring.position.copyFrom(court.project(bounce));
    ring.scale.set(radius, radius * (court.hasGrids ? 0.36 : 0.65));
    ring.alpha = court.hasGrids ? flightProgress : 1;
    this.drawDots(ball, matchMs, isWindowOpen ? 0.85 : 0.25 * flightProgress);
  }

  /** Draws the remaining path, which indicates the time left in the window. */
  private drawDots(ball: Ball, matchMs: number, alpha: number): void {
    const elapsedFraction = (matchMs - ball.opensAtMs) / (ball.closesAtMs - ball.opensAtMs);
    this.dots.forEach((dot, index) => {
      const dotFraction = (index + 1) / DOT_COUNT;
      dot.visible = dotFraction > elapsedFraction;
      dot.position.copyFrom(this.court.project(getZonePosition(this.court, ball, dotFraction)));
      dot.scale.set(0.2);
      dot.alpha = alpha;
    });
  }
}
