import { type Game, type Replay, type ReplayCursor, TICK_MS } from '@swingcast/sdk/engine';
import { MatchClock } from '@swingcast/sdk/engine/match-clock';
import type { MatchPort, MatchView } from '@swingcast/sdk/engine/match-port';
import { clamp } from '@swingcast/shared/math';
import { type Text, textOf } from '@swingcast/shared/text';
import type { SessionContext } from '../context.ts';
import type { Presentation } from '../outputs.ts';
import { fastForward, restoreMatch } from './open-match.ts';

/** `startMs` and `endMs` are in match time, and default to the whole replay. */
export interface ReplayOptions {
  startMs?: number;
  endMs?: number;
}

type PlayerContext = Pick<SessionContext, 'outputs' | 'now' | 'notifyChange'>;

interface Playback {
  port: MatchPort;
  cursor: ReplayCursor;
}

/** The epsilon prevents rounding from dropping a tick that ends exactly at `matchMs`. */
const toTicks = (matchMs: number): number => Math.floor(matchMs / TICK_MS + 1e-6);

/** Plays a stored replay on the stage. It sends nothing to the phones and stores nothing. */
export class ReplayPlayer {
  /** The ratio of playback speed to the speed of the recorded match. */
  speed = 1;
  readonly startMs: number;
  readonly endMs: number;
  private readonly state = {
    isPaused: false,
    isClosed: false,
    failure: null as Text | null,
    /** The latest requested position while a seek is in progress. */
    seekTargetMs: null as number | null,
  };
  private seekPromise = Promise.resolve();
  private playback: Playback;
  private clock: MatchClock;
  private presentation: Presentation;
  private readonly context: PlayerContext;
  private readonly game: Game;
  private readonly replay: Replay;
  private readonly createPresentation: () => Presentation;

  /** Loads `replay`, and returns a function that shows it. Call `cancel` instead if it is no longer needed. */
  static async load(
    context: PlayerContext,
    game: Game,
    replay: Replay,
    options: ReplayOptions,
  ): Promise<{ show(): ReplayPlayer; cancel(): void }> {
    const endMs = clamp(options.endMs ?? Infinity, 0, replay.ticks * TICK_MS);
    const startMs = clamp(options.startMs ?? 0, 0, endMs);
    const playback = await restoreMatch(game, replay, toTicks(startMs));
    const cancel = (): void => playback.port.close();
    try {
      const createPresentation = await context.outputs.loadPresentation(game, playback.port.match.setup);
      const clip = { game, replay, startMs, endMs };
      const show = (): ReplayPlayer => new ReplayPlayer(context, clip, playback, createPresentation);
      return { show, cancel };
    } catch (error) {
      cancel();
      throw error;
    }
  }

  private constructor(
    context: PlayerContext,
    clip: { game: Game; replay: Replay; startMs: number; endMs: number },
    playback: Playback,
    createPresentation: () => Presentation,
  ) {
    this.context = context;
    this.game = clip.game;
    this.replay = clip.replay;
    this.startMs = clip.startMs;
    this.endMs = clip.endMs;
    this.playback = playback;
    this.createPresentation = createPresentation;
    this.presentation = createPresentation();
    this.clock = new MatchClock(context.now(), clip.startMs);
    this.subscribeToPort(playback.port);
  }

  get match(): MatchView {
    return this.playback.port.match;
  }

  get positionMs(): number {
    return this.state.seekTargetMs ?? Math.min(this.clock.nowMs, this.endMs);
  }

  get isPaused(): boolean {
    return this.state.isPaused;
  }

  get isSeeking(): boolean {
    return this.state.seekTargetMs !== null;
  }

  /** True at `endMs`, where the last frame remains on the stage, and after a failure. */
  get isFinished(): boolean {
    return this.state.failure !== null || (!this.isSeeking && this.positionMs >= this.endMs);
  }

  /** The error thrown by the game, or null. */
  get failure(): Text | null {
    return this.state.failure;
  }

  play(): void {
    this.advance();
    this.state.isPaused = false;
  }

  pause(): void {
    this.advance();
    this.state.isPaused = true;
  }

  /** Moves to `matchMs`, clamped to the range. Of overlapping calls, the last takes effect. Never rejects. */
  seek(matchMs: number): Promise<void> {
    if (this.state.failure !== null || this.state.isClosed) return this.seekPromise;
    const wasSeeking = this.isSeeking;
    this.state.seekTargetMs = clamp(matchMs, this.startMs, this.endMs);
    this.context.notifyChange();
    if (!wasSeeking) this.seekPromise = this.runSeek().catch((error: unknown) => this.recordFailure(error));
    return this.seekPromise;
  }

  /** Advances playback to the current time. */
  advance(): void {
    const { clock, presentation, context } = this;
    const { port, cursor } = this.playback;
    const pageMs = context.now();
    const isStopped = this.isPaused || this.isSeeking || this.isFinished;
    // Music cannot change speed, so it plays only at normal speed.
    const hasMusic = !isStopped && this.speed === 1;
    if (!hasMusic) presentation.stopMusic();
    if (isStopped) return clock.advance(pageMs, 0);
    this.runGuarded(() => {
      const { game, snapshot, outcome } = port.match;
      // At a pace of 0 a replay would never finish.
      const pace = this.speed * (outcome ? 1 : game.pace?.(snapshot) || 1);
      clock.advance(pageMs, pace, hasMusic ? (matchMs) => presentation.syncToMusic(pageMs, matchMs) : undefined);
      for (let command; (command = cursor.readCommand(toTicks(this.positionMs)));) port.send(command);
    });
    if (this.isFinished) context.notifyChange();
  }

  /** Calls `draw` with the current frame's snapshot and match time. */
  drawFrame(draw: (snapshot: unknown, matchMs: number) => void): void {
    this.playback.port.flush(() => {
      if (!this.isSeeking) this.runGuarded(() => draw(this.match.snapshot, this.positionMs));
    });
  }

  close(): void {
    this.state.isClosed = true;
    this.presentation.close();
    this.playback.port.close();
  }

  private async runSeek(): Promise<void> {
    const { state } = this;
    let reachedMs: number | null = null;
    while (state.seekTargetMs !== null && state.seekTargetMs !== reachedMs && !state.isClosed) {
      reachedMs = state.seekTargetMs;
      await this.moveToTick(toTicks(reachedMs));
    }
    if (state.isClosed) return this.playback.port.close();
    // A new view has none of the effects of the previous position.
    this.presentation.close();
    this.presentation = this.createPresentation();
    this.clock = new MatchClock(this.context.now(), reachedMs ?? this.startMs);
    state.seekTargetMs = null;
    this.context.notifyChange();
  }

  /** Rules cannot run backwards, so an earlier `tick` needs a new match. */
  private async moveToTick(tick: number): Promise<void> {
    const { port, cursor } = this.playback;
    if (tick >= cursor.ticks) return fastForward(port, cursor, tick);
    this.playback = await restoreMatch(this.game, this.replay, tick);
    this.subscribeToPort(this.playback.port);
    port.close();
  }

  private subscribeToPort(port: MatchPort): void {
    port.subscribe({
      onEvent: ({ event, cues }) => {
        if (this.isSeeking) return;
        this.presentation.handleEvent(event, cues);
        if (cues.some(({ type }) => type === 'log')) this.context.outputs.render();
      },
      onFailure: (error) => this.recordFailure(error),
    });
  }

  private runGuarded(callback: () => void): void {
    if (this.state.failure !== null || this.state.isClosed) return;
    try {
      callback();
    } catch (error) {
      this.recordFailure(error);
    }
  }

  private recordFailure(error: unknown): void {
    this.state.failure ??= textOf(error);
    this.state.seekTargetMs = null;
    this.context.notifyChange();
  }
}
