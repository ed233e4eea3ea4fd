import { ICONS, type Pad, type Widget } from '@swingcast/shared/pad';
import { gestureSchema, MAX_TV_PAYLOAD_CHARS } from '@swingcast/shared/protocol';
import * as v from 'valibot';
import { findNonJsonValue } from './json.ts';

/** Half of the payload limit, because the TV adds its own widgets and a message envelope. */
const MAX_PAD_CHARS = MAX_TV_PAYLOAD_CHARS / 2;
const RESERVED_WIDGET_ID = 'pause';

/** The fields that a phone requires to render each widget type. */
const REQUIRED_FIELDS: { [Type in Widget['type']]: (keyof Extract<Widget, { type: Type }>)[] } = {
  text: ['text'],
  button: ['label'],
  stepper: ['label', 'value'],
  grid: ['columns', 'cells'],
  slider: ['label', 'value'],
  surface: ['label', 'mode'],
  pointer: ['label'],
  throw: ['label', 'style'],
  row: ['widgets'],
  card: ['title', 'icon', 'colour', 'figures'],
  picture: ['title', 'note', 'label', 'fileName', 'people'],
};

export function flattenWidgets({ widgets }: Pick<Pad, 'widgets'>): Widget[] {
  const getChildren = (widget: Widget): Widget[] =>
    widget.type === 'row' && widget.widgets ? flattenWidgets(widget) : [];
  return widgets.flatMap((widget) => [widget, ...getChildren(widget)]);
}

function findWidgetError(widget: Widget, precedingWidgets: Widget[]): string | null {
  const { id, type } = widget;
  if (!Object.hasOwn(REQUIRED_FIELDS, type)) return `has the unknown widget type "${type}"`;
  const isValidId = v.is(gestureSchema, { type: 'press', widget: id });
  if (!isValidId) return `has a ${type} whose id is missing or too long for the protocol`;
  if (id === RESERVED_WIDGET_ID) return `has a widget with the id "${id}", which is reserved for the TV's button`;
  if (precedingWidgets.some((other) => other.id === id)) return `has two widgets with the id "${id}"`;
  if (type === 'pointer' && precedingWidgets.some((other) => other.type === type)) return 'has two pointers';
  const missingField = REQUIRED_FIELDS[type].find((field) => Reflect.get(widget, field) === undefined);
  if (missingField) return `has no ${missingField} in its ${type} "${id}"`;
  const icon = 'icon' in widget ? widget.icon : undefined;
  return icon === undefined || icon in ICONS ? null : `has the unknown icon "${icon}"`;
}

/** Returns why `pad` cannot be sent or rendered, as a phrase that follows "The pad", or null if it is valid. */
export function findPadError(pad: Pad): string | null {
  const jsonError = findNonJsonValue(pad, 'pad');
  if (jsonError) return `is not JSON: ${jsonError}`;
  if (!Array.isArray(pad?.widgets)) return 'has no widgets array';
  const { length } = JSON.stringify(pad);
  if (length >= MAX_PAD_CHARS) return `is ${length} characters of JSON, and must be under ${MAX_PAD_CHARS}`;
  const widgets = flattenWidgets(pad);
  return widgets.map((widget, index) => findWidgetError(widget, widgets.slice(0, index))).find(Boolean) ?? null;
}
