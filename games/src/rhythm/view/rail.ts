import { clamp, lerp, type Vec2 } from 'swingcast/sdk';
import { findLastSorted, type Level, type Point } from '../music/chart/index.ts';
import { createEventTrack, filterEventsByType } from './chart-events.ts';
import { buildPathSections, getPointOnSection } from './curves.ts';

const STEPS_PER_BEAT = 16;

/** Returns the rail's position at `beat`, in rail units with y up. */
export type Rail = (beat: number) => Vec2;

export function buildRail({ path, events }: Level): Rail {
  const sections = buildPathSections(path);
  const getPathPoint = (beat: number): Point => {
    const section = findLastSorted(sections, ({ fromBeat }) => fromBeat <= beat);
    return section ? getPointOnSection(section, beat) : [beat, 0];
  };
  const speedEvents = filterEventsByType(events, 'speed');
  const getSpeed = createEventTrack(speedEvents, 1, ({ factor }) => factor);
  const pathEndBeat = path[path.length - 1]?.endBeat ?? 0;
  const lastBeat = speedEvents.reduce((maxBeat, { beat, length }) => Math.max(maxBeat, beat + length), pathEndBeat);

  const stepCount = Math.ceil((lastBeat + 1) * STEPS_PER_BEAT);
  const [xs, ys] = [new Float64Array(stepCount + 1), new Float64Array(stepCount + 1)];
  let previousPoint = getPathPoint(0);
  for (let step = 1; step <= stepCount; step += 1) {
    const nextPoint = getPathPoint(step / STEPS_PER_BEAT);
    const speedFactor = getSpeed((step - 0.5) / STEPS_PER_BEAT);
    xs[step] = (xs[step - 1] ?? 0) + (nextPoint[0] - previousPoint[0]) * speedFactor;
    ys[step] = (ys[step - 1] ?? 0) + (nextPoint[1] - previousPoint[1]) * speedFactor;
    previousPoint = nextPoint;
  }

  return (beat) => {
    // Beyond either end, extrapolates along the nearest step.
    const step = clamp(Math.floor(beat * STEPS_PER_BEAT), 0, stepCount - 1);
    const fraction = beat * STEPS_PER_BEAT - step;
    return { x: lerp(xs[step] ?? 0, xs[step + 1] ?? 0, fraction), y: lerp(ys[step] ?? 0, ys[step + 1] ?? 0, fraction) };
  };
}
