import { clamp, createRandom } from 'swingcast/sdk';
import { type ChartEvent, type Direction, DIRECTIONS, type Point, type Segment } from '../chart/index.ts';
import { createCameraEvents, type Palette } from './camera.ts';
import { type BeatEnergy, findRailSections } from './rail-sections.ts';
import { planRailSteps, type RailStep } from './rail-steps.ts';

interface RailOptions {
  /** Indexed by beat, from 0. */
  beats: readonly BeatEnergy[];
  /** The beats on which new sections start. */
  boundaries: readonly number[];
  seed: number | string;
  /** Distance per beat; defaults to 1. Dense charts are more legible on a longer rail. */
  beatLength?: number;
  palette?: Palette;
}

export interface Rail {
  path: Segment[];
  events: ChartEvent[];
  /** Returns the turn in degrees at the nearest whole beat; positive is anticlockwise. */
  getTurnAt(beat: number): number;
  /** Returns the direction of travel from `beat`, used for slide notes. */
  getDirectionAt(beat: number): Direction;
}

/** Rounding keeps charts small, and identical across engines whose `Math.sin` differs in the last digit. */
const roundCoordinate = (value: number): number => Math.round(value * 1000) / 1000 + 0;

function buildPath(steps: readonly RailStep[], beatLength: number): Segment[] {
  const path: Segment[] = [];
  let [x, y] = [0, 0];
  steps.forEach(({ degrees, isAngular }, beat) => {
    x += beatLength * Math.cos((degrees * Math.PI) / 180);
    y += beatLength * Math.sin((degrees * Math.PI) / 180);
    const to: Point = [roundCoordinate(x), roundCoordinate(y)];
    const lastSegment = path[path.length - 1];
    if (isAngular) {
      path.push({ type: 'line', endBeat: beat + 1, to });
    } else if (lastSegment?.type === 'spline') {
      lastSegment.points.push(to);
      lastSegment.endBeat = beat + 1;
    } else {
      path.push({ type: 'spline', endBeat: beat + 1, points: [to] });
    }
  });
  return path;
}

/** Maps a song's energy to waves in quiet sections, corners on the beat in loud ones, and a sweep between sections. */
export function generateRail({ beats, boundaries, seed, beatLength = 1, palette }: RailOptions): Rail {
  const random = createRandom(seed);
  const sections = findRailSections(beats, boundaries);
  const steps = planRailSteps(sections, random.fork('path'));
  const getHeadingAt = (beat: number): number => steps[clamp(Math.floor(beat), 0, steps.length - 1)]?.degrees ?? 0;
  return {
    path: buildPath(steps, beatLength),
    events: createCameraEvents(sections, random.fork('camera'), palette),
    getTurnAt: (beat) => getHeadingAt(Math.round(beat)) - getHeadingAt(Math.round(beat) - 1),
    getDirectionAt: (beat) => DIRECTIONS[Math.round((getHeadingAt(beat) + 360) / 45) % DIRECTIONS.length] ?? 'E',
  };
}
