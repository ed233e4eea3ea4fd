// The page's interface to an external game. Its implementation is in `sandbox/`, which is loaded on demand.
import type { Game, MatchOrigin, Setup } from '@swingcast/sdk/engine';
import type { MatchPort } from '@swingcast/sdk/engine/match-port';
import type { Box, Frame, Prompt } from '@swingcast/sdk/engine/view';

/** A game's view on a stage, in this page or in a sandbox. */
export interface MatchDisplay {
  readonly logBox: Box | undefined;
  handleEvent(event: unknown): void;
  getPrompt(snapshot: unknown, seat: number): Prompt | null;
  draw(snapshot: unknown, frame: Frame): void;
  close(): void;
}

export interface DisplayListener {
  onChange(): void;
  onContextLost(): void;
}

/** A proxy with the members that menus and audio use. The rules and the view are reached only through `sandbox`. */
export interface SandboxedGame extends Game {
  sandbox: {
    openMatch(origin: MatchOrigin): Promise<MatchPort>;
    /** Loads the view, and returns a function that shows it on the stage. */
    loadDisplay(setup: Setup, listener: DisplayListener): Promise<() => MatchDisplay>;
    /**
     * `playersFor`, `castBots`, `howTo` and `applies` return a provisional value until the sandbox responds. This
     * repeats `callback` until it has used no provisional value, and returns its last result.
     */
    resolveQueries<T>(callback: () => T | Promise<T>): Promise<T>;
  };
}

export const isSandboxed = (game: Game): game is SandboxedGame => 'sandbox' in game;
