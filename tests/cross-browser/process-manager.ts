import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Spawns processes with an empty home directory, and terminates their process groups on `stop`. */
export class ProcessManager {
  readonly homeDirectory = mkdtempSync(join(tmpdir(), 'swingcast-engine-'));
  private readonly children = [];

  start(command, args, env = {}) {
    const child = spawn(command, args, {
      env: { PATH: process.env.PATH, HOME: this.homeDirectory, TMPDIR: this.homeDirectory, LANG: 'C.UTF-8', ...env },
      detached: true,
    });
    this.children.unshift(child);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    return {
      /** Waits until stdout or stderr matches `pattern`, and returns the first capture group. */
      waitForOutput: (pattern) =>
        new Promise((resolve, reject) => {
          const checkOutput = () => pattern.test(output) && resolve(pattern.exec(output)[1]);
          for (const stream of [child.stdout, child.stderr]) stream.on('data', checkOutput);
          child.on('exit', () =>
            reject(new Error(`${command} exited before its output matched ${pattern}: ${output}`)),
          );
        }),
    };
  }

  async stop() {
    for (const child of this.children) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid);
      await once(child, 'exit');
    }
    rmSync(this.homeDirectory, { recursive: true, force: true, maxRetries: 5 });
  }
}
