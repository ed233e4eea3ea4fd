// Computes a player's progress in either mode from the balls bowled, and classifies each ball.
import type { Hand } from 'swingcast/sdk';
import { isSplit, mirrorPin } from '../rack.ts';
import { TRAINER } from '../tuning.ts';
import { type BallResult, buildSheet, getAllMarks, getStrikeStreaks, type Sheet } from './sheet.ts';

export type Format = { mode: 'frames'; frames: number } | { mode: 'trainer' };

export interface Progress {
  score: number;
  /** Pins standing for the next ball. */
  standing: readonly number[];
  /** A round is a frame, or one ball in trainer mode. It starts once all players have finished the previous one. */
  roundsDone: number;
  isFinished: boolean;
  /** Null in trainer mode. */
  sheet: Sheet | null;
  /** Null outside trainer mode. */
  lives: number | null;
}

function computeTrainerProgress(balls: readonly BallResult[], hand: Hand): Progress {
  const score = balls.filter(({ pinsLeft }) => pinsLeft.length === 0).length;
  const lives = TRAINER.lives - (balls.length - score);
  const leave: readonly number[] = TRAINER.leaves[score] ?? [];
  const standing = hand === 'left' ? leave.map(mirrorPin).sort((a, b) => a - b) : leave;
  const isFinished = lives === 0 || score === TRAINER.leaves.length;
  return { score, standing, roundsDone: balls.length, isFinished, sheet: null, lives };
}

export function computeProgress(format: Format, balls: readonly BallResult[], hand: Hand): Progress {
  if (format.mode === 'trainer') return computeTrainerProgress(balls, hand);
  const sheet = buildSheet(balls, format.frames);
  const { score, standing, framesDone } = sheet;
  return { score, standing, roundsDone: framesDone, isFinished: framesDone === format.frames, sheet, lives: null };
}

/** The classification of one ball's result. */
export interface Call extends BallResult {
  kind: 'strike' | 'spare' | 'split-spare' | 'split' | 'pins' | 'miss' | 'gutter';
  /** Consecutive strikes, including this ball. */
  streak: number;
}

export const isCleared = ({ pinsLeft }: BallResult): boolean => pinsLeft.length === 0;

/** `standingBefore` lists the pins that stood before `ball`. `sheet` already includes `ball`. */
export function classifyBall(
  ball: BallResult,
  standingBefore: readonly number[],
  isGutter: boolean,
  { sheet }: Progress,
): Call {
  const createCall = (kind: Call['kind'], streak = 0): Call => ({ ...ball, kind, streak });
  const markKind = sheet && getAllMarks(sheet).pop()?.kind;
  if (sheet && markKind === 'strike') return createCall('strike', getStrikeStreaks(sheet).pop());
  if (isCleared(ball)) return createCall(isSplit(standingBefore) ? 'split-spare' : 'spare');
  if (markKind === 'split') return createCall('split');
  if (ball.pins === 0 && isGutter) return createCall('gutter');
  return createCall(ball.pins === 0 || !sheet ? 'miss' : 'pins');
}
