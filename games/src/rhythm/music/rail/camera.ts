import type { Random } from 'swingcast/sdk';
import type { ChartEvent } from '../chart/index.ts';
import type { RailSection } from './rail-sections.ts';
import { SWEEP_BEATS } from './rail-steps.ts';

/** Cool colours for quiet sections and warm colours for loud ones. */
export interface Palette {
  quiet: readonly string[];
  loud: readonly string[];
}

const DEFAULT_PALETTE: Palette = {
  quiet: ['#45c4ff', '#5be39a', '#a98bff', '#3fe0d0'],
  loud: ['#ff5470', '#ff9f43', '#ff5fd2'],
};
const ZOOM = { quietest: 1.1, loudest: 0.9, sweep: 0.8 };
const LOUD_SPEED_FACTOR = 1.15;
const TILT_DEGREES = 6;
const TILT_BEATS = 8;
const TRANSITION_BEATS = 2;

/** Creates alternating rotations for a loud section, ending at 0 degrees. */
function createTiltEvents({ startBeat, beats }: RailSection): ChartEvent[] {
  const tiltCount = Math.floor(beats.length / TILT_BEATS);
  return Array.from({ length: tiltCount }, (_, index) => ({
    type: 'rotate',
    beat: startBeat + index * TILT_BEATS,
    length: TILT_BEATS,
    degrees: index === tiltCount - 1 ? 0 : TILT_DEGREES * (index % 2 ? -1 : 1),
  }));
}

/** Zooms out for each sweep and back in after it, and assigns each section a colour. */
export function createCameraEvents(sections: RailSection[], random: Random, palette = DEFAULT_PALETTE): ChartEvent[] {
  const colourOffset = random.int(palette.quiet.length);
  const events = sections.flatMap((section, index): ChartEvent[] => {
    const { startBeat: beat, intensity, isAngular } = section;
    const colours = isAngular ? palette.loud : palette.quiet;
    const colourIndex = sections.slice(0, index).filter((earlier) => earlier.isAngular === isAngular).length;
    const colour = colours[(colourOffset + colourIndex) % colours.length] ?? '#45c4ff';
    const scale = Math.round(100 * (ZOOM.quietest + intensity * (ZOOM.loudest - ZOOM.quietest))) / 100;
    const length = index === 0 ? 0 : TRANSITION_BEATS;
    const zoomOut: ChartEvent = { type: 'zoom', beat: beat - SWEEP_BEATS, length: TRANSITION_BEATS, scale: ZOOM.sweep };
    return [
      ...(index === 0 ? [] : [zoomOut]),
      { type: 'zoom', beat, length, scale },
      { type: 'colour', beat, length, colour },
      { type: 'speed', beat, length, factor: isAngular ? LOUD_SPEED_FACTOR : 1 },
      ...(isAngular ? createTiltEvents(section) : []),
    ];
  });
  return events.sort((a, b) => a.beat - b.beat);
}
