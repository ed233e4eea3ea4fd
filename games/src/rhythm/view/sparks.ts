import { COLOURS, easeOut, lerp, type Vec2 } from 'swingcast/sdk';
import { createRegularPolygon } from './curves.ts';
import { blendColours } from './palette.ts';
import type { FrameState, RenderContext } from './render-context.ts';

const LIFETIME_MS = 380;
const MAX_BURST_COUNT = 8;
/** Bursts start outside the rider, so that they do not cover it. */
const INNER_RADIUS = 58;

interface Burst {
  colour: string;
  radius: number;
  rayCount: number;
  /** The side count of the shock wave's polygon. Omit for no shock wave. */
  sideCount?: number;
}

/** Rays and shock waves around the rider. They are drawn below the notes, so they never cover one. */
export class Sparks {
  private activeBursts: (Burst & { ageMs: number; angle: number })[] = [];
  private readonly context: RenderContext;

  constructor(context: RenderContext) {
    this.context = context;
  }

  add(burst: Burst): void {
    const activeBurst = { ...burst, ageMs: 0, angle: Math.random() * 2 * Math.PI };
    this.activeBursts = [...this.activeBursts.slice(1 - MAX_BURST_COUNT), activeBurst];
  }

  draw({ riderPosition, deltaMs }: FrameState): void {
    const { pen, pane, scene } = this.context;
    for (const burst of this.activeBursts) {
      const { colour, radius, rayCount, sideCount, angle } = burst;
      const progress = burst.ageMs / LIFETIME_MS;
      const getRadius = (fraction: number): number => lerp(INNER_RADIUS, radius, fraction) * pane.size;
      const waveRadius = getRadius(scene.calm ? 0.2 : 0.7 * easeOut(progress));
      const waveWidth = (2 + 14 * (1 - progress) ** 2) * pane.size;
      if (sideCount)
        pen.line(createRegularPolygon(riderPosition, waveRadius, sideCount), waveWidth, colour, 1 - progress);
      const visibleRayCount = scene.calm ? 0 : Math.ceil(rayCount * scene.detail);
      const lines = Array.from({ length: visibleRayCount }, (_, rayIndex): Vec2[] => {
        const [rayAngle, length] = [angle + (rayIndex * 2 * Math.PI) / visibleRayCount, rayIndex % 2 === 0 ? 1 : 0.7];
        return [easeOut(progress) ** 2, easeOut(progress * 1.3 + 0.08)].map((fraction) => ({
          x: riderPosition.x + Math.cos(rayAngle) * getRadius(fraction * length),
          y: riderPosition.y + Math.sin(rayAngle) * getRadius(fraction * length),
        }));
      });
      const rayColour = blendColours(COLOURS.text, colour, easeOut(progress));
      pen.lines(lines, (2 + 6 * (1 - progress)) * pane.size, rayColour, 1 - progress ** 2, 'round');
      burst.ageMs += deltaMs;
    }
    this.activeBursts = this.activeBursts.filter(({ ageMs }) => ageMs < LIFETIME_MS);
  }
}
