import { type Text, TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';

const MAX_MINUTES = 25;
const MAX_MEGABYTES = 250;
const MAX_NOTES = 20_000;
const MAX_TOTAL_NOTES = 100_000;
/** Decoders trim a little; a greater loss means that part of the file could not be decoded. */
const MAX_DECODE_LOSS = { ratio: 0.1, ms: 1000 };

/** The tempos that a user may request. */
export const BPM_RANGE = { min: 30, max: 400 };

export const MAX_DURATION_MS = MAX_MINUTES * 60_000;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

export function checkSize(byteCount: number): void {
  if (byteCount === 0) throw new TextError(msg('the file is empty'));
  if (byteCount > MAX_BYTES)
    throw new TextError(msg('the file is larger than the limit of {most} MB', { most: MAX_MEGABYTES }));
}

export function checkUnpackedSize(byteCount: number): void {
  if (byteCount > MAX_BYTES)
    throw new TextError(msg('unpacked, the archive is larger than the limit of {most} MB', { most: MAX_MEGABYTES }));
}

export function checkDuration(durationMs: number): void {
  if (!(durationMs <= MAX_DURATION_MS))
    throw new TextError(msg('the song is longer than the limit of {most} minutes', { most: MAX_MINUTES }));
}

/** Limits the length of a level's notes and of every other array in a chart. */
export function checkCount(count: number, itemName: Text): void {
  if (count <= MAX_NOTES) return;
  const message = msg('the chart has more than the limit of {most, number} {what}', {
    most: MAX_NOTES,
    what: itemName,
  });
  throw new TextError(message);
}

export function checkTotalNoteCount(count: number): void {
  if (count > MAX_TOTAL_NOTES)
    throw new TextError(msg('the song’s charts together have more than the limit of 100,000 notes'));
}

export function checkDecodedDuration(format: string, declaredMs: number, decodedMs: number): void {
  if (declaredMs - decodedMs <= MAX_DECODE_LOSS.ms + MAX_DECODE_LOSS.ratio * declaredMs) return;
  const [read = 0, stated = 0] = [decodedMs, declaredMs].map((ms) => Math.round(ms / 1000));
  throw new TextError(
    msg('the {format} audio is damaged: only {read} of its {stated} seconds can be read', { format, read, stated }),
  );
}
