import type { Text } from '../text/index.ts';
import type { CardWidget, PictureWidget } from './cards.ts';
import type { CharacterEditorState } from './character-editor.ts';
import type { IconName } from './icons.ts';

interface WidgetBase {
  /** Unique in its pad, and at most 64 characters. */
  id: string;
}

/** An SVG path. Lines have round caps, so `M5 5h.1` with a stroke is a dot. Colours are hexadecimal, as in `#rrggbb`. */
export interface ArtShape {
  path: string;
  fill?: string;
  stroke?: string;
  /** The stroke width. */
  width?: number;
}

/** Makes a widget look like its game. Shapes are listed from back to front. */
export interface WidgetArt {
  /** The background colour, as `#rrggbb`. It should be dark. */
  colour: string;
  /** The scenery. A 100 by 100 box is always visible, and shapes may extend beyond it to fill the widget. */
  backdrop?: ArtShape[];
  /** The object that the thumb moves, such as a ball: about 40 by 40, and centred on the origin. */
  token?: ArtShape[];
}

interface IllustratedWidget extends WidgetBase {
  /** Decoration only. A text widget shows it only at size `hero`, and a pointer only as a trackpad. */
  art?: WidgetArt;
}

/** Static text. It emits no gestures. */
export interface TextWidget extends IllustratedWidget {
  type: 'text';
  /** Rendered as plain text, never as markup. */
  text: Text;
  /** `hero` fills the free space; the default is `body`. */
  size?: 'hero' | 'title' | 'body' | 'note';
  /** Drawn with the text. */
  icon?: IconName;
}

/** What a typed name is for: the holder's new name, a new holder of the phone, or a new player who shares it. */
export const NAME_PURPOSES = ['rename', 'lend', 'share'] as const;
export type NamePurpose = (typeof NAME_PURPOSES)[number];

/** Emits `press`. Its accessible name is exactly `label`. */
export interface ButtonWidget extends WidgetBase {
  type: 'button';
  label: Text;
  /** Secondary text under the label. */
  note?: Text;
  /** Drawn with the label. */
  icon?: IconName;
  /** `primary` is emphasised, `quiet` is de-emphasised, and `danger` marks a destructive action. */
  tone?: 'primary' | 'quiet' | 'danger';
  /** Marks it as the current selection. */
  selected?: boolean;
  /** Dims it and suppresses its gestures. */
  disabled?: boolean;
  /** Opens the phone's file picker with this `accept` value, instead of emitting `press`. */
  picksFile?: string;
  /** Opens the phone's name page, instead of emitting `press`. Only the TV's own menus use it. */
  asksName?: NamePurpose;
}

/** A setting with previous and next arrows. Emits `value`: -1 or 1. */
export interface StepperWidget extends WidgetBase {
  type: 'stepper';
  /** The name of the setting. */
  label: Text;
  /** The current value, as text. */
  value: Text;
  /** Drawn beside the value: SVG path data for an outline in a 24 by 24 box. */
  picture?: string;
}

export interface GridCell {
  label: Text;
  /** Drawn instead of the label, which remains the accessible name: SVG path data for an outline in a 24 by 24 box. */
  picture?: string;
  /** Secondary text under the label. */
  note?: Text;
  /** A large vector badge, drawn from SVG path data in a 24 by 24 box and named for screen readers. */
  badge?: { path: string; name: Text };
  /** The colour scheme. Plain if omitted. */
  tone?: 'marked' | 'raised' | 'prize' | 'warning' | 'danger' | 'dark';
}

/** At touch end, emits `press` for a tap or `swipe` for a drag over 30 px, with the index of the first cell touched. */
export interface GridWidget extends IllustratedWidget {
  type: 'grid';
  /** The number of cells per row. */
  columns: number;
  /** In row-major order, from the top left. */
  cells: GridCell[];
}

/** Emits `value` as it moves, then `release`. */
export interface SliderWidget extends IllustratedWidget {
  type: 'slider';
  /** The name of the controlled value. */
  label: Text;
  /** The initial position, 0 to 1. */
  value: number;
  /** On a motion phone, tilting left and right moves it too. */
  tilt?: boolean;
}

/** A `swipe` surface emits `swipe`. A `stick` emits `press`, `vector` relative to the touch start, and `release`. */
export interface SurfaceWidget extends IllustratedWidget {
  type: 'surface';
  /** Instruction text shown on the surface. */
  label: Text;
  mode: 'swipe' | 'stick';
  /** Secondary text under the label. */
  note?: Text;
  /** Dims it and suppresses its gestures. */
  disabled?: boolean;
}

/**
 * Emits `point`; a pad has at most one. A motion phone is aimed at the TV, where about 30° spans the screen, and the
 * widget is a small button that recentres the pointer. On a touch phone it is a trackpad that fills the free space. The
 * pointer's position persists across pads, and is frozen while a throw widget is held.
 */
export interface PointerWidget extends IllustratedWidget {
  type: 'pointer';
  /** Text shown on the trackpad, such as "Drag to aim". */
  label: Text;
  /**
   * For motion phones only: the widget is instead a button with `label`, and pointing is active, starting from the
   * centre, only while it is held. Lifting the thumb emits `press`, to select, and any end of the touch emits
   * `release`.
   */
  whileHeld?: boolean;
}

/**
 * `underarm` is a bowling swing: a backswing and a forward swing, with the release at the lowest point. `overarm` is a
 * dart throw: the raised forearm rotates forward from the elbow.
 */
export type ThrowStyle = 'underarm' | 'overarm';

/**
 * Fills the free space. On a motion phone the thumb holds it during the throw, and lifting the thumb first cancels. On
 * a touch phone the throw is an upward swipe. No `motion` request is needed. In both modes it emits, in order:
 *
 * 1. `press`, at touch start.
 * 2. `value`, at most 30 times per second, for drawing the arm: its rotation since the press, from -1 (180° back) to 1
 * (180° forward). By touch, dragging down is back. As with `point`, intermediate values may be dropped.
 * 3. At most one `throw`.
 * 4. `release`, at touch end. A `release` with no preceding `throw` means that the throw was cancelled.
 */
export interface ThrowWidget extends IllustratedWidget {
  type: 'throw';
  /** Instruction text for the player's mode, such as "Hold and swing" or "Swipe up". */
  label: Text;
  /** The movement that a motion phone detects. */
  style: ThrowStyle;
  /** Secondary text under the label. */
  note?: Text;
  /** Dims it and suppresses its gestures. */
  disabled?: boolean;
}

/** Lays out its widgets horizontally. */
export interface RowWidget extends WidgetBase {
  type: 'row';
  /** From left to right. */
  widgets: Exclude<Widget, RowWidget>[];
}

export type Widget =
  | TextWidget
  | ButtonWidget
  | StepperWidget
  | GridWidget
  | SliderWidget
  | SurfaceWidget
  | PointerWidget
  | ThrowWidget
  | CardWidget
  | PictureWidget
  | RowWidget;

/** The motion sensor data that a pad requests. A touch phone ignores it. */
export interface MotionRequest {
  /** Enables swing reports. Widgets are then locked against accidental touches, unless `touchable` is set. */
  swings?: boolean;
  /** Leaves the widgets enabled while swings are reported. */
  touchable?: boolean;
  /** Enables orientation reports, which a view reads with `frame.pose`. */
  pose?: boolean;
  /** This player's swing threshold, as peak acceleration in m/s². The TV sets it from their profile. */
  softest?: number;
}

/** A phone's whole UI. A widget that has the same id in consecutive pads retains its active touch. */
export interface Pad {
  /** From top to bottom. */
  widgets: Widget[];
  /** A small button beside the player's name, such as Pause. */
  corner?: ButtonWidget;
  /** Enables scrolling. Menus may set it; in-game pads never do. */
  scrolls?: boolean;
  /** Without it, the phone reports no swings and no pose. */
  motion?: MotionRequest;
  /** Shown below the widgets. Only the TV's own menus use it. */
  characterEditor?: CharacterEditorState;
}

/** Feedback on the phone: a flash, a sound and, if supported, a vibration. */
export type Feel = 'tick' | 'hit' | 'big' | 'miss' | 'turn' | 'win';

/** Whether `pad` has a widget of `type`, including inside rows. */
export function hasWidget(pad: Pad | null, type: Widget['type']): boolean {
  const widgets = pad?.widgets.flatMap((widget): Widget[] => (widget.type === 'row' ? widget.widgets : [widget]));
  return widgets?.some((widget) => widget.type === type) ?? false;
}
