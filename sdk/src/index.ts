// The API for a game's rules, bots, pads and sounds. It requires no DOM; `sdk/view` has the parts that do.
export {
  addVectors,
  createVector,
  getCrossProduct,
  getDotProduct,
  getMagnitude,
  scaleVector,
  subtractVectors,
} from '@swingcast/shared/math';
export { seatLook } from '@swingcast/shared/character';
export { INK } from '@swingcast/shared/pad';
export type {
  ArtShape,
  ButtonWidget,
  Character,
  Feel,
  Gesture,
  GridCell,
  GridWidget,
  IconName,
  MotionRequest,
  Pad,
  Point,
  PointerWidget,
  Pose,
  Press,
  Release,
  RowWidget,
  SeatLook,
  SliderWidget,
  StepperWidget,
  SurfaceWidget,
  Swing,
  Swipe,
  TextWidget,
  Throw,
  ThrowStyle,
  ThrowWidget,
  Value,
  Vec2,
  Vec3,
  Vector,
  Widget,
  WidgetArt,
} from '@swingcast/shared/pad';
export {
  asSentence,
  english,
  inCapitals,
  joined,
  listOf,
  type Message,
  messagesOf,
  type MessageValues,
  numberText,
  type Text,
  TextError,
  textOf,
} from '@swingcast/shared/text';
export { arpeggio, synthesise } from './audio/synthesise.ts';
export type * from './engine/cues.ts';
export * from './engine/easing.ts';
export * from './engine/game.ts';
export type * from './engine/keys.ts';
export type { Choice, Option, Options, OptionSpec, OptionValue } from './engine/options.ts';
export * from './engine/outcome.ts';
export * from './engine/random.ts';
export { LAG_LIMITS } from './engine/schemas.ts';
export { GRACE_MS } from './engine/input-watermarks.ts';
export { createBotPlayer, NO_LAGS } from './engine/setup.ts';
export {
  MIN_SPIN_RATE,
  MIN_SWING_STRENGTH,
  GRAVITY,
  type SwingLimits,
  computeQuantile,
  STANDARD_LIMITS,
  computeStrengthLimits,
} from './swing-style/limits.ts';
export {
  type Hand,
  STANDARD_STYLE,
  normalizeTilt,
  type SwingStyle,
  applyMeasuredLimits,
} from './swing-style/swing-style.ts';
export * from './engine/text-format.ts';
export * from './stage/theme.ts';
export { LEVEL_PICTURES } from './level-pictures.ts';

// Music: a score is written in text notation, then arranged and synthesised.
export * from './audio/instruments/basses.ts';
export * from './audio/instruments/drums.ts';
export * from './audio/instruments/keys.ts';
export * from './audio/instruments/leads.ts';
export { arrange, AS_SONG } from './audio/notation/arrange.ts';
export { durationMsOf, perform, type Performance, type PlayedSound } from './audio/notation/perform.ts';
export {
  BEATS_PER_BAR,
  type Part,
  type Role,
  type Score,
  type Section,
  STEPS_PER_BAR,
  STEPS_PER_BEAT,
} from './audio/notation/score.ts';
export { loadTrack } from './audio/synth/index.ts';

export { SDK_VERSION } from './version.ts';
