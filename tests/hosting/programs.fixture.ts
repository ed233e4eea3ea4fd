import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const INSTALL_DIRECTORY = fileURLToPath(new URL('../output/hosting-programs', import.meta.url));
const SEARCH_DIRECTORIES = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', join(INSTALL_DIRECTORY, 'bin')];

const findExecutable = (...names: string[]) =>
  names.flatMap((name) => SEARCH_DIRECTORIES.map((directory) => join(directory, name))).find(existsSync);
export const findRedisServer = () => findExecutable('valkey-server', 'redis-server');
export const findNginx = () => findExecutable('nginx');

const isAnyProgramMissing = () => !findRedisServer() || !findNginx();

/** Vitest global setup: installs Valkey or Redis, and nginx, if they are missing. */
export function setup() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const runCommand = (command: string, ...args: string[]) => spawnSync(command, args, { stdio: 'inherit', env });
  if (isAnyProgramMissing() && findExecutable('micromamba')) {
    runCommand(
      'micromamba',
      'create',
      '-y',
      '-q',
      '-p',
      INSTALL_DIRECTORY,
      '-c',
      'conda-forge',
      'valkey-server',
      'nginx',
    );
  }
  if (isAnyProgramMissing() && process.getuid?.() === 0 && findExecutable('apt-get')) {
    runCommand('apt-get', 'update', '-qq');
    runCommand('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'redis-server', 'nginx');
  }
  if (isAnyProgramMissing())
    throw new Error('the hosting tests need nginx, and valkey-server or redis-server 7, on the PATH');
}
