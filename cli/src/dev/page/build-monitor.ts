import { BUILDS_PATH, type BuildState, LOCATE_ERROR_PATH, type ProblemWithExcerpt } from '../messages.ts';
import type { DevHost } from '../tv/dev-host.ts';

/** URL length is limited, and the game's frames are near the top of a stack trace. */
const MAX_QUERY_VALUE_CHARS = 1500;
const DISCONNECTED_ERROR = { message: 'swingcast dev is not running. Restart it to continue.', excerpt: [] };

/** Subscribes to the dev server's builds, loads each into the `DevHost`, and holds the current errors and warnings. */
export class BuildMonitor {
  private state: BuildState = { manifest: null, buildCount: 0, errors: [], warnings: [] };
  private loadedBuildKey = '';
  private loadQueue = Promise.resolve();
  private isConnected = true;
  private runtimeError: { thrownValue: unknown; problem: ProblemWithExcerpt } | null = null;
  private readonly devHost: DevHost;

  constructor(devHost: DevHost) {
    this.devHost = devHost;
    const source = new EventSource(BUILDS_PATH);
    source.addEventListener('message', ({ data }) => this.handleBuildState(JSON.parse(data as string) as BuildState));
    source.addEventListener('error', () => (this.isConnected = false));
  }

  get errors(): ProblemWithExcerpt[] {
    if (!this.isConnected) return [DISCONNECTED_ERROR];
    if (this.state.errors.length > 0) return this.state.errors;
    return this.runtimeError ? [this.runtimeError.problem] : [];
  }

  get warnings(): ProblemWithExcerpt[] {
    return this.state.warnings;
  }

  /** Call periodically. Requests the source location of any new error that the game has thrown. */
  pollRuntimeError(): void {
    const { thrownValue } = this.devHost;
    if (thrownValue === null) this.runtimeError = null;
    else if (thrownValue !== this.runtimeError?.thrownValue) void this.locateRuntimeError(thrownValue);
  }

  private handleBuildState(state: BuildState): void {
    const { devHost } = this;
    const { manifest, buildCount, errors } = state;
    this.state = state;
    this.isConnected = true;
    devHost.hasBuildErrors = errors.length > 0;
    const buildKey = `${buildCount} ${manifest?.script}`;
    if (!manifest || buildKey === this.loadedBuildKey) return;
    this.loadedBuildKey = buildKey;
    this.loadQueue = this.loadQueue
      .then(() => devHost.loadBuild(manifest))
      .catch((error: unknown) => void (devHost.thrownValue = error));
  }

  private async locateRuntimeError(thrownValue: unknown): Promise<void> {
    const { message = String(thrownValue), stack = '' } = thrownValue as Partial<Error>;
    const runtimeError = { thrownValue, problem: { message, excerpt: [] } as ProblemWithExcerpt };
    this.runtimeError = runtimeError;
    const truncate = (text: string): string => text.slice(0, MAX_QUERY_VALUE_CHARS);
    const query = new URLSearchParams({ message: truncate(message), stack: truncate(stack) });
    const response = await fetch(`${LOCATE_ERROR_PATH}?${query.toString()}`).catch(() => null);
    if (response?.ok) runtimeError.problem = (await response.json()) as ProblemWithExcerpt;
  }
}
