// Installs the dependencies if any differs from the lockfile, so that a fresh clone needs only `npm start`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exitWithError, readJson, ROOT, runCommand } from './run.ts';

interface LockedPackage {
  version?: string;
  optional?: boolean;
  link?: boolean;
}

function isInstalled([path, { optional, link, version }]: [string, LockedPackage]): boolean {
  if (optional || !path.includes('node_modules')) return true;
  const manifestPath = join(path, 'package.json');
  return existsSync(join(ROOT, manifestPath)) && (link || readJson<LockedPackage>(manifestPath).version === version);
}

const { packages } = readJson<{ packages: Record<string, LockedPackage> }>('package-lock.json');
if (!Object.entries(packages).every(isInstalled)) {
  const flags = '--global=false --include=dev --include=optional --ignore-scripts --no-audit --no-fund'.split(' ');
  // npm sets `npm_execpath` to its own script, which runs without a shell on Windows too.
  const npmPath = process.env.npm_execpath ?? exitWithError('run this script through npm, as in "npm run setup"');
  if (!runCommand(process.execPath, [npmPath, 'ci', ...flags])) exitWithError('npm ci failed; see its output above');
}
