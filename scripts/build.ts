import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { exitWithError, readJson, ROOT, runCommand } from './run.ts';

const turboPath = join(ROOT, 'node_modules', 'turbo', 'bin', 'turbo');
if (!existsSync(turboPath)) exitWithError('the dependencies are missing; run "npm install" first');

// Turbo restores a cached build over the existing files, so stale output would remain and be packed.
const { workspaces } = readJson<{ workspaces: string[] }>('package.json');
for (const workspace of workspaces) rmSync(join(ROOT, workspace, 'dist'), { recursive: true, force: true });

const turboEnvironment = { TURBO_TELEMETRY_DISABLED: '1', DO_NOT_TRACK: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
if (!runCommand(process.execPath, [turboPath, 'run', 'build', '--output-logs=errors-only'], turboEnvironment))
  exitWithError('the build failed');
