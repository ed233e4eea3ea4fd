import type { Meta } from '@swingcast/sdk/engine';
import { type Text, TextError, textOf } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { ServedGameManifest } from '../manifest.ts';
import type { GameReference } from './runtime/start-runtime.ts';
import { GameFetchError, Sandbox, type SandboxHost } from './sandbox.ts';

/** By the URL of the game's script. A game's menus, matches and lessons share one sandbox. */
const sandboxes = new Map<string, Sandbox>();

function ensureSandbox(manifest: ServedGameManifest, host: SandboxHost): Sandbox {
  for (const [script, sandbox] of sandboxes) {
    if (script !== manifest.script) sandbox.closeIfUnused();
    if (sandbox.isClosed) sandboxes.delete(script);
  }
  const sandbox = sandboxes.get(manifest.script) ?? new Sandbox(manifest, host);
  sandboxes.set(manifest.script, sandbox);
  return sandbox;
}

function addGameTitle(error: unknown, game: Text): unknown {
  if (error instanceof GameFetchError) return error;
  const namedError = new TextError(msg('{game} went wrong: {cause}', { game, cause: textOf(error) }));
  return Object.assign(namedError, { stack: error instanceof Error ? error.stack : '' });
}

/** Runs requests for one external game or lesson, and starts a sandbox whenever it has none. */
export class GameConnection {
  readonly reference: GameReference;
  private readonly manifest: ServedGameManifest;
  private readonly meta: Meta;
  private readonly host: SandboxHost;

  constructor(manifest: ServedGameManifest, meta: Meta, host: SandboxHost) {
    this.manifest = manifest;
    this.meta = meta;
    this.host = host;
    this.reference = { assetBase: manifest.base, lessonId: meta.id === manifest.meta.id ? undefined : meta.id };
  }

  /**
   * An error closes the sandbox and is rethrown with the game's title. If `canRefuse`, an error that the game throws
   * is an expected result, as from `playersFor`, and is only rethrown.
   */
  async run<T>(callback: (sandbox: Sandbox) => Promise<T>, { canRefuse = false } = {}): Promise<T> {
    const sandbox = ensureSandbox(this.manifest, this.host);
    const releaseSandbox = sandbox.retain();
    try {
      return await callback(sandbox);
    } catch (error) {
      if (canRefuse && !sandbox.isClosed) throw error;
      sandbox.fail(error);
      throw addGameTitle(error, this.meta.title);
    } finally {
      releaseSandbox();
    }
  }
}
