import type { SandboxedGame } from '@swingcast/display/external/sandboxed-game';
import type { Setup } from '@swingcast/sdk/engine';
import type { MatchEvent } from '@swingcast/sdk/engine/match-messages';

export interface GameObserver {
  /** While this returns true, match time does not advance. The game receives no notice. */
  isFrozen(): boolean;
  onEvent(setup: Setup, event: MatchEvent): void;
}

/** Returns `game` with `observer` subscribed to each of its matches, from the first tick. */
export function observeGame(game: SandboxedGame, observer: GameObserver): SandboxedGame {
  const openMatch: SandboxedGame['sandbox']['openMatch'] = async (origin) => {
    const port = await game.sandbox.openMatch(origin);
    const { game: matchGame, setup } = port.match;
    const getPace = matchGame.pace?.bind(matchGame);
    matchGame.pace = (snapshot) => (observer.isFrozen() ? 0 : (getPace?.(snapshot) ?? 1));
    port.subscribe({ onEvent: (event) => observer.onEvent(setup, event) });
    return port;
  };
  return { ...game, sandbox: { ...game.sandbox, openMatch } };
}
