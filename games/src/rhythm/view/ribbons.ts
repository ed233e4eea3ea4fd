import { COLOURS, type Vec2 } from 'swingcast/sdk';
import type { TimedNote } from '../course.ts';
import { blendColours, NOTE_COLOURS } from './palette.ts';
import { type RenderContext, sampleRail } from './render-context.ts';

/** The remaining part of a long note's trail. */
interface Ribbon {
  note: TimedNote;
  fromBeat: number;
  toBeat: number;
  lateralOffset: number;
  state: 'open' | 'held' | 'missed';
}

/** Returns the indexed positions of a pattern with `repeatsPerBeat`, fixed to the rail as the ribbon shortens. */
function listPatternSteps(ribbon: Ribbon, repeatsPerBeat: number): { step: number; beat: number }[] {
  const { note, fromBeat, toBeat } = ribbon;
  const firstStep = Math.ceil((fromBeat - note.beat) * repeatsPerBeat);
  const stepCount = Math.floor((toBeat - note.beat) * repeatsPerBeat) - firstStep + 1;
  return Array.from({ length: stepCount }, (_, index) => ({
    step: firstStep + index,
    beat: note.beat + (firstStep + index) / repeatsPerBeat,
  }));
}

function drawPattern(context: RenderContext, ribbon: Ribbon, colour: string): void {
  const { camera, pen, pane } = context;
  const { note, fromBeat, toBeat, lateralOffset } = ribbon;
  const getPoint = (beat: number, offset: number): Vec2 => camera.getPosition(beat, lateralOffset + offset * pane.size);
  const getPolyline = (offset: number): Vec2[] =>
    sampleRail(context, fromBeat, toBeat, lateralOffset + offset * pane.size);
  if (note.type === 'hold') {
    pen.line(getPolyline(0), 16 * pane.size, colour, 1, 'round');
  } else if (note.type === 'critical-hold') {
    pen.lines([getPolyline(-12), getPolyline(12)], 11 * pane.size, colour, 1, 'round');
  } else if (note.type === 'scratch') {
    const zigzag = listPatternSteps(ribbon, 10).map(({ step, beat }) => getPoint(beat, step % 2 === 0 ? 14 : -14));
    pen.line(zigzag, 6 * pane.size, colour);
  } else if (note.type === 'beat') {
    for (const { step, beat } of listPatternSteps(ribbon, 6)) {
      const isLeft = step % 2 === 0;
      const dotColour = isLeft || ribbon.state === 'missed' ? colour : '#7aa9ff';
      pen.dot(getPoint(beat, isLeft ? 9 : -9), 10 * pane.size, dotColour);
    }
  } else {
    const dashes = listPatternSteps(ribbon, 8).map(({ beat }) => [getPoint(beat, -13), getPoint(beat, 13)]);
    pen.lines(dashes, 9 * pane.size, colour, 1, 'round');
  }
}

export function drawRibbon(context: RenderContext, ribbon: Ribbon): void {
  const { pen, pane } = context;
  const { note, fromBeat, toBeat, lateralOffset, state } = ribbon;
  const colour = state === 'missed' ? '#5a5680' : NOTE_COLOURS[note.type];
  const points = sampleRail(context, fromBeat, toBeat, lateralOffset);
  const width = (note.type === 'hold' ? 46 : 56) * pane.size;
  if (state === 'held') pen.line(points, width + 30 * pane.size, colour, 0.3, 'round');
  pen.line(points, width, state === 'held' ? COLOURS.text : colour, 1, 'round');
  const fillColour = blendColours(COLOURS.night, colour, state === 'held' ? 0.6 : 0.25);
  pen.line(points, width - 9 * pane.size, fillColour, 1, 'round');
  drawPattern(context, ribbon, state === 'held' ? blendColours(colour, COLOURS.text, 0.7) : colour);
}
