import { english, type Player, type Random, type Step, type Text } from 'swingcast/sdk';
import { isTouchOnly } from '../controls.ts';
import type { RallyEvent } from '../rules/events.ts';
import { MatchState } from '../rules/match-state.ts';
import { TeamMode } from '../rules/modes/team.ts';
import { createSwingGesture, type Shot } from '../rules/shots.ts';
import type { Snapshot } from '../rules/snapshot.ts';
import { createDemoSetup, DEMO_SEAT, type Lesson, LESSONS } from './lessons.ts';

const SERVE_DELAY_MS = 2200;
const SWING_OFFSET_MS = 520;
const EARLY_OFFSET_MS = 240;
/** Delay after the last swing, so that its result can be seen. */
const END_DELAY_MS = 1900;

interface Captions {
  caption: Text;
  touchCaption?: Text;
}

export type LessonEvent = RallyEvent | ({ type: 'caption-changed' } & Captions);

/** Returns the caption that suits the controls of `players`. */
export function selectCaption({ caption, touchCaption = caption }: Captions, players: Player[]): Text {
  return isTouchOnly(players) ? touchCaption : caption;
}

export interface LessonSnapshot extends Captions {
  index: number;
  title: Text;
  /** The demo player's last or next swing, for the phone animations. */
  swing: { shot: Shot; atMs: number } | null;
  rally: Snapshot;
}

/** Plays one lesson's script through the real rules. */
export class Demonstration {
  private readonly lesson: Lesson;
  private readonly matchState: MatchState;
  private swingIndex = 0;
  private captions: Captions = { caption: '' };
  private swing: LessonSnapshot['swing'] = null;
  private lastSwingAtMs: number;
  readonly index: number;

  constructor(index: number, startedAtMs: number, random: Random) {
    this.index = index;
    this.lesson = LESSONS[index] ?? LESSONS[0];
    const setup = createDemoSetup(this.lesson.bonusOptions ?? {});
    this.matchState = new MatchState(setup, random.fork(english(this.lesson.title)));
    this.lastSwingAtMs = startedAtMs;
    if (this.matchState.mode instanceof TeamMode) this.lesson.prepare?.(this.matchState.mode.scorer);
  }

  isOver(nowMs: number): boolean {
    return this.swingIndex === this.lesson.script.length && nowMs >= this.lastSwingAtMs + END_DELAY_MS;
  }

  tick(parentStep: Step<LessonEvent>): void {
    const { nowMs } = parentStep;
    // `settled` is always false: scripted seats have no phones to wait for, and the last ball must not count as a miss.
    const step = { ...parentStep, settled: (): boolean => false };
    this.matchState.tick(step);
    const { ball, turn } = this.matchState.getSnapshot();
    const scriptedSwing = this.lesson.script[this.swingIndex];
    const isHeldByShield = ball !== null && ball.launchedAtMs < this.lastSwingAtMs;
    if (!scriptedSwing || isHeldByShield) return;
    const { shot, caption, touchCaption, isEarly } = scriptedSwing;
    if (caption !== null && english(caption) !== english(this.captions.caption)) {
      this.captions = { caption, ...(touchCaption && { touchCaption }) };
      parentStep.emit({ type: 'caption-changed', ...this.captions });
    }
    const offsetMs = isEarly ? -EARLY_OFFSET_MS : SWING_OFFSET_MS;
    const atMs = ball ? ball.opensAtMs + offsetMs : this.lastSwingAtMs + SERVE_DELAY_MS;
    if (turn === DEMO_SEAT) this.swing = { shot, atMs };
    if (nowMs < atMs) return;
    this.matchState.handleInput({ seat: turn, gesture: createSwingGesture(shot), atMs, arrivedMs: nowMs }, step);
    this.swingIndex += 1;
    this.lastSwingAtMs = nowMs;
  }

  createSnapshot(): LessonSnapshot {
    const { index, captions, swing } = this;
    return { index, title: this.lesson.title, ...captions, swing, rally: this.matchState.getSnapshot() };
  }
}
