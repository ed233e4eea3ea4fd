// The HTTP API between the dev server and the dev page.
import type { ServedGameManifest } from '@swingcast/display/external/manifest';
import type { Problem } from '../external/source-mapper.ts';

/** Server-sent event stream of `BuildState` values. */
export const BUILDS_PATH = '/dev/builds';
/** Takes the query parameters `message` and `stack`, and responds with a `ProblemWithExcerpt`. */
export const LOCATE_ERROR_PATH = '/dev/locate-error';

export interface ProblemWithExcerpt extends Problem {
  /** The source lines around the problem's location. */
  excerpt: { line: number; text: string }[];
}

export interface BuildState {
  /** From the last successful build. */
  manifest: ServedGameManifest | null;
  /** Counts only successful builds. */
  buildCount: number;
  /** Errors that prevent the current source from building or loading. */
  errors: ProblemWithExcerpt[];
  /** Type errors and determinism violations. They do not stop the match. */
  warnings: ProblemWithExcerpt[];
}
