import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './game-directory.fixture.ts';

/** Captures the package name of a static or dynamic import in Vite's unminified output. */
const IMPORT_PATTERN = /(?:^(?:import|export) (?:.* from )?|\bimport\()"((?:@[\w.-]+\/)?\w[\w.:-]*)/gm;

test("the root package's dependencies are exactly the packages that the Node bundles import, and typescript", () => {
  const importedPackages = globSync(['cli/dist/*.js', 'sdk/dist/**/*.js'], { cwd: ROOT })
    .flatMap((path) => [...readFileSync(join(ROOT, path), 'utf8').matchAll(IMPORT_PATTERN)])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name));
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // `check` and `pack` run tsc as a child process.
  expect(Object.keys(dependencies).sort()).toEqual([...new Set([...importedPackages, 'typescript'])].sort());
});
