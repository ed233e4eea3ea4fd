// Types for a game's animated instructions. The shell draws the player, and the game draws the content of the TV.
import type { Text } from '@swingcast/shared/text';

/** The moves that the shell can draw. The first six are phone motions, and the others are touch gestures. */
export type MoveName =
  | 'swing'
  | 'point'
  | 'throw-underarm'
  | 'throw-overarm'
  | 'tilt'
  | 'flick'
  | 'tap'
  | 'drag'
  | 'swipe-up'
  | 'swipe-across';

/** A keyframe of a drawing's loop. Omitted properties leave the drawing untransformed. */
export interface DrawingKey {
  /** The loop time, 0 to 1. The move occurs at 0.5; reduced motion shows only the keyframe nearest to 0.5. */
  at: number;
  /** The translation to the right. */
  x?: number;
  /** The translation downwards. */
  y?: number;
  /** The clockwise rotation about the drawing's origin. */
  turnDeg?: number;
  /** The scale factor about the drawing's origin. */
  scale?: number;
  /** From 0 to 1. */
  opacity?: number;
}

/** A shape, a group of shapes, or both, with an optional looping animation. */
export interface Drawing {
  /** SVG path data. Lines have round caps, so `M5 5h.1` with a stroke is a dot. */
  path?: string;
  /** A CSS colour. */
  fill?: string;
  /** A CSS colour. */
  stroke?: string;
  /** The stroke width. */
  width?: number;
  /** Child drawings, drawn over `path` from back to front, and transformed with it. */
  parts?: Drawing[];
  /** Keyframes in ascending order of `at`. */
  keys?: DrawingKey[];
  /** Eases into and out of each keyframe. */
  isEased?: boolean;
}

/** One looping animation of a player making a move in front of a small TV. */
export interface Demonstration {
  /** In `point`, `tilt` and `drag`, the hand is leftmost at time 0.2 and rightmost at 0.5. */
  move: MoveName;
  /** The content of that TV, in a 160 by 90 box, back to front. Defaults to the game's icon. */
  onTv?: Drawing[];
}

/** The instructions for one kind of control. */
export interface Instruction {
  /** One short line of text. The demonstrations must be understandable without it. */
  line: Text;
  /** One to three, in the order that the player performs them. */
  demonstrations: Demonstration[];
}

/** The content of a game's instruction card. */
export interface HowTo {
  /** For touch phones, keyboards and gamepads. */
  touch: Instruction;
  /** For motion phones, if their controls differ. */
  motion?: Instruction;
  /** A short note about this match, such as the rival's name. */
  note?: Text;
}
