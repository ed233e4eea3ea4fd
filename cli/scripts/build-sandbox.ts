// Bundles the two scripts of the sandbox's process, which may read no other file.
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { SANDBOX_DIRECTORY } from '../src/directories.ts';
import { HOST_FILE, RUNTIME_FILE, RUNTIME_NAME } from '../src/sandbox/protocol.ts';

function buildScript(entryPath: string, fileName: string, options: BuildOptions): Promise<unknown> {
  const entryPoints = [join(import.meta.dirname, '../src/sandbox', entryPath)];
  return build({ entryPoints, outfile: join(SANDBOX_DIRECTORY, fileName), bundle: true, ...options });
}

await Promise.all([
  buildScript('host.ts', HOST_FILE, { platform: 'node' }),
  buildScript('runtime/start-runtime.ts', RUNTIME_FILE, {
    format: 'iife',
    globalName: RUNTIME_NAME,
    // Only code that starts a browser's `Worker` reads it.
    define: { 'import.meta.url': '""' },
  }),
]);
