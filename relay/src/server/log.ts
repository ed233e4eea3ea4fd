import { TokenBucket } from '@swingcast/shared/utilities/token-bucket';

export const LOG_LEVELS = ['info', 'warn', 'off'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** `fields` must not contain a secret, code, name or payload. Identify a room only by `getRoomTag`. */
export type Log = (level: 'info' | 'warn', event: string, fields?: Record<string, string | number>) => void;

/** Truncates `roomId` for logging, because the full id is sufficient to join the room. */
export const getRoomTag = (roomId: string): string => roomId.slice(0, 8);

const MAX_LINES_PER_SECOND = 200;

/**
 * Writes one JSON object per line. Untrusted clients can trigger lines, so output is rate-limited; `skipped` on the
 * next line counts the dropped ones.
 */
export function createLog(minLevel: LogLevel, write: (line: string) => void): Log {
  const bucket = new TokenBucket(MAX_LINES_PER_SECOND * 10, MAX_LINES_PER_SECOND);
  let skippedCount = 0;
  return (level, event, fields) => {
    if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(minLevel)) return;
    if (!bucket.tryConsume()) {
      skippedCount++;
      return;
    }
    const time = new Date().toISOString();
    write(JSON.stringify({ time, level, event, ...fields, ...(skippedCount && { skipped: skippedCount }) }));
    skippedCount = 0;
  };
}
