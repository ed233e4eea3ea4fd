import {
  createMatch,
  createReplayError,
  type Game,
  getReplayOrigin,
  type MatchOrigin,
  type Replay,
  ReplayCursor,
} from '@swingcast/sdk/engine';
import { LocalMatchPort, type MatchPort } from '@swingcast/sdk/engine/match-port';
import { isSandboxed } from '../../external/sandboxed-game.ts';

/** Small enough that one batch takes well under the sandbox's timeout on a slow TV. */
const COMMANDS_PER_BATCH = 200;
/** Fast-forwarding yields to the event loop after this long, so that the page still responds to its phones. */
const MAX_TASK_MS = 50;

export async function openMatch(game: Game, origin: MatchOrigin): Promise<MatchPort> {
  return isSandboxed(game) ? game.sandbox.openMatch(origin) : new LocalMatchPort(createMatch(game, origin));
}

/** Sends the commands of `cursor` up to `endTick` as fast as `port` applies them. Rejects if the game fails. */
export async function fastForward(port: MatchPort, cursor: ReplayCursor, endTick: number): Promise<void> {
  const failures: unknown[] = [];
  const unsubscribe = port.subscribe({ onFailure: (error) => failures.push(error) });
  let taskStartMs = Date.now();
  let isAtEnd = false;
  while (!isAtEnd && !port.match.outcome) {
    for (let count = 0; count < COMMANDS_PER_BATCH && !isAtEnd; count += 1) {
      const command = cursor.readCommand(endTick);
      if (command) port.send(command);
      else isAtEnd = true;
    }
    await new Promise<void>((resolve) => port.flush(resolve));
    if (failures.length > 0) throw failures[0];
    if (Date.now() - taskStartMs < MAX_TASK_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    taskStartMs = Date.now();
  }
  unsubscribe();
}

/** Opens the match of `replay` at `endTick`, which defaults to the end of the recording. */
export async function restoreMatch(
  game: Game,
  replay: Replay,
  endTick?: number,
): Promise<{ port: MatchPort; cursor: ReplayCursor }> {
  const origin = getReplayOrigin(game, replay);
  const cursor = new ReplayCursor(replay);
  let port: MatchPort | undefined;
  try {
    port = await openMatch(game, origin);
    await fastForward(port, cursor, endTick ?? origin.replayTicks);
    return { port, cursor };
  } catch (error) {
    port?.close();
    throw createReplayError(game, error);
  }
}
