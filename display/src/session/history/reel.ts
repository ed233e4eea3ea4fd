import type { Replay } from '@swingcast/sdk/engine';
import type { ReplayStore } from '../../store/replay-store.ts';
import type { Clip } from '../../store/result-format.ts';
import type { SessionContext } from '../context.ts';
import type { ReplayOptions, ReplayPlayer } from '../match/replay-player.ts';

/** Loading a clip simulates its match from the start, which can be slow on an old TV. */
const AUTOPLAY_LOAD_TIMEOUT_MS = 6000;

export interface Playlist {
  clips: readonly Clip[];
  /** True if it began by itself, at the end of a match or party. */
  isAutomatic: boolean;
  /** Called when it ends or is skipped. */
  onEnd?(): void;
}

/** The members of `Matches` that a reel uses. */
interface ReplayHost {
  readonly replays: ReplayStore;
  readonly replay: ReplayPlayer | null;
  openReplay(replay: Replay, options: ReplayOptions): Promise<ReplayPlayer | null>;
  closeReplay(): void;
}

/** Plays clips on the stage, one after another. It is not saved with the room, so a reload skips it. */
export class Reel {
  private state: { playlist: Playlist; index: number; requestedAtMs: number; player?: ReplayPlayer } | null = null;
  private readonly context: Pick<SessionContext, 'outputs' | 'now' | 'notifyChange' | 'runWithErrorNotice'>;
  private readonly matches: ReplayHost;

  constructor(context: Reel['context'], matches: ReplayHost) {
    this.context = context;
    this.matches = matches;
  }

  /** Null unless it is loading or playing. */
  get playlist(): Playlist | null {
    return this.state?.playlist ?? null;
  }

  get clip(): Clip | undefined {
    return this.state?.playlist.clips[this.state.index];
  }

  /** Shows a notice for a clip that cannot be played. */
  play(clips: readonly Clip[]): void {
    this.openClip({ clips, isAutomatic: false }, 0);
  }

  /** Skips any clip that cannot be played, and all of them if the viewer prefers reduced motion. */
  autoplay(clips: readonly Clip[], onEnd: () => void): void {
    this.openClip({ clips: this.context.outputs.canAutoplay?.() ? clips : [], isAutomatic: true, onEnd }, 0);
  }

  stop(): void {
    const { playlist } = this;
    this.closeClip();
    playlist?.onEnd?.();
  }

  advance(): void {
    if (!this.state) return;
    const { playlist, index, requestedAtMs, player } = this.state;
    if (player && player !== this.matches.replay) return this.stop();
    const hasTimedOut = playlist.isAutomatic && this.context.now() - requestedAtMs > AUTOPLAY_LOAD_TIMEOUT_MS;
    if (player ? player.isFinished : hasTimedOut) this.openClip(playlist, index + 1);
  }

  private closeClip(): void {
    if (!this.state) return;
    this.state = null;
    this.matches.closeReplay();
    this.context.notifyChange();
  }

  private openClip(playlist: Playlist, index: number): void {
    const { context, matches } = this;
    const clip = playlist.clips[index];
    this.closeClip();
    if (!clip) return playlist.onEnd?.();
    const state: NonNullable<Reel['state']> = { playlist, index, requestedAtMs: context.now() };
    this.state = state;
    context.notifyChange();
    context.runWithErrorNotice(async () => {
      try {
        const replay = await matches.replays.load(clip.replayId);
        const player = this.state === state && (await matches.openReplay(replay, clip));
        if (player) state.player = player;
        else if (this.state === state) this.stop();
      } catch (error) {
        if (this.state !== state) return;
        this.openClip(playlist, index + 1);
        if (!playlist.isAutomatic) throw error;
      }
    });
  }
}
