import { Container, type Sprite, type Texture } from 'pixi.js';
import { COLOURS, seatLook, type Setup } from 'swingcast/sdk';
import { centred, type Frame, type Paint } from 'swingcast/sdk/view';
import { getTargetAtFraction, getWindowFraction } from '../aim.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { STEERING } from '../tuning.ts';
import { getBouncePosition, getZonePosition, interpolateArc } from './ball-path.ts';
import type { Court } from './court.ts';
import { getDiscTexture } from './textures.ts';

const SIZE = 120;
const DOT_COUNT = 12;

function getMarkerTexture(paint: Paint, colour: string): Texture {
  return paint(`rally marker ${colour}`, SIZE, SIZE, (context) => {
    const ringColours = [COLOURS.night, '#ffffff', colour, '#ffffff', colour];
    [59, 55, 46, 29, 18].forEach((radius, index) => {
      context.beginPath();
      context.arc(SIZE / 2, SIZE / 2, radius, 0, 2 * Math.PI);
      context.fillStyle = ringColours[index] ?? colour;
      context.fill();
    });
  });
}

/** Marks the target of a swing made now. A translucent ellipse shows the maximum deviation of a running shot. */
export class AimMarker extends Container {
  private readonly deviationArea: Sprite;
  private readonly dots: Sprite[];
  private readonly marker: Sprite;
  private readonly paint: Paint;
  private readonly court: Court;
  private readonly setup: Setup;

  constructor(paint: Paint, court: Court, setup: Setup) {
    super();
    this.paint = paint;
    this.court = court;
    this.setup = setup;
    this.deviationArea = centred(getDiscTexture(paint, '#ffffff55'));
    this.dots = Array.from({ length: DOT_COUNT }, () => centred(getDiscTexture(paint, '#ffffff')));
    this.marker = centred(getMarkerTexture(paint, '#ffffff'));
    this.addChild(this.deviationArea, ...this.dots, this.marker);
  }

  draw({ phase, ball }: Snapshot, { matchMs }: Frame): void {
    const windowFraction = ball ? getWindowFraction(ball, matchMs) : 0;
    const isAiming = ball && phase === 'rally' && !ball.fault && windowFraction <= 1;
    const target = isAiming ? getTargetAtFraction(ball, windowFraction) : null;
    this.visible = target !== null;
    if (!ball || !target) return;
    const { court, marker, deviationArea, paint } = this;
    const { colour } = seatLook(ball.to);
    const bouncePosition = getBouncePosition(court, target);
    const scale = court.getScaleAtDepth(bouncePosition.depth);
    const isOpen = windowFraction >= 0;
    const isBot = this.setup.players.some(({ seat, control }) => seat === ball.to && control === 'bot');
    this.alpha = (isOpen ? 1 : 0.5) * (isBot ? 0.7 : 1);
    marker.texture = getMarkerTexture(paint, court.isQuartered ? seatLook(target.to).colour : colour);
    marker.position.copyFrom(court.project(bouncePosition));
    marker.scale.set(0.85 * scale, 0.55 * scale);
    const maxDeviationLane = target.lane + STEERING.maxDeviationLanes * ball.stretch;
    const maxDeviationPoint = court.project(getBouncePosition(court, { ...target, lane: maxDeviationLane }));
    deviationArea.position.copyFrom(marker.position);
    deviationArea.scale.set(2.7 * scale, (marker.y - maxDeviationPoint.y) / 20);
    const startPosition = { ...getZonePosition(court, ball, Math.max(0, windowFraction)), height: 0 };
    this.dots.forEach((dot, index) => {
      dot.visible = isOpen;
      dot.texture = getDiscTexture(paint, colour);
      const progress = (index + 1) / (DOT_COUNT + 1);
      dot.position.copyFrom(court.project(interpolateArc(startPosition, bouncePosition, progress, 0)));
      dot.scale.set(0.34, 0.24);
    });
  }
}
