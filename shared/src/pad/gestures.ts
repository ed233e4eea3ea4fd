/** A 2D position or direction. */
export interface Vec2 {
  /** Positive is right. */
  x: number;
  /** Positive is up in a gesture, and down on the stage. */
  y: number;
}

/** A vector on the phone's axes: x across the screen, y towards the top edge, z out of the screen. */
export interface Vec3 extends Vec2 {
  z: number;
}

interface WidgetGesture {
  /** The id of the source widget. */
  widget: string;
}

/** A tap on a button or grid cell (timestamped at touch end), or a touch start on a stick or throw widget. */
export interface Press extends WidgetGesture {
  type: 'press';
  /** For a grid, the index of the cell. */
  cell?: number;
}

/** A touch end on a stick surface, a slider or a throw widget. A released stick is centred. */
export interface Release extends WidgetGesture {
  type: 'release';
}

/** A drag over a grid or a swipe surface. */
export interface Swipe extends WidgetGesture {
  type: 'swipe';
  /** For a grid, the index of the cell where the drag started. */
  cell?: number;
  /** A unit vector, y up. */
  direction: Vec2;
  /** In CSS pixels per second. */
  speed: number;
}

/** A stick's current position, within the unit circle, y up. */
export interface Vector extends WidgetGesture, Vec2 {
  type: 'vector';
}

/** A slider's position (0 to 1), a stepper's step (-1 or 1), or a throw's arm angle (see `ThrowWidget`). */
export interface Value extends WidgetGesture {
  type: 'value';
  /** From -1 to 1. Its meaning depends on the widget. */
  value: number;
}

/** An arm swing, timestamped at its peak. Axis signs follow Android's convention on every phone. */
export interface Swing {
  type: 'swing';
  /** Peak acceleration without gravity, in m/s². */
  strength: number;
  /** Gravity in m/s²: z is +9.8 with the screen facing up. */
  tilt: Vec3;
  /** The gyroscope sample with the largest magnitude, in degrees per second. */
  rotation: Vec3;
  /** The direction of motion in the plane of the screen as displayed: a unit vector, y up. */
  direction: Vec2;
}

/**
 * A pointer's position on the TV screen: x from -1 (left) to 1 (right), y from -1 (bottom) to 1 (top). Sent once when
 * its widget appears, then on movement, at most 30 times per second. Intermediate values may be dropped, but never the
 * latest.
 */
export interface Point extends WidgetGesture, Vec2 {
  type: 'point';
}

/** A throw, timestamped at the release. Signs are independent of hand and grip, so a game need not mirror them. */
export interface Throw extends WidgetGesture {
  type: 'throw';
  /**
   * Hand speed in m/s, 0 to 20: the peak angular velocity of the forward swing times a standard arm length, so it is
   * independent of the player's size. A gentle throw is about 1.5, a typical one 4 and a hard one 7, in both styles and
   * by touch.
   */
  speed: number;
  /**
   * Horizontal angle from the phone's heading at the press, -90 to 90; positive is right. By touch, the angle between
   * the start of the swipe and vertical. A throw aimed straight typically has an error of 5.
   */
  directionDeg: number;
  /** Angle of the hand's motion above (positive) or below horizontal, -90 to 90. By touch it is 0. */
  elevationDeg: number;
  /**
   * Wrist roll about the forearm since the press, -180 to 180. Positive is clockwise as seen by the player, and should
   * curve a ball to the right; a right-hander's usual hook is negative. Under 15 is usually unintentional, and 90 is a
   * full wrist rotation. By touch, a swipe that curves right is positive, and a strong curve is 90.
   */
  twistDeg: number;
  /** The pointer's position at the press, as in `Point`. Absent if the pad has no pointer. */
  aim?: Vec2;
}

/** Any input from a phone or a bot. */
export type Gesture = Press | Release | Swipe | Vector | Value | Swing | Point | Throw;

/** A unit quaternion [x, y, z, w] from the phone's axes to the room's: x right, y towards the TV, z up. */
export type Pose = [number, number, number, number];
