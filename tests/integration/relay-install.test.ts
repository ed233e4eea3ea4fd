import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createTempDirectory } from './relay.fixture.ts';

const LOCKED_PACKAGES = {
  'node_modules/bundler': { version: '1.0.0' },
  'node_modules/workspace': { link: true },
  'node_modules/other-platform': { version: '1.0.0', optional: true },
};

/** Runs the install script in a minimal checkout, with a mock npm that records its invocation. */
function runInstallScript(installedVersions) {
  const directory = createTempDirectory();
  cpSync(join(import.meta.dirname, '../../scripts'), join(directory, 'scripts'), { recursive: true });
  const files = {
    'package.json': '{"type":"module"}',
    'package-lock.json': JSON.stringify({ packages: LOCKED_PACKAGES }),
    'npm.cjs': "require('node:fs').writeFileSync('called', '')",
  };
  for (const [name, version] of Object.entries(installedVersions)) {
    files[`node_modules/${name}/package.json`] = JSON.stringify({ version });
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
  const options = { cwd: directory, env: { npm_execpath: 'npm.cjs' }, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(process.execPath, ['scripts/install.ts'], options);
  return { status, stderr, didInstall: existsSync(join(directory, 'called')) };
}

test.each([
  [{ bundler: '1.0.0', workspace: '0.1.0' }, false],
  [{}, true],
  [{ bundler: '0.9.0', workspace: '0.1.0' }, true],
  [{ bundler: '1.0.0' }, true],
])('with %j installed, the install script runs npm ci: %s', (installedVersions, didInstall) => {
  expect(runInstallScript(installedVersions)).toEqual({ status: 0, stderr: '', didInstall });
});
