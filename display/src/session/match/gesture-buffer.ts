import type { Gesture, Widget } from '@swingcast/shared/pad';

const flattenWidgets = (widgets: Widget[]): Widget[] =>
  widgets.flatMap((widget) => (widget.type === 'row' ? widget.widgets : widget));

const getWidgetId = (gesture: Gesture): string => ('widget' in gesture ? gesture.widget : '');

export const getStickIds = (widgets: Widget[]): string[] =>
  flattenWidgets(widgets).flatMap((widget) => (widget.type === 'surface' && widget.mode === 'stick' ? widget.id : []));

/** Whether `gesture` reports a position, which persists on the phone, rather than a discrete event. */
export function isPositionGesture(gesture: Gesture, widgets: Widget[]): boolean {
  if (gesture.type === 'point') return true;
  if (gesture.type === 'value')
    return flattenWidgets(widgets).some(({ type, id }) => type === 'slider' && id === gesture.widget);
  return (gesture.type === 'press' || gesture.type === 'vector') && getStickIds(widgets).includes(gesture.widget);
}

/** Buffers the position gestures made while a match is stopped, to apply when it resumes. */
export class GestureBuffer {
  private entries: { seat: number; gesture: Gesture }[] = [];

  add(seat: number, gesture: Gesture): void {
    this.entries.push({ seat, gesture });
  }

  /** Removes the entries superseded by `newGesture`. A release removes a stick's position but not a slider's value. */
  removeSuperseded(seat: number, newGesture: Gesture): void {
    const supersededTypes = newGesture.type === 'release' ? ['press', 'vector'] : [newGesture.type];
    const isSuperseded = (gesture: Gesture): boolean =>
      getWidgetId(gesture) === getWidgetId(newGesture) && supersededTypes.includes(gesture.type);
    this.entries = this.entries.filter((entry) => entry.seat !== seat || !isSuperseded(entry.gesture));
  }

  drain(): { seat: number; gesture: Gesture }[] {
    return this.entries.splice(0);
  }
}
