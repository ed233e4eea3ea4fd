import { asSentence, type Text } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import { getCellName, SPIN_NAMES } from '../names.ts';
import type { Shot } from '../rules/shots.ts';

export const SPIN_LESSONS = ['top', 'back', 'left', 'right'] as const;
type SpinLesson = (typeof SPIN_LESSONS)[number];

/** A grid cell index or a spin. */
export type Lesson = number | SpinLesson;

/** In teaching order: flat shots first, since they need no tilt, then one change at a time. */
export const LESSONS: readonly Lesson[] = [3, 4, 5, 2, 1, 0, 6, 7, 8, ...SPIN_LESSONS];

const TILT_HINTS = [msg('Screen to the ceiling'), msg('Screen to the TV'), msg('Screen to the floor')];
const STRENGTH_HINTS = [msg('swing gently'), msg('swing firmly'), msg('swing hard')];
const SPIN_HINTS: Record<SpinLesson, { swing: Text; drag: Text }> = {
  top: { swing: msg('Roll the screen down\nas you swing forward'), drag: msg('Drag up\nfrom any shot') },
  back: { swing: msg('Roll the screen up\nas you swing forward'), drag: msg('Drag down\nfrom any shot') },
  left: { swing: msg('Face the screen and\nwhip it clockwise'), drag: msg('Drag left\nfrom any shot') },
  right: { swing: msg('Face the screen and\nwhip it anticlockwise'), drag: msg('Drag right\nfrom any shot') },
};

export const SPIN_CAPTIONS: Record<SpinLesson, Text> = {
  top: msg('Top // spin'),
  back: msg('Back // spin'),
  left: msg('Left // spin'),
  right: msg('Right // spin'),
};

export const getRow = (cell: number): number => Math.floor(cell / 3);

export function getLessonName(lesson: Lesson): Text {
  return typeof lesson === 'number' ? getCellName(lesson) : asSentence(SPIN_NAMES[lesson]);
}

export function matchesLesson({ cell, spin }: Shot, lesson: Lesson): boolean {
  return typeof lesson === 'number' ? cell === lesson : (spin?.includes(lesson) ?? false);
}

/** Returns a two-line hint for `lesson`. If `failedShot` is given, the hint states the correction. */
export function getLessonHint(lesson: Lesson, isMotion: boolean, failedShot: Shot | null): Text {
  if (typeof lesson !== 'number') return isMotion ? SPIN_HINTS[lesson].swing : SPIN_HINTS[lesson].drag;
  if (!isMotion) return msg('Tap it on\nyour phone');
  const row = getRow(lesson);
  const column = lesson % 3;
  const tiltHint = failedShot && getRow(failedShot.cell) === row ? msg('Good tilt') : TILT_HINTS[row];
  const strengthHint = failedShot ? getStrengthCorrection(column - (failedShot.cell % 3)) : STRENGTH_HINTS[column];
  return msg('{tilt},\n{effort}', { tilt: tiltHint ?? '', effort: strengthHint ?? '' });
}

function getStrengthCorrection(columnDelta: number): Text {
  if (columnDelta === 0) return msg('just as strongly');
  return columnDelta > 0 ? msg('swing harder') : msg('swing softer');
}
