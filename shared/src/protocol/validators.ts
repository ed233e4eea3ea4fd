import * as v from 'valibot';
import { type Gesture, NAME_PURPOSES } from '../pad/index.ts';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  MAX_ID_LENGTH,
  MAX_MEMBER_DEVICES,
  MAX_NAME_CODE_UNITS,
  MAX_PHONE_PAYLOAD_CHARS,
  MAX_THROW_SPEED,
  SECRET_BYTES,
} from './limits.ts';
import type { PhoneMessage } from './messages.ts';
import type { HostRequest, JoinRequest } from './relay-events.ts';

const createSignedSchema = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(-limit), v.maxValue(limit));
const createUnsignedSchema = (limit: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(0), v.maxValue(limit));
const createStringSchema = (maxLength: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(maxLength));

const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const timeSchema = createSignedSchema(1e13);
const unitComponentSchema = createSignedSchema(1.01);
const widgetIdSchema = createStringSchema(64);
const nameSchema = createStringSchema(MAX_NAME_CODE_UNITS);
const cellIndexSchema = v.optional(countSchema);
const directionSchema = v.object({ x: unitComponentSchema, y: unitComponentSchema });
const positionSchema = v.object({ x: createSignedSchema(1), y: createSignedSchema(1) });
const optionalBooleanSchema = v.optional(v.boolean());
const vec3Schema = v.object({ x: createSignedSchema(1e4), y: createSignedSchema(1e4), z: createSignedSchema(1e4) });
const timestampSchema = v.optional(v.object({ clock: createStringSchema(64), atMs: timeSchema }));
const hexIdSchema = v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${SECRET_BYTES * 2}}$`)));
const roomCodeSchema = v.pipe(v.string(), v.regex(new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`)));

export const gestureSchema: v.GenericSchema<Gesture> = v.variant('type', [
  v.object({ type: v.literal('press'), widget: widgetIdSchema, cell: cellIndexSchema }),
  v.object({ type: v.literal('release'), widget: widgetIdSchema }),
  v.object({
    type: v.literal('swipe'),
    widget: widgetIdSchema,
    cell: cellIndexSchema,
    direction: directionSchema,
    speed: createUnsignedSchema(1e6),
  }),
  v.object({ type: v.literal('vector'), widget: widgetIdSchema, x: unitComponentSchema, y: unitComponentSchema }),
  v.object({ type: v.literal('value'), widget: widgetIdSchema, value: createSignedSchema(1) }),
  v.object({
    type: v.literal('swing'),
    strength: createUnsignedSchema(1e4),
    tilt: vec3Schema,
    rotation: vec3Schema,
    direction: directionSchema,
  }),
  v.object({ type: v.literal('point'), widget: widgetIdSchema, ...positionSchema.entries }),
  v.object({
    type: v.literal('throw'),
    widget: widgetIdSchema,
    speed: createUnsignedSchema(MAX_THROW_SPEED),
    directionDeg: createSignedSchema(90),
    elevationDeg: createSignedSchema(90),
    twistDeg: createSignedSchema(180),
    aim: v.optional(positionSchema),
  }),
]);

const linkPathSchema = v.picklist(['direct', 'websocket', 'polling']);
const poseSchema = v.tuple([unitComponentSchema, unitComponentSchema, unitComponentSchema, unitComponentSchema]);
const base64Schema = v.pipe(v.string(), v.base64());
const optionalIdSchema = v.optional(createStringSchema(MAX_ID_LENGTH));
const visitEntries = { visit: optionalIdSchema, token: optionalIdSchema };
const phoneMessageSchema: v.GenericSchema<PhoneMessage> = v.variant('type', [
  v.object({
    type: v.literal('hello'),
    name: nameSchema,
    mode: v.picklist(['motion', 'touch']),
    page: createStringSchema(64),
    resumes: optionalBooleanSchema,
    profile: optionalIdSchema,
    ...visitEntries,
  }),
  v.object({ type: v.literal('list-players'), ...visitEntries }),
  v.object({ type: v.literal('name'), purpose: v.picklist(NAME_PURPOSES), name: nameSchema, profile: hexIdSchema }),
  v.object({ type: v.literal('hopping'), name: nameSchema }),
  v.object({
    type: v.literal('ping'),
    sentMs: timeSchema,
    quiet: timestampSchema,
    gestures: v.optional(v.object({ from: countSchema, to: countSchema })),
    link: v.optional(v.object({ path: linkPathSchema, roundTripMs: createUnsignedSchema(1e6) })),
  }),
  v.object({
    type: v.literal('signal'),
    attempt: countSchema,
    signal: v.variant('kind', [
      v.object({ kind: v.picklist(['offer', 'answer']), sdp: v.string() }),
      v.object({ kind: v.literal('candidate'), candidate: v.string() }),
    ]),
  }),
  v.object({
    type: v.literal('gesture'),
    n: countSchema,
    scene: countSchema,
    stamp: timestampSchema,
    gesture: gestureSchema,
  }),
  v.object({ type: v.literal('pose'), pose: poseSchema }),
  v.object({ type: v.literal('hidden') }),
  v.object({ type: v.literal('file-offer'), id: countSchema, name: nameSchema, bytes: countSchema }),
  v.object({ type: v.literal('file-piece'), id: countSchema, atByte: countSchema, base64: base64Schema }),
  v.object({ type: v.literal('move-request') }),
]);

const hostRequestEntries = { code: v.optional(roomCodeSchema), polite: optionalBooleanSchema };
const hostRequestSchema: v.GenericSchema<HostRequest> = v.union([
  v.object({ ...hostRequestEntries, ownerKey: hexIdSchema, exclusive: optionalBooleanSchema }),
  v.object({ ...hostRequestEntries, secret: hexIdSchema }),
]);

const memberDevicesSchema = v.pipe(v.array(hexIdSchema), v.maxLength(MAX_MEMBER_DEVICES));

const joinRequestSchema: v.GenericSchema<JoinRequest> = v.union([
  v.object({ secret: hexIdSchema, roomId: hexIdSchema }),
  v.object({ secret: hexIdSchema, code: roomCodeSchema }),
]);

function parseOrNull<T>(schema: v.GenericSchema<T>, value: unknown): T | null {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : null;
}

/** Whether `value` has the form that `generateSecret` returns. */
export const isSecret = (value: string): boolean => v.is(hexIdSchema, value);
export const parseHostRequest = (value: unknown): HostRequest | null => parseOrNull(hostRequestSchema, value);
export const parseMemberDevices = (value: unknown): string[] | null => parseOrNull(memberDevicesSchema, value);
export const parseJoinRequest = (value: unknown): JoinRequest | null => parseOrNull(joinRequestSchema, value);

export function parsePhoneMessage(payload: unknown): PhoneMessage | null {
  if (typeof payload !== 'string' || payload.length > MAX_PHONE_PAYLOAD_CHARS) return null;
  try {
    return parseOrNull(phoneMessageSchema, JSON.parse(payload));
  } catch {
    return null;
  }
}
