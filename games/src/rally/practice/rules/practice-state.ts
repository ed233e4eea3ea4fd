import type { Input, Outcome, Setup, Step } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { readShot, type Shot } from '../../rules/shots.ts';
import { type Lesson, LESSONS, matchesLesson } from '../lessons.ts';

/** Delay between the last completed lesson and the end of the match. */
const END_DELAY_MS = 2500;

export interface Learner {
  readonly seat: number;
  readonly learned: readonly Lesson[];
  /** The next lesson, or null when all are completed. */
  readonly lesson: Lesson | null;
  readonly shotCount: number;
  /** The last detected shot. `wasOffTarget` is true if it did not complete the current lesson. */
  readonly lastAttempt: { shot: Shot; wasOffTarget: boolean } | null;
}

export interface Snapshot {
  learners: readonly Learner[];
}

export type PracticeEvent =
  { type: 'shot-seen'; seat: number; shot: Shot; learned: Lesson[] } | { type: 'all-learned'; seat: number };

/** A shot completes every lesson that it matches, regardless of the current lesson. */
export class PracticeState {
  outcome: Outcome | null = null;
  /** Immutable: replaced on each change, so that a snapshot can reference it. */
  learners: readonly Learner[];
  private endsAtMs = Infinity;

  constructor({ players }: Setup) {
    const lesson = LESSONS[0] ?? null;
    this.learners = players.map(({ seat }) => ({ seat, learned: [], lesson, shotCount: 0, lastAttempt: null }));
  }

  handleInput({ seat, gesture }: Input, step: Step<PracticeEvent>): void {
    const shot = readShot(gesture);
    const learner = this.learners.find((candidate) => candidate.seat === seat);
    if (!shot || !learner) return;
    const newlyLearned = LESSONS.filter((lesson) => matchesLesson(shot, lesson) && !learner.learned.includes(lesson));
    const learned = [...learner.learned, ...newlyLearned];
    const lesson = LESSONS.find((candidateLesson) => !learned.includes(candidateLesson)) ?? null;
    const lastAttempt = { shot, wasOffTarget: lesson === learner.lesson };
    const updatedLearner = { seat, learned, lesson, shotCount: learner.shotCount + 1, lastAttempt };
    this.learners = this.learners.map((candidate) => (candidate === learner ? updatedLearner : candidate));
    step.emit({ type: 'shot-seen', seat, shot, learned: newlyLearned });
    if (lesson !== null || newlyLearned.length === 0) return;
    step.emit({ type: 'all-learned', seat });
    if (this.learners.every((candidate) => candidate.lesson === null)) this.endsAtMs = step.nowMs + END_DELAY_MS;
  }

  tick({ nowMs }: Step<PracticeEvent>): void {
    if (nowMs >= this.endsAtMs) this.finish();
  }

  finish(): void {
    const isComplete = this.learners.every(({ lesson }) => lesson === null);
    const headline = isComplete ? msg('Every shot learned!') : msg('Practice over');
    const results = this.learners.map(({ seat, learned, shotCount }) => {
      const stats = [
        { key: 'learned', label: msg('Learned, of {lessons}', { lessons: LESSONS.length }), value: learned.length },
        { key: 'shots', label: msg('Shots'), value: shotCount },
      ];
      return { seat, rank: 1, score: learned.length, stats, awards: [] };
    });
    this.outcome = { headline, category: msg('Practice'), versus: false, results };
  }
}
