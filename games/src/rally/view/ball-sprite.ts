import { Container, type Sprite, type Texture } from 'pixi.js';
import { clamp, COLOURS } from 'swingcast/sdk';
import { centred, type Frame, glowTexture, type Paint, type Scene } from 'swingcast/sdk/view';
import type { Snapshot } from '../rules/snapshot.ts';
import { getBallPosition, getHitStopMs, getServePosition } from './ball-path.ts';
import { type Court, type CourtPosition, FLOOR_HEIGHT, TABLE_HALF_LENGTH } from './court.ts';
import { type ColourStyle, getDisplayedTenths, getMultiplierStyle } from './multiplier-styles.ts';
import { createRainbowGradient, FLAME_ORANGE, getDiscTexture, getPulseValue, RAINBOW_COLOURS } from './textures.ts';

const SIZE = 42;
const TRAIL_SEGMENT_COUNT = 30;
const TRAIL_SEGMENT_MS = 5;
const SQUASH_MS = 70;
const IMPACT_FADE_MS = 110;
const WEAK_TINT = '#a9a4c9';

function getBallTexture(paint: Paint, colourStyle: ColourStyle): Texture {
  return paint(`rally ball ${colourStyle}`, SIZE, SIZE, (context) => {
    const centre = SIZE / 2;
    context.arc(centre, centre, centre - 2, 0, 2 * Math.PI);
    const fillStyles = { white: '#ffffff', orange: FLAME_ORANGE, rainbow: createRainbowGradient(context, 4, SIZE - 4) };
    context.fillStyle = fillStyles[colourStyle];
    context.fill();
    const shadingGradient = context.createRadialGradient(centre - 5, centre - 6, 2, centre, centre, centre);
    shadingGradient.addColorStop(0, '#ffffff88');
    shadingGradient.addColorStop(0.55, '#ffffff00');
    shadingGradient.addColorStop(1, '#231a5c44');
    context.fillStyle = shadingGradient;
    context.fill();
    context.strokeStyle = COLOURS.night;
    context.lineWidth = 2;
    context.stroke();
  });
}

function getSwirlTexture(paint: Paint): Texture {
  return paint('rally swirl', 72, 72, (context) => {
    Object.assign(context, { strokeStyle: '#8fe3ff', lineWidth: 4, lineCap: 'round' });
    for (const startAngle of [0, Math.PI]) {
      context.beginPath();
      context.arc(36, 36, 30, startAngle, startAngle + 1.7);
      context.stroke();
    }
  });
}

function getImpactTexture(paint: Paint): Texture {
  return paint('rally impact', 160, 160, (context) => {
    for (let vertexIndex = 0; vertexIndex < 20; vertexIndex += 1) {
      const radius = vertexIndex % 2 ? 30 : vertexIndex % 4 ? 58 : 76;
      const angle = (Math.PI * vertexIndex) / 10;
      context.lineTo(80 + radius * Math.cos(angle), 80 + radius * Math.sin(angle));
    }
    context.closePath();
    Object.assign(context, { fillStyle: COLOURS.gold, strokeStyle: '#ffffff', lineWidth: 5, lineJoin: 'round' });
    context.fill();
    context.stroke();
  });
}

/** The ball, styled by the multiplier. Its shadows are separate sprites, layered below and above the table. */
export class BallSprite extends Container {
  readonly floorShadow: Sprite;
  readonly tableShadow: Sprite;
  private readonly trail: Sprite[];
  private readonly impact: Sprite;
  private readonly glow: Sprite;
  private readonly swirl: Sprite;
  private readonly body: Sprite;
  private readonly scene: Scene;
  private readonly court: Court;

  constructor(scene: Scene, court: Court) {
    super();
    this.scene = scene;
    this.court = court;
    const { paint } = scene;
    this.floorShadow = centred(getDiscTexture(paint, COLOURS.night));
    this.tableShadow = centred(getDiscTexture(paint, COLOURS.night));
    this.trail = Array.from({ length: TRAIL_SEGMENT_COUNT }, () => centred(getDiscTexture(paint, '#ffffff')));
    this.glow = centred(glowTexture(paint, '#ffffff'));
    this.swirl = centred(getSwirlTexture(paint));
    this.body = centred(getBallTexture(paint, 'white'));
    this.impact = centred(getImpactTexture(paint));
    this.addChild(this.impact, ...[...this.trail].reverse(), this.glow, this.swirl, this.body);
  }

  draw(snapshot: Snapshot, { matchMs, pageMs }: Frame): void {
    const { paint, calm } = this.scene;
    const { ball, phase } = snapshot;
    this.visible = ball !== null || phase === 'serve';
    const multiplierStyle = getMultiplierStyle(getDisplayedTenths(snapshot));
    const courtPosition = this.getPositionAt(snapshot, matchMs);
    const scale = this.court.getScaleAtDepth(courtPosition.depth);
    const squash = ball && !calm ? 0.3 * clamp(1 - Math.abs(matchMs - ball.opensAtMs) / SQUASH_MS) : 0;
    const { x, y } = this.court.project(courtPosition);
    for (const sprite of [this.glow, this.swirl, this.body])
      sprite.position.set(x, y - (SIZE / 2) * scale * (0.8 - squash));
    this.body.texture = getBallTexture(paint, multiplierStyle.ball);
    const isOnRacket = ball !== null && !calm && matchMs < ball.launchedAtMs + getHitStopMs(ball);
    const deformation = isOnRacket ? -0.3 : ball?.weak && !calm ? 0.16 * Math.sin(matchMs / 70) : squash;
    this.body.scale.set(scale * (1 + deformation), scale * (1 - deformation));
    this.body.tint = ball?.weak ? WEAK_TINT : '#ffffff';
    this.glow.visible = !ball?.weak;
    this.body.rotation = multiplierStyle.ball === 'rainbow' && !calm ? pageMs / 160 : 0;
    this.glow.texture = glowTexture(paint, multiplierStyle.ball === 'orange' ? FLAME_ORANGE : '#ffffff');
    const glowScale = multiplierStyle.ball === 'white' ? 0.6 : 0.95 + 0.4 * getPulseValue(pageMs, 600, calm);
    this.glow.scale.set(scale * glowScale);
    this.swirl.visible = Boolean(ball?.shot.spin) && phase === 'rally';
    this.swirl.rotation = calm ? 0 : (ball?.shot.spin?.startsWith('back') ? -matchMs : matchMs) / 70;
    this.swirl.scale.set(scale);
    this.drawShadow(courtPosition);
    this.drawImpact(snapshot, matchMs);
    // The high camera always shows a trail, to indicate the ball's direction.
    this.drawTrail(snapshot, matchMs, this.court.hasGrids ? multiplierStyle.tail : 'white');
  }

  /** Draws a star at the contact point, scaled by the hit's strength. */
  private drawImpact(snapshot: Snapshot, matchMs: number): void {
    const { ball } = snapshot;
    const hitStopMs = ball ? getHitStopMs(ball) : 0;
    const fadeProgress = ball ? (matchMs - ball.launchedAtMs - hitStopMs) / IMPACT_FADE_MS : 1;
    this.impact.visible = hitStopMs > 0 && fadeProgress < 1 && !this.scene.calm;
    if (!ball || !this.impact.visible) return;
    const { x, y } = this.court.project(this.getPositionAt(snapshot, ball.launchedAtMs));
    this.impact.position.set(x, y - 0.4 * SIZE);
    this.impact.scale.set((0.35 + hitStopMs / 110) * (1 + 0.3 * clamp(fadeProgress)));
    this.impact.rotation = ball.id;
    this.impact.alpha = 1 - clamp(fadeProgress);
  }

  private getPositionAt({ ball, previousBall, turn }: Snapshot, atMs: number): CourtPosition {
    if (ball) return getBallPosition(this.court, ball, previousBall, atMs);
    const courtPosition = getServePosition(this.court, turn);
    const hopHeight = this.scene.calm ? 0 : 46 * Math.abs(Math.sin(atMs / 260));
    return { ...courtPosition, height: courtPosition.height + hopHeight };
  }

  private drawShadow(courtPosition: CourtPosition): void {
    const isOverTable = Math.abs(courtPosition.x) <= TABLE_HALF_LENGTH && Math.abs(courtPosition.depth) <= 1;
    const [shadow, groundHeight] = isOverTable ? [this.tableShadow, 0] : [this.floorShadow, FLOOR_HEIGHT];
    this.tableShadow.visible = this.visible && isOverTable;
    this.floorShadow.visible = this.visible && !isOverTable;
    const heightFraction = clamp((courtPosition.height - groundHeight) / 420);
    const size = this.court.getScaleAtDepth(courtPosition.depth) * (1 + 0.5 * heightFraction);
    shadow.position.copyFrom(this.court.project({ ...courtPosition, height: groundHeight }));
    shadow.scale.set(size, size * (this.court.hasGrids ? 0.36 : 0.6));
    shadow.alpha = 0.6 - 0.35 * heightFraction;
  }

  private drawTrail(snapshot: Snapshot, matchMs: number, colourStyle: ColourStyle | null): void {
    this.trail.forEach((segment, index) => {
      segment.visible = colourStyle !== null && snapshot.phase === 'rally';
      if (!segment.visible) return;
      const courtPosition = this.getPositionAt(snapshot, matchMs - (index + 1) * TRAIL_SEGMENT_MS);
      const scale = this.court.getScaleAtDepth(courtPosition.depth);
      const remainingFraction = 1 - index / TRAIL_SEGMENT_COUNT;
      const { x, y } = this.court.project(courtPosition);
      const hue = RAINBOW_COLOURS[Math.floor((index * RAINBOW_COLOURS.length) / TRAIL_SEGMENT_COUNT)];
      segment.texture = getDiscTexture(this.scene.paint, colourStyle === 'rainbow' && hue ? hue : '#ffffff');
      segment.position.set(x, y - 0.4 * SIZE * scale);
      segment.scale.set(scale * (0.3 + 0.6 * remainingFraction));
      segment.alpha = colourStyle === 'rainbow' ? 0.4 + 0.5 * remainingFraction : 0.5 * remainingFraction;
    });
  }
}
