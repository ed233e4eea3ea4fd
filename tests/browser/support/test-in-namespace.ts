import { execFile } from 'node:child_process';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { buildNamespaceCommand, canCreateNamespace, isInNamespace } from './namespace.ts';

/** Re-runs `file` inside a network namespace and expects `expectedPassCount` namespace-only tests to pass. */
export function testInNamespace(title, file, expectedPassCount) {
  test.runIf(!isInNamespace)(`${title}, in a network namespace`, { timeout: 600_000 }, async ({ skip, signal }) => {
    skip(!canCreateNamespace(), 'cannot create a network namespace: requires Linux, unshare and ip');
    const { program, args, options } = buildNamespaceCommand(
      process.execPath,
      'node_modules/vitest/vitest.mjs',
      'run',
      file,
    );
    const {
      stdout,
      stderr,
      code = 0,
    } = await promisify(execFile)(program, args, { ...options, signal }).catch((error) => error);
    const output = stripVTControlCharacters(stdout + stderr);
    expect(code, output).toBe(0);
    expect(output).toMatch(new RegExp(`Tests +${expectedPassCount} passed`));
  });
}
