// Installs Chromium for the tests if none is found. With --all, it also installs the programs of the long tests.
import { existsSync } from 'node:fs';
import { findBrowser, findMissingPackages } from './find-programs.ts';
import { exitWithError, runCommand } from './run.ts';

/** Returns true on success. Does nothing unless it runs as root on Debian. */
function installPackages(...names: string[]): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return false;
  runCommand('apt-get', ['update', '-qq']);
  const args = ['install', '-y', '-qq', '--no-install-recommends', ...names];
  return runCommand('apt-get', args, { DEBIAN_FRONTEND: 'noninteractive' });
}

/** Prefers the system package to Playwright's build. */
function installBrowser(): void {
  if (!installPackages('chromium-headless-shell')) installPackages('chromium');
  if (!findBrowser())
    runCommand(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium']);
  if (!findBrowser())
    exitWithError('no Chromium could be installed; install one, or set CHROMIUM_PATH to Chrome or Chromium');
}

/** A test whose program is still missing is skipped, except in CI, where this script fails. */
function installLongTestPrograms(): void {
  installPackages(...findMissingPackages());
  const packageNames = findMissingPackages().join(' ');
  if (!packageNames) return;
  if (process.env.CI) exitWithError(`the long tests need these Debian packages: ${packageNames}`);
  console.error(`swingcast: some long tests will be skipped; on Debian, run: apt install ${packageNames}`);
}

if (!findBrowser()) installBrowser();
if (process.argv.includes('--all') && findMissingPackages().length > 0) installLongTestPrograms();
