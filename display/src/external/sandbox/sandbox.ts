import { getTranslationsPath, hasTranslationFiles, pageLanguage } from '@swingcast/shared/language';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { SCRIPT_PARAMETERS } from '../game-script.ts';
import type { ServedGameManifest } from '../manifest.ts';
import { serveFontFiles } from './font-files.ts';
import { RpcClient } from './rpc-client.ts';
import type { RpcHandlers } from './rpc-server.ts';
import type { LocalFile } from './runtime/local-files.ts';
import type { RulesHandlers } from './runtime/rules-runtime.ts';
import type { ViewHandlers } from './runtime/view-runtime.ts';
import { renderWorkerUrl, rulesRuntimeUrl, viewRuntimeUrl } from './runtime-urls.ts';
import { SandboxFrame } from './sandbox-frame.ts';

/** A view may legitimately block for seconds on a TV, while it paints its textures or compiles shaders. */
const TIMEOUT_MS = { worker: 3500, document: 10_000 };
/** How long an unused sandbox remains, for the next query or match. One that has run a view holds more memory. */
const IDLE_TIMEOUT_MS = { withoutView: 15_000, withView: 3000 };

/** The page services that a sandbox requires. */
export interface SandboxHost {
  /** Disables the watchdog, so that a debugger can stop in the game's code. */
  isDebugging?: boolean;
  /** Called when the menus have a new response to display. */
  onChange(): void;
  /** Called when a sandbox starts. The returned function is called when it has closed. */
  onStart?(gameId: string): () => void;
  /** Called with each error that stops the game. Its stack has positions in the game's script. */
  onError?(error: unknown): void;
}

/** An iframe and its worker, which run one external game. Any failure closes both. */
export class Sandbox {
  readonly rules: RpcClient<RulesHandlers>;
  /** Called once, with the error that closed the sandbox. */
  readonly failureListeners = new Set<(error: unknown) => void>();
  readonly frame: SandboxFrame;
  isClosed = false;
  private readonly clients: { close(reason: unknown): void }[] = [];
  private viewPromise: Promise<RpcClient<ViewHandlers>> | null = null;
  private userCount = 0;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly scriptPromise: Promise<string>;
  private readonly onClose: (() => void) | undefined;
  private readonly manifest: ServedGameManifest;
  private readonly host: SandboxHost;

  constructor(manifest: ServedGameManifest, host: SandboxHost) {
    this.manifest = manifest;
    this.host = host;
    this.onClose = host.onStart?.(manifest.meta.id);
    this.frame = new SandboxFrame((cause) => this.fail(new Error(cause)));
    this.scriptPromise = this.fetchFile(manifest.script).then((response) => response.text());
    this.rules = this.startThread('worker', rulesRuntimeUrl);
  }

  /** Starts the view's runtime on the first call. */
  connectToView(): Promise<RpcClient<ViewHandlers>> {
    return (this.viewPromise ??= this.startView());
  }

  /** Prevents the sandbox from closing as unused, until the returned function is called. */
  retain(): () => void {
    clearTimeout(this.idleTimer);
    this.userCount += 1;
    return () => {
      if ((this.userCount -= 1) > 0 || this.isClosed) return;
      const timeoutMs = this.viewPromise ? IDLE_TIMEOUT_MS.withView : IDLE_TIMEOUT_MS.withoutView;
      this.idleTimer = setTimeout(() => this.closeIfUnused(), timeoutMs);
    };
  }

  closeIfUnused(): void {
    if (this.userCount === 0) this.close(new Error('the sandbox is closed'));
  }

  fail(error: unknown): void {
    if (this.isClosed) return;
    this.close(error);
    this.host.onError?.(error);
    for (const listener of this.failureListeners) listener(error);
  }

  private close(reason: unknown): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.idleTimer);
    for (const client of this.clients) client.close(reason);
    this.frame.remove();
    this.onClose?.();
  }

  private startThread<Handlers extends RpcHandlers>(
    thread: keyof typeof TIMEOUT_MS,
    runtimeUrl: string,
    otherPorts: MessagePort[] = [],
  ): RpcClient<Handlers> {
    if (this.isClosed) throw new Error('the sandbox is closed');
    const { port1, port2 } = new MessageChannel();
    const onFailure = (error: unknown): void => this.fail(error);
    const timeoutMs = this.host.isDebugging ? Infinity : TIMEOUT_MS[thread];
    const client = new RpcClient<Handlers>(port1, { timeoutMs, onFailure });
    const runtimePromise = this.fetchFile(runtimeUrl).then((response) => response.text());
    this.clients.push(client);
    Promise.all([this.scriptPromise, runtimePromise])
      .then(([script, runtime]) => {
        // The game's script begins on the first line, so that a stack trace has its line numbers.
        const source = `function swingcastGameScript(${SCRIPT_PARAMETERS.join()}) {${script}\n}\n${runtime}`;
        return this.frame.runScript(thread, source, [port2, ...otherPorts]);
      })
      .catch(onFailure);
    return client;
  }

  private async startView(): Promise<RpcClient<ViewHandlers>> {
    const fontChannel = new MessageChannel();
    const client = this.startThread<ViewHandlers>('document', viewRuntimeUrl, [fontChannel.port2]);
    this.clients.push(fontChannel.port1);
    serveFontFiles(fontChannel.port1);
    const { assets, base, meta } = this.manifest;
    const language = pageLanguage.activeLanguage;
    const isUsed = (path: string): boolean => !path.startsWith(`${base}locales/`) || path.endsWith(`/${language}.json`);
    const toLocalFile = async (path: string): Promise<LocalFile> => ({
      path,
      blob: await (await this.fetchFile(path)).blob(),
    });
    const paths = [
      ...assets.filter(isUsed),
      renderWorkerUrl,
      ...(hasTranslationFiles(language) ? [getTranslationsPath(language)] : []),
    ];
    await client.request('addFiles', { files: await Promise.all(paths.map(toLocalFile)), language, gameId: meta.id });
    return client;
  }

  private async fetchFile(path: string): Promise<Response> {
    const response = await fetch(path).catch(() => null);
    if (response?.ok) return response;
    throw new GameFetchError(
      msg('{game} could not be fetched; it may have been removed', { game: this.manifest.meta.title }),
    );
  }
}

/** Its text already names the game. */
export class GameFetchError extends TextError {}
