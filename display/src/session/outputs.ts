import type { Cue, Game, Setup } from '@swingcast/sdk/engine';
import type { View } from '@swingcast/sdk/engine/view';

export type Chime = 'move' | 'choose' | 'back' | 'join' | 'away' | 'count' | 'fanfare';

/** Graphics and audio of one match. */
export interface Presentation {
  getPrompt?: View['prompt'];
  handleEvent(event: unknown, cues: Cue[]): void;
  /** Returns `matchMs` corrected to the music's playback position at `pageMs`. */
  syncToMusic(pageMs: number, matchMs: number): number;
  /** Stops the music until the next `syncToMusic` call. */
  stopMusic(): void;
  close(): void;
}

/** The page services that a session requires. Tests pass a headless implementation. */
export interface Outputs {
  render(): void;
  playChime(name: Chime): void;
  /** Whether a highlight may play unrequested. False if omitted. */
  canAutoplay?(): boolean;
  /** Loads a match's assets and returns a function that shows the match on the stage. */
  loadPresentation(game: Game, setup: Setup): Promise<() => Presentation>;
}
