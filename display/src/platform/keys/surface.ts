import type { Binding, Bindings } from '@swingcast/sdk/engine/keys';
import type { Gesture, Vec2 } from '@swingcast/shared/pad';
import { PRESS_THRESHOLD } from './gamepads.ts';

/** Stick values within this radius are treated as zero. */
const DEAD_ZONE_RADIUS = 0.2;
/** Stick values are quantized to this many steps per direction, so that jitter does not fill the replay. */
const QUANTIZATION_STEP_COUNT = 50;

/** Combines two opposite directions. If both are equally pressed the newer wins, so that a reversal is immediate. */
class Axis {
  private previousValues = { minus: 0, plus: 0 };
  private latestSign = 0;

  read(minus: number, plus: number): number {
    if (minus > 0 && this.previousValues.minus === 0) this.latestSign = -1;
    if (plus > 0 && this.previousValues.plus === 0) this.latestSign = 1;
    this.previousValues = { minus, plus };
    if (minus === 0 || plus === 0) return plus - minus;
    if (minus === plus) return this.latestSign * plus;
    return plus > minus ? plus : -minus;
  }
}

function quantizeVector(x: number, y: number): Vec2 {
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE_RADIUS) return { x: 0, y: 0 };
  const quantizeComponent = (value: number): number =>
    Math.trunc((value / Math.max(1, length)) * QUANTIZATION_STEP_COUNT) / QUANTIZATION_STEP_COUNT || 0;
  return { x: quantizeComponent(x), y: quantizeComponent(y) };
}

/**
 * Emulates a phone's stick surface for one hand of a keyboard or gamepad. Unlike touch input, it can emit a vector
 * without a press, and a second press without a release. It emits a release once all its controls are inactive.
 */
export class Surface {
  private readonly horizontalAxis = new Axis();
  private readonly verticalAxis = new Axis();
  private buttonStates: boolean[] = [];
  private vector: Vec2 = { x: 0, y: 0 };
  private isHeld = false;
  private readonly widget: string;

  constructor(widget: string) {
    this.widget = widget;
  }

  /** Returns the gestures for the change since the previous call. `readBinding` returns 0 to 1. */
  update(bindings: Bindings, readBinding: (binding: Binding) => number): Gesture[] {
    const { widget } = this;
    const readDirection = (direction: 'up' | 'down' | 'left' | 'right'): number =>
      Math.max(0, ...(bindings[`${widget}-${direction}`] ?? []).map(readBinding));
    const buttonStates = (bindings[`${widget}-press`] ?? []).map((binding) => readBinding(binding) >= PRESS_THRESHOLD);
    const vector = quantizeVector(
      this.horizontalAxis.read(readDirection('left'), readDirection('right')),
      this.verticalAxis.read(readDirection('down'), readDirection('up')),
    );
    const isHeld = buttonStates.includes(true) || vector.x !== 0 || vector.y !== 0;

    const gestures: Gesture[] = [];
    if (buttonStates.some((isDown, index) => isDown && !this.buttonStates[index]))
      gestures.push({ type: 'press', widget });
    const hasMoved = vector.x !== this.vector.x || vector.y !== this.vector.y;
    if (isHeld && hasMoved) gestures.push({ type: 'vector', widget, ...vector });
    if (this.isHeld && !isHeld) gestures.push({ type: 'release', widget });
    this.buttonStates = buttonStates;
    this.vector = vector;
    this.isHeld = isHeld;
    return gestures;
  }
}
