import { clamp, COLOURS, seatLook } from 'swingcast/sdk';
import { blendColours, getRainbowColour, RAINBOW, TIER_COLOURS } from './palette.ts';
import { type FrameState, type RenderContext, sampleRail } from './render-context.ts';

const FADE_BEATS = 1.5;
const FADE_STEP_COUNT = 4;
const FADED_COLOUR = '#4a4480';
const TRAIL_BEATS = 2.4;
const TRAIL_STEP_COUNT = 18;

function drawRailAhead(context: RenderContext, { beat, pulse }: FrameState, glowColour: string): void {
  const { pen, camera, pane } = context;
  const drawSection = (fromBeat: number, toBeat: number, alpha: number): void => {
    const points = sampleRail(context, fromBeat, toBeat);
    if (context.scene.detail > 0.5) pen.line(points, 54 * pane.size, glowColour, 0.12 * alpha);
    pen.line(points, (30 + 6 * pulse) * pane.size, glowColour, 0.22 * alpha);
    pen.line(points, 15 * pane.size, glowColour, alpha);
    pen.line(points, 6 * pane.size, COLOURS.text, alpha);
  };
  const fadeStartBeat = beat + camera.horizonBeats - FADE_BEATS;
  drawSection(beat, fadeStartBeat, 1);
  for (let step = 0; step < FADE_STEP_COUNT; step += 1) {
    const fromBeat = fadeStartBeat + (step * FADE_BEATS) / FADE_STEP_COUNT;
    drawSection(fromBeat, fromBeat + FADE_BEATS / FADE_STEP_COUNT, 1 - (step + 1) / (FADE_STEP_COUNT + 1));
  }
}

/** Draws a marker across the rail on every beat, which shows the tempo between notes. */
function drawBeatMarkers({ pen, camera, pane }: RenderContext, { beat }: FrameState): void {
  const markers = Array.from({ length: Math.floor(camera.horizonBeats - FADE_BEATS / 2) }, (_, beatOffset) =>
    [-17, 17].map((lateralOffset) => camera.getPosition(Math.ceil(beat) + beatOffset, lateralOffset * pane.size)),
  );
  pen.lines(markers, 5 * pane.size, COLOURS.text, 0.7);
}

function drawRiderTrail(context: RenderContext, { beat, rider, fever, trance }: FrameState): void {
  const { pen, pane } = context;
  pen.line(sampleRail(context, beat - 5, beat), 3 * pane.size, FADED_COLOUR);
  const baseColour = blendColours(seatLook(rider.seat).colour, TIER_COLOURS.fever, fever * 0.8);
  for (let step = 0; step < TRAIL_STEP_COUNT; step += 1) {
    const proximity = (step + 1) / TRAIL_STEP_COUNT;
    const toBeat = beat - (1 - proximity) * TRAIL_BEATS;
    const points = sampleRail(context, toBeat - TRAIL_BEATS / TRAIL_STEP_COUNT, toBeat);
    const colour = blendColours(baseColour, getRainbowColour((1 - proximity) * RAINBOW.length), trance);
    const width = 3 + (20 + 8 * fever + 8 * trance) * proximity ** 1.5;
    pen.line(points, width * pane.size, blendColours(FADED_COLOUR, colour, clamp(0.2 + 1.2 * proximity)), 1, 'round');
  }
}

/** Draws the rail: lit ahead of the rider, with a trail in the seat's colour behind. */
export function drawTrack(context: RenderContext, frameState: FrameState, sectionColour: string): void {
  const tierColour = TIER_COLOURS[frameState.trance > 0.5 ? 'trance' : 'fever'];
  const glowColour = blendColours(sectionColour, tierColour, frameState.fever);
  drawRiderTrail(context, frameState);
  drawRailAhead(context, frameState, glowColour);
  drawBeatMarkers(context, frameState);
}
