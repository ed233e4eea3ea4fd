// Helpers for the command line's input and output.

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Replaces control characters with spaces, so that text from a file cannot inject terminal escape sequences. */
export const sanitizeForTerminal = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

export function printWarning(message: string): void {
  console.error(`swingcast: ${sanitizeForTerminal(message)}`);
}

/** Throws unless `text` is a number from `min` to `max`, inclusive. */
export function parseNumberFlag(flag: string, text: string, min: number, max: number): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= min && value <= max) return value;
  throw new Error(`${flag} must be a number from ${min} to ${max}; got "${text}"`);
}

/** Throws unless `text` is an integer from `min` to `max`, inclusive, and matches `syntax`. */
export function parseIntegerFlag(flag: string, text: string, min: number, max: number, syntax = /\S/): number {
  const value = Number(text);
  if (syntax.test(text) && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(`${flag} must be an integer from ${min} to ${max}; got "${text}"`);
}
