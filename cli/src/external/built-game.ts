import { GameSandbox } from '../sandbox/game-sandbox.ts';
import { type Pack, SCRIPT_FILE } from './pack-format.ts';
import type { SourceMapper } from './source-mapper.ts';

export interface BuiltGame {
  pack: Pack;
  sourceMapper: SourceMapper;
  /** The last sandbox that loaded the game. It closes itself unless it is soon used again. */
  sandbox?: GameSandbox;
}

/** Returns a sandbox in which `game` is loaded, and starts one if the last has closed. */
export async function getOpenSandbox(game: BuiltGame): Promise<GameSandbox> {
  if (game.sandbox?.isOpen) return game.sandbox;
  const sandbox = new GameSandbox();
  await sandbox.loadGame(game.pack.files.get(SCRIPT_FILE), game.sourceMapper);
  return (game.sandbox = sandbox);
}
