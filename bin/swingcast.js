#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { enableCompileCache } from 'node:module';

// Shortens every start after the first. It has no effect if the temporary directory is not writable.
enableCompileCache();

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  const entry = new URL('../cli/dist/main.js', import.meta.url);
  if (!existsSync(entry)) throw new Error('this copy is not built; run "npm run build" in its directory');
  const { runCommandLine } = await import(entry.href);
  await runCommandLine(process.argv.slice(2));
} catch (error) {
  const cause = error instanceof Error ? error.message : String(error);
  process.stderr.write(`swingcast: ${cause.replace(/\s*\p{Cc}\s*/gu, ' ')}\n`, () => process.exit(1));
}
