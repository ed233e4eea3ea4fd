import { SourceMap, type SourceMapPayload } from 'node:module';
import { describeError } from '../files.ts';
import { SCRIPT_FILE } from './pack-format.ts';

/** A position in a game's source files. `line` and `column` are 1-based. */
export interface SourceLocation {
  file: string;
  line: number;
  column: number;
}

export interface Problem {
  message: string;
  location?: SourceLocation;
}

export function describeProblem({ message, location }: Problem): string {
  return location ? `${location.file}:${location.line}:${location.column}: ${message}` : message;
}

/** Thrown when a game's code fails to build, load or run. */
export class SourceError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.slice(0, 1).map(describeProblem).join());
    this.problems = problems;
  }
}

export const getProblems = (error: unknown): Problem[] =>
  error instanceof SourceError ? error.problems : [{ message: describeError(error) }];

const STACK_FRAME_PATTERN = new RegExp(`\\b${SCRIPT_FILE}:(\\d+):(\\d+)`, 'g');

/** Maps positions in a bundled script to its source files. A pack has no source map, so its positions are unchanged. */
export class SourceMapper {
  private readonly map: SourceMap | null;

  constructor(sourceMapText?: string) {
    this.map = sourceMapText ? new SourceMap(JSON.parse(sourceMapText) as SourceMapPayload) : null;
  }

  findLocation(line: number, column: number): SourceLocation | undefined {
    if (!this.map) return { file: SCRIPT_FILE, line, column };
    const entry = this.map.findEntry(line - 1, column - 1);
    // esbuild's runtime helpers have no mappings, so `findEntry` returns the nearest mapped line for them.
    if (!('originalSource' in entry) || entry.generatedLine !== line - 1) return undefined;
    return { file: decodeURI(entry.originalSource), line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  }

  /** Converts `error` to a `Problem` located at the innermost stack frame that is in the game's source. */
  toProblem(error: unknown): Problem {
    const { message = String(error), stack = '' } = (error ?? {}) as Partial<Error>;
    const locations = [...stack.matchAll(STACK_FRAME_PATTERN)].map(([, line, column]) =>
      this.findLocation(Number(line), Number(column)),
    );
    return { message, location: locations.find(Boolean) };
  }
}
