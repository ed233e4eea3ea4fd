import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { type BeatClock, MIN_RUN_MS, type Note } from '../chart/index.ts';
import { checkCount } from '../decode/limits.ts';

const BEATS_PER_MEASURE = 4;
const STEP_CODES = { tap: '1', hold: '2', end: '3', roll: '4', lift: 'L' };
/** Matches the suffixes that a step may have: a keysound, an attack or StepF2 attributes. */
const STEP_SUFFIX_PATTERN = /\[[^[\]]*\]|\{[^{}]*\}/g;

/** The steps that start on one row. */
interface Row {
  beat: number;
  stepCount: number;
  holdCount: number;
  hasRoll: boolean;
  endBeat: number;
}

function addStep(step: string, column: number, row: Row, activeHolds: Map<number, Row>): void {
  const holdStartRow = activeHolds.get(column);
  if (step === STEP_CODES.end && holdStartRow) {
    holdStartRow.endBeat = Math.max(holdStartRow.endBeat, row.beat);
    activeHolds.delete(column);
  } else if (step === STEP_CODES.hold || step === STEP_CODES.roll) {
    row.stepCount += 1;
    row.holdCount += 1;
    if (step === STEP_CODES.roll) row.hasRoll = true;
    activeHolds.set(column, row);
  } else if (step === STEP_CODES.tap || step.toUpperCase() === STEP_CODES.lift) {
    row.stepCount += 1;
  }
}

function addRows(data: string, rows: Map<number, Row>): void {
  const activeHolds = new Map<number, Row>();
  const measures = data.split(',');
  checkCount(measures.length, 'measures');
  measures.forEach((measure, measureIndex) => {
    const lines = measure.match(/\S+/g) ?? [];
    lines.forEach((line, index) => {
      if (/^[0M]+$/.test(line)) return;
      if (!/^[\dA-Z]{1,32}$/i.test(line)) {
        const values = { row: line.slice(0, 20), measure: measureIndex + 1 };
        throw new TextError(msg('"{row}" in measure {measure} is not a row of steps', values));
      }
      const beat = (BEATS_PER_MEASURE * (measureIndex * lines.length + index)) / lines.length;
      const row = rows.get(beat) ?? { beat, stepCount: 0, holdCount: 0, hasRoll: false, endBeat: beat };
      line.split('').forEach((step, column) => addStep(step, column, row, activeHolds));
      if (row.stepCount > 0) rows.set(beat, row);
      checkCount(rows.size, 'notes');
    });
  });
}

function toNote({ beat, endBeat, stepCount, holdCount, hasRoll }: Row, clock: BeatClock): Note {
  const length = endBeat - beat;
  if (length === 0) return { type: stepCount > 1 ? 'critical' : 'tap', beat };
  if (hasRoll && clock.beatToMs(endBeat) - clock.beatToMs(beat) >= MIN_RUN_MS) return { type: 'beat', beat, length };
  return { type: holdCount > 1 ? 'critical-hold' : 'hold', beat, length };
}

/** Returns one note for each row that has a step, except rows skipped by a warp. */
export function parseSmNotes(data: string, clock: BeatClock): Note[] {
  const rows = new Map<number, Row>();
  // A routine chart lists its two players' steps consecutively.
  for (const playerData of data.replace(STEP_SUFFIX_PATTERN, '').split('&', 4)) addRows(playerData, rows);
  const isSkipped = ({ beat }: Row): boolean => clock.beatToMs(beat + 0.01) - clock.beatToMs(beat) < 0.001;
  const playedRows = [...rows.values()].filter((row) => !isSkipped(row));
  return playedRows.sort((a, b) => a.beat - b.beat).map((row) => toNote(row, clock));
}
