import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findIndeterminism } from '../../check/determinism.ts';
import { findTypeErrors } from '../../check/type-errors.ts';
import { buildGame } from '../../external/bundle.ts';
import type { GameDirectory } from '../../external/game-directory.ts';
import { computeFingerprint } from '../../external/game-scanner.ts';
import { type ServedGame, toServedGame } from '../../serve-games.ts';
import { getProblems, type Problem, type SourceMapper } from '../../external/source-mapper.ts';
import type { BuildState, ProblemWithExcerpt } from '../messages.ts';

/** Polling detects every editor's save strategy on every file system; file system events do not. */
const POLL_INTERVAL_MS = 60;
/** Delays the slower checks until the page has rendered the new build. */
const CHECK_DELAY_MS = 1500;
const MAX_PROBLEMS = 20;
const CONTEXT_LINE_COUNT = 2;

/** Rebuilds a game directory whenever it changes. */
export class Builder {
  state: BuildState = { manifest: null, buildCount: 0, errors: [], warnings: [] };
  servedGame: ServedGame | null = null;
  private sourceMapper: SourceMapper | null = null;
  private fingerprint = '';
  private readonly directory: GameDirectory;
  private readonly onChange: (state: BuildState) => void;

  constructor(directory: GameDirectory, onChange: (state: BuildState) => void) {
    this.directory = directory;
    this.onChange = onChange;
  }

  async watch(): Promise<never> {
    for (;;) {
      await this.rebuildIfChanged().catch((error: unknown) => this.publishErrors(error));
      await sleep(POLL_INTERVAL_MS);
    }
  }

  /** Maps a runtime error from the page to its location in the game's source. */
  locateError(error: { message: string; stack: string }): Promise<ProblemWithExcerpt> {
    return this.addExcerpt(this.sourceMapper?.toProblem(error) ?? error);
  }

  private async rebuildIfChanged(): Promise<void> {
    const fingerprint = computeFingerprint(this.directory.path);
    if (fingerprint === this.fingerprint) return;
    this.fingerprint = fingerprint;
    const { pack, sourceMapper } = await buildGame(this.directory);
    this.servedGame = toServedGame(pack);
    this.sourceMapper = sourceMapper;
    const { manifest } = this.servedGame;
    this.updateState({ manifest, buildCount: this.state.buildCount + 1, errors: [], warnings: [] });
    void this.publishWarnings(fingerprint);
  }

  private async publishErrors(error: unknown): Promise<void> {
    this.updateState({ errors: await this.addExcerpts(getProblems(error)), warnings: [] });
  }

  private async publishWarnings(fingerprint: string): Promise<void> {
    await sleep(CHECK_DELAY_MS);
    if (fingerprint !== this.fingerprint) return;
    const problemLists = await Promise.all([findIndeterminism(this.directory), findTypeErrors(this.directory)]).catch(
      (error: unknown) => [getProblems(error)],
    );
    const warnings = await this.addExcerpts(problemLists.flat());
    if (fingerprint === this.fingerprint) this.updateState({ warnings });
  }

  private addExcerpts(problems: Problem[]): Promise<ProblemWithExcerpt[]> {
    return Promise.all(problems.slice(0, MAX_PROBLEMS).map((problem) => this.addExcerpt(problem)));
  }

  private async addExcerpt({ message, location }: Problem): Promise<ProblemWithExcerpt> {
    if (!location) return { message, excerpt: [] };
    const source = await readFile(resolve(this.directory.path, location.file), 'utf8').catch(() => '');
    const lines = source.split(/\r?\n/).map((text, index) => ({ line: index + 1, text }));
    const excerpt = lines.filter(({ line }) => Math.abs(line - location.line) <= CONTEXT_LINE_COUNT);
    return { message, location, excerpt };
  }

  private updateState(changes: Partial<BuildState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}
