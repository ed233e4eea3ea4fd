// A player facing right and holding a phone. The floor is at y = 110.
import type { Drawing, DrawingKey } from '@swingcast/sdk/engine';
import { COLOURS } from '@swingcast/sdk/stage/theme';
import {
  type BoneName,
  computeBones,
  createPartLayers,
  getBonePart,
  REST_POSE,
  transformLayers,
} from '@swingcast/shared/character';
import { type Character, getCharacterLook, INK } from '@swingcast/shared/pad';
import { createGoldArrow, createHoldDrawing } from './close-ups.ts';
import { createEasedGroup, createLayerDrawing, createStaticGroup } from './drawing.ts';

const BODY_BONES: BoneName[] = ['back', 'leftLeg', 'rightLeg', 'torso', 'head', 'face', 'hat'];

/** Keyframes of a joint's angle. At 0° a limb hangs down, and at -90° it points at the TV. */
type AngleKeyframes = [at: number, turnDeg: number][];

const toRotationKeyframes = (angles: AngleKeyframes): DrawingKey[] => angles.map(([at, turnDeg]) => ({ at, turnDeg }));

const SHADOW: Drawing = { path: 'M-40 110h84', stroke: '#00000055', width: 8 };

/** Outlined for contrast against the body. */
const createLimb = (path: string, colour: string, width: number): Drawing => ({
  path,
  stroke: INK,
  width: width + 5,
  parts: [{ path, stroke: colour, width }],
});

/** The rig's body without its near arm, which needs an elbow here. */
function createBody(character: Character): Drawing {
  const bones = computeBones({ ...REST_POSE, faceX: 6 });
  const appearance = { facing: 'front', expression: 'neutral' } as const;
  const layers = BODY_BONES.flatMap((bone) => {
    const { x, y, scaleX } = bones[bone];
    return transformLayers(createPartLayers(character, getBonePart(bone), appearance), x, y, scaleX, 1);
  });
  return createStaticGroup({ x: -14, y: 108, scale: 0.84 }, createLayerDrawing(layers));
}

const PHONE_IN_HAND: Drawing[] = [
  { path: 'M-7-2H7q4 0 4 4v31q0 4-4 4H-7q-4 0-4-4V2q0-4 4-4z', fill: INK, stroke: '#ffffff', width: 3 },
  { path: 'M-6 6H6v24H-6z', fill: '#6ff0ff' },
  createLimb('M0 0h.1', '#ffffff', 15),
];

function createFigure(
  character: Character,
  shoulderAngles: AngleKeyframes,
  elbowAngles: AngleKeyframes,
  ...phoneAttachments: Drawing[]
): Drawing {
  const { colour } = getCharacterLook(character);
  const hand = createStaticGroup({ y: 23 }, ...phoneAttachments, ...PHONE_IN_HAND);
  const forearm = createEasedGroup(toRotationKeyframes(elbowAngles), createLimb('M0 0v20', colour, 11), hand);
  const elbow = createStaticGroup({ y: 26 }, forearm);
  const arm = createEasedGroup(toRotationKeyframes(shoulderAngles), createLimb('M0 0v26', colour, 11), elbow);
  return { parts: [SHADOW, createBody(character), createStaticGroup({ x: 4, y: 48, scale: 0.7 }, arm)] };
}

/** A callout that shows the finger held on the phone. */
function createHoldCallout(character: Character): Drawing {
  const bubble = { path: 'M-36-18A40 40 0 1 1-40 2L-66-22z', fill: COLOURS.edge, stroke: '#ffffff', width: 2 };
  const phone = createStaticGroup({ scale: 0.4 }, createHoldDrawing(getCharacterLook(character).colour));
  return createStaticGroup({ x: 150, y: 76 }, bubble, phone);
}

export function createSwingDrawing(character: Character): Drawing {
  const shoulderAngles: AngleKeyframes = [
    [0, 40],
    [0.38, 62],
    [0.5, -60],
    [0.6, -95],
    [0.76, -95],
    [1, 40],
  ];
  const elbowAngles: AngleKeyframes = [
    [0, -20],
    [0.38, -10],
    [0.5, -35],
    [0.6, -55],
    [0.76, -55],
    [1, -20],
  ];
  const arc = createGoldArrow('M-62 76Q20 118 80 62M63 62l18-2-1 18');
  return { parts: [arc, createFigure(character, shoulderAngles, elbowAngles)] };
}

export function createPointDrawing(character: Character): Drawing {
  const shoulderAngles: AngleKeyframes = [
    [0, -80],
    [0.2, -88],
    [0.5, -74],
    [0.75, -74],
    [1, -80],
  ];
  const beam = createGoldArrow('M0 48v.1M0 60v.1M0 72v.1M0 84v.1M0 96v.1');
  return createFigure(character, shoulderAngles, [[0, -28]], beam);
}

export function createUnderarmThrowDrawing(character: Character): Drawing {
  const shoulderAngles: AngleKeyframes = [
    [0, 0],
    [0.32, 62],
    [0.5, -40],
    [0.6, -78],
    [0.78, -78],
    [1, 0],
  ];
  const arc = createGoldArrow('M-62 70Q8 128 74 72M57 72l18-2-1 18');
  return { parts: [arc, createFigure(character, shoulderAngles, [[0, -6]]), createHoldCallout(character)] };
}

export function createOverarmThrowDrawing(character: Character): Drawing {
  const elbowAngles: AngleKeyframes = [
    [0, -80],
    [0.38, -92],
    [0.5, -40],
    [0.76, -30],
    [1, -80],
  ];
  const arc = createGoldArrow('M40-14Q68-14 82 8M83-8l0 17-16-4');
  return { parts: [arc, createFigure(character, [[0, -78]], elbowAngles), createHoldCallout(character)] };
}
