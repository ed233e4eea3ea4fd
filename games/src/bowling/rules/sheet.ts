import { FULL_RACK, isSplit } from '../rack.ts';

export interface BallResult {
  pins: number;
  /** Pins left standing after the ball. */
  pinsLeft: readonly number[];
}

export interface Mark {
  kind: 'strike' | 'spare' | 'split' | 'count';
  pins: number;
}

interface SheetFrame {
  marks: Mark[];
  /** Running total. Null until this frame's bonus balls have been bowled. */
  total: number | null;
}

export interface Sheet {
  /** All started frames. */
  frames: SheetFrame[];
  framesDone: number;
  /** Includes the bonuses known so far. */
  score: number;
  /** Pins standing for the next ball. `isNewRack` is true if they have just been set. */
  standing: readonly number[];
  isNewRack: boolean;
}

const PIN_COUNT = FULL_RACK.length;
const sumPins = (balls: readonly BallResult[]): number => balls.reduce((total, { pins }) => total + pins, 0);

function buildMarks(balls: readonly BallResult[]): Mark[] {
  let isNewRack = true;
  return balls.map(({ pins, pinsLeft }) => {
    const isFirstBall = isNewRack;
    isNewRack = !isFirstBall || pinsLeft.length === 0;
    if (pinsLeft.length === 0) return { kind: isFirstBall ? 'strike' : 'spare', pins };
    return { kind: isFirstBall && isSplit(pinsLeft) ? 'split' : 'count', pins };
  });
}

/** Standard ten-pin scoring. Frame number `frameCount` has the bonus balls. */
export function buildSheet(balls: readonly BallResult[], frameCount: number): Sheet {
  const sheet: Sheet = { frames: [], framesDone: 0, score: 0, standing: FULL_RACK, isNewRack: true };
  let remainingBalls = balls;
  while (remainingBalls.length > 0 && sheet.frames.length < frameCount) {
    const isStrike = remainingBalls[0]?.pins === PIN_COUNT;
    const scoredBallCount = isStrike || sumPins(remainingBalls.slice(0, 2)) === PIN_COUNT ? 3 : 2;
    const isLastFrame = sheet.frames.length === frameCount - 1;
    const frameBallCount = isLastFrame ? scoredBallCount : isStrike ? 1 : 2;
    sheet.score += sumPins(remainingBalls.slice(0, scoredBallCount));
    const total = remainingBalls.length >= scoredBallCount ? sheet.score : null;
    sheet.frames.push({ marks: buildMarks(remainingBalls.slice(0, frameBallCount)), total });
    if (remainingBalls.length >= frameBallCount) sheet.framesDone += 1;
    remainingBalls = remainingBalls.slice(frameBallCount);
  }
  const marks = sheet.frames[sheet.framesDone]?.marks ?? [];
  const lastMark = marks[marks.length - 1];
  if (!lastMark || lastMark.kind === 'strike' || lastMark.kind === 'spare') return sheet;
  return { ...sheet, standing: balls[balls.length - 1]?.pinsLeft ?? FULL_RACK, isNewRack: false };
}

export function getAllMarks({ frames }: Sheet): Mark[] {
  return frames.flatMap(({ marks }) => marks);
}

/** Returns the number of consecutive strikes ending at each ball. */
export function getStrikeStreaks(sheet: Sheet): number[] {
  let streakLength = 0;
  return getAllMarks(sheet).map(({ kind }) => (streakLength = kind === 'strike' ? streakLength + 1 : 0));
}
