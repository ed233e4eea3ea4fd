import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** Creates a user-like shell in `cwd`, without this checkout's tools on PATH or variables set by npm or Vitest. */
export function createShell(cwd, pathPrefixes = []) {
  const excludedEnvPattern =
    /^(npm_(package|lifecycle|command|execpath|config_(local_prefix|user_agent))|NODE_(ENV|PATH)|VITEST|INIT_CWD)/;
  const pathEntries = process.env.PATH.split(delimiter).filter((directory) => !directory.includes('node_modules'));
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !excludedEnvPattern.test(name))),
    PATH: [...pathPrefixes, ...pathEntries].join(delimiter),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
  };

  return {
    run: async (command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout,

    /** Starts a relay on loopback and returns its URL. Its process group is killed when the test finishes. */
    serve(command, ...args) {
      const flags = ['--host', '127.0.0.1', '--port', '0', '--no-open', '--data-dir', join(cwd, '.data')];
      const child = spawn(command, [...args, ...flags], { cwd, env, detached: true });
      const closePromise = once(child, 'close');
      onTestFinished(async () => {
        if (child.exitCode === null) process.kill(-Number(child.pid), 'SIGKILL');
        await closePromise;
      });
      return new Promise((resolve, reject) => {
        let output = '';
        child.stderr.on('data', (text) => (output += text));
        child.stdout.on('data', (text) => {
          output += text;
          if (output.includes('Phones')) resolve(/http:\/\/127\.0\.0\.1:\d+/.exec(output)[0]);
        });
        closePromise.then(() => reject(new Error(`${command} exited before printing its URL:\n${output}`)), reject);
      });
    },
  };
}
