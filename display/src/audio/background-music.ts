import type { Mixer } from '@swingcast/sdk/audio/mixer';
import type { MusicLoop } from '@swingcast/sdk/audio/music-loop';
import type { Score } from '@swingcast/sdk/audio/notation/score';

export interface BackgroundState {
  score: Score;
  /** From 0 to 1. */
  tension: number;
  isPaused: boolean;
}

/** Plays a game's `backgroundScore`. Nothing waits for it: the music starts once a worker has synthesised it. */
export class BackgroundMusic {
  /** The last score is retained, so that a rematch has music at once. `loop` is null until it is synthesised. */
  private cache: { score: Score; loop: MusicLoop | null } | null = null;
  private state: BackgroundState | null = null;
  private readonly mixer: Pick<Mixer, 'createLoop'>;

  constructor(mixer: Pick<Mixer, 'createLoop'>) {
    this.mixer = mixer;
  }

  /** Null stops the music and rewinds it. */
  update(state: BackgroundState | null): void {
    this.state = state;
    if (state && state.score !== this.cache?.score) this.loadScore(state.score).catch(console.error);
    const loop = this.cache?.loop;
    if (!state) return loop?.stop();
    loop?.setTension(state.tension);
    if (state.isPaused) loop?.pause();
    else loop?.play();
  }

  /** A score that fails is not retried, and its match is played without music. */
  private async loadScore(score: Score): Promise<void> {
    this.cache?.loop?.stop();
    const cache: typeof this.cache = { score, loop: null };
    this.cache = cache;
    const { renderBackgroundLayers } = await import('@swingcast/sdk/audio/synth');
    const layers = await renderBackgroundLayers(score);
    if (this.cache !== cache) return;
    cache.loop = await this.mixer.createLoop(layers);
    this.update(this.state);
  }
}
