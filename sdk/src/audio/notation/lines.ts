import { STEPS_PER_BAR } from './score.ts';

/** A note or drum stroke, timed in steps from the start of its bar. */
export interface NotationEvent {
  step: number;
  stepCount: number;
  symbol: string;
  velocity: number;
}

const EMPTY_BAR = '-';
const REST = '.';
const MAX_REPEAT_COUNT = 64;
const STROKE_VELOCITIES: Record<string, number> = { X: 1, x: 0.72, o: 0.4 };
/** Velocity by step within a beat. Notes on the beat are accented. */
const ACCENT_VELOCITIES = [1, 0.84, 0.93, 0.84];

function checkBarLength(bar: string, stepCount: number): void {
  if (stepCount !== STEPS_PER_BAR) throw new Error(`the bar "${bar}" has ${stepCount} steps, not ${STEPS_PER_BAR}`);
}

function parseDrumBar(bar: string): NotationEvent[] {
  const symbols = bar.replace(/ /g, '').split('');
  checkBarLength(bar, symbols.length);
  return symbols.flatMap((symbol, step) => {
    if (symbol === REST) return [];
    const velocity = STROKE_VELOCITIES[symbol];
    if (velocity === undefined) throw new Error(`a drum stroke must be X, x, o or "."; got "${symbol}"`);
    return [{ step, stepCount: 1, symbol, velocity }];
  });
}

function parseNoteBar(bar: string): NotationEvent[] {
  const events: NotationEvent[] = [];
  let step = 0;
  for (const token of bar.split(/\s+/)) {
    const [symbol = REST, lengthText = '1'] = token.split(':');
    const stepCount = Number(lengthText);
    if (!(stepCount > 0)) throw new Error(`a note's length must be a positive number of steps; got "${token}"`);
    const velocity = ACCENT_VELOCITIES[step % ACCENT_VELOCITIES.length] ?? 1;
    if (symbol !== REST) events.push({ step, stepCount, symbol, velocity });
    step += stepCount;
  }
  checkBarLength(bar, step);
  return events;
}

/** Parses `line` into bars. `|` separates bars, and a suffix such as `*3` plays a bar three times. */
export function parseLine(line: string, isDrum: boolean): NotationEvent[][] {
  return line.split('|').flatMap((barText) => {
    const [bar = '', repeatText = '1'] = barText.split('*').map((token) => token.trim());
    const repeatCount = Number(repeatText);
    if (!Number.isInteger(repeatCount) || repeatCount < 1 || repeatCount > MAX_REPEAT_COUNT)
      throw new Error(`a repeat count must be an integer from 1 to ${MAX_REPEAT_COUNT}; got "${repeatText}"`);
    const events = bar === EMPTY_BAR ? [] : (isDrum ? parseDrumBar : parseNoteBar)(bar);
    return Array.from({ length: repeatCount }, () => events);
  });
}
