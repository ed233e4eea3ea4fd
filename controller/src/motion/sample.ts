import type { ThrowStyle, Vec3 } from '@swingcast/shared/pad';

/** One sensor reading, in the phone frame and with Android's sign convention. */
export interface MotionSample {
  atMs: number;
  /** Including gravity, in m/s²: z is +9.8 with the screen facing up. */
  acceleration: Vec3;
  /** In °/s. */
  rotation: Vec3;
  /** Acceleration without gravity, or null if the device does not report it. */
  linear: Vec3 | null;
  /** In a recording, the style of the throw widget that was pressed. */
  thumb?: ThrowStyle;
}

/** The columns of a recording. The last three are optional. */
export const CSV_COLUMNS = ['t_ms', 'ax', 'ay', 'az', 'gx', 'gy', 'gz', 'lx', 'ly', 'lz'] as const;
/** An additional column in recordings that contain a press. Its values are indices into `THUMB_STATES`. */
export const THUMB_COLUMN = 'thumb';
export const THUMB_STATES = [undefined, 'underarm', 'overarm'] as const;

const formatVectorCells = (vector: Vec3 | null): string[] =>
  vector ? [vector.x, vector.y, vector.z].map((value) => value.toFixed(2)) : ['', '', ''];

/** Formats `samples` as the CSV that `swingcast detect` reads, with times relative to the first sample. */
export function toCsv(samples: readonly MotionSample[]): string {
  const startMs = samples[0]?.atMs ?? 0;
  const hasLinear = samples.some(({ linear }) => linear);
  const hasThumb = samples.some(({ thumb }) => thumb);
  const header = [...(hasLinear ? CSV_COLUMNS : CSV_COLUMNS.slice(0, -3)), ...(hasThumb ? [THUMB_COLUMN] : [])];
  const rows = samples.map(({ atMs, acceleration, rotation, linear, thumb }) => [
    (atMs - startMs).toFixed(1),
    ...formatVectorCells(acceleration),
    ...formatVectorCells(rotation),
    ...(hasLinear ? formatVectorCells(linear) : []),
    ...(hasThumb ? [THUMB_STATES.indexOf(thumb)] : []),
  ]);
  return [header, ...rows].map((row) => `${row.join(',')}\n`).join('');
}

/** The maximum delay from a swing's timestamp to its report. */
export const REPORT_DELAY_MS = 95;
