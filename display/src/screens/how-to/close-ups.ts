// Close-up drawings of a phone and hand gestures. The origin is the centre of the phone.
import type { Drawing, DrawingKey } from '@swingcast/sdk/engine';
import { COLOURS } from '@swingcast/sdk/stage/theme';
import { INK } from '@swingcast/shared/pad';
import { createEasedGroup, createStaticGroup } from './drawing.ts';

const SKIN_STYLE = { fill: '#ffffff', stroke: INK, width: 3 };

/** The fingertip is at the origin. */
const FINGER: Drawing = {
  path: 'M-8 42V6a8 8 0 0 1 16 0v20q9-5 12 3q9-3 11 4q10-1 10 9v10q0 12-7 22H2Q-10 64-23 46q-3-8 4-9q5 0 11 5zM8 26v12M20 29v10M31 33v8',
  ...SKIN_STYLE,
};

/** A thumb and three fingertips around the sides of the phone. */
const GRIP: Drawing = {
  path: 'M-52 22q-2-18 8-19q10 0 11 14l3 28q0 14-12 16q-10-14-10-39zM38 8h12a8 8 0 0 1 0 16H38a8 8 0 0 1 0-16zM38 25h12a8 8 0 0 1 0 16H38a8 8 0 0 1 0-16zM38 42h10a8 8 0 0 1 0 16H38a8 8 0 0 1 0-16z',
  ...SKIN_STYLE,
};
const PALM: Drawing = { path: 'M-50 40h96q2 36-22 50v14h-50V88q-22-16-24-48z', ...SKIN_STYLE };

export const createGoldArrow = (path: string): Drawing => ({ path, stroke: COLOURS.gold, width: 6 });
const createScreenMark = (path: string): Drawing => ({ path, stroke: INK, width: 6 });

function createPhoneDrawing(colour: string, ...marks: Drawing[]): Drawing {
  return {
    path: 'M-30-78h60q14 0 14 14V64q0 14-14 14h-60q-14 0-14-14V-64q0-14 14-14z',
    fill: INK,
    stroke: '#ffffff',
    width: 4,
    parts: [
      { path: 'M-33-59h66V63h-66z', fill: colour, stroke: colour, width: 8 },
      { path: 'M-8-70h16', stroke: '#ffffff', width: 3 },
      ...marks,
    ],
  };
}

const TOUCH_SPOT: Drawing = { path: 'M0 0h.1', stroke: INK, width: 34 };
const TOUCH_RING: Drawing = { path: 'M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0', stroke: '#ffffff', width: 5 };

export function createTapDrawing(colour: string): Drawing {
  const liftedPose = { x: 20, y: 22, scale: 1.2 };
  const rippleKeys = [{ at: 0.47, scale: 0.6, opacity: 0 }, { at: 0.5 }, { at: 0.68, scale: 1.4, opacity: 0 }];
  const fingerKeys = [{ at: 0.38, ...liftedPose }, { at: 0.5 }, { at: 0.56 }, { at: 0.72, ...liftedPose }];
  const ripple = { ...TOUCH_RING, keys: rippleKeys };
  const finger = createEasedGroup(fingerKeys, FINGER);
  return createPhoneDrawing(colour, createStaticGroup({ y: -12 }, TOUCH_SPOT, ripple, finger));
}

/** A held finger, shown beside a throw. */
export const createHoldDrawing = (colour: string): Drawing =>
  createPhoneDrawing(colour, createStaticGroup({ y: -14, scale: 1.15 }, TOUCH_SPOT, TOUCH_RING, FINGER));

export function createDragDrawing(colour: string): Drawing {
  const keys = [
    { at: 0 },
    { at: 0.2, x: -22 },
    { at: 0.5, x: 22 },
    { at: 0.62, x: 22 },
    { at: 0.75, x: 34, y: 18, scale: 1.2 },
    { at: 1 },
  ];
  const arrow = createScreenMark('M-27-28h54M-17-39l-11 11 11 11M17-39l11 11-11 11');
  return createPhoneDrawing(colour, arrow, createStaticGroup({ y: -8 }, createEasedGroup(keys, FINGER)));
}

function createSwipingFinger(startPose: Omit<DrawingKey, 'at'>, endPose: Omit<DrawingKey, 'at'>): Drawing {
  const keys = [
    { at: 0, ...startPose, opacity: 0 },
    { at: 0.12, ...startPose },
    { at: 0.36, ...startPose },
    { at: 0.5, ...endPose },
    { at: 0.75, ...endPose },
    { at: 0.9, ...endPose, opacity: 0 },
  ];
  return createEasedGroup(keys, FINGER);
}

export function createSwipeUpDrawing(colour: string): Drawing {
  const finger = createSwipingFinger({ x: 14, y: 30 }, { x: 14, y: -34 });
  return createPhoneDrawing(colour, createScreenMark('M-14 48v-96M-27-35l13-14 13 14'), finger);
}

export function createSwipeAcrossDrawing(colour: string): Drawing {
  const finger = createSwipingFinger({ x: -26, y: -6 }, { x: 24, y: -6 });
  return createPhoneDrawing(colour, createScreenMark('M-27-28h54M14-41l14 13-14 13'), finger);
}

const createHeldPhone = (colour: string): Drawing =>
  createStaticGroup({ y: -58, scale: 0.76 }, PALM, createPhoneDrawing(colour), GRIP);

export function createTiltDrawing(colour: string): Drawing {
  const keys = [{ at: 0 }, { at: 0.2, turnDeg: -20 }, { at: 0.5, turnDeg: 20 }, { at: 0.75, turnDeg: 20 }, { at: 1 }];
  const arrow = createGoldArrow('M-50-74Q0-104 50-74M-44-89l-7 15 16 3M44-89l7 15-16 3');
  return { parts: [arrow, createStaticGroup({ y: 64 }, createEasedGroup(keys, createHeldPhone(colour)))] };
}

export function createFlickDrawing(colour: string): Drawing {
  const startPose = { x: -22, turnDeg: -6 };
  const endPose = { x: 20, turnDeg: 8 };
  const keys = [
    { at: 0, ...startPose },
    { at: 0.42, ...startPose },
    { at: 0.5, ...endPose },
    { at: 0.75, ...endPose },
    { at: 1, ...startPose },
  ];
  const speedLines = {
    ...createGoldArrow('M-62-26h40M-72 0h42M-62 26h28'),
    keys: [{ at: 0.45, opacity: 0 }, { at: 0.5 }, { at: 0.75, opacity: 0 }],
  };
  const phone = createStaticGroup({ y: 64 }, createEasedGroup(keys, createHeldPhone(colour)));
  return { parts: [createGoldArrow('M-40-82h80M28-93l13 11-13 11'), speedLines, phone] };
}
