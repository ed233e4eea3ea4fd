import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { isInsideDirectory } from './game-directory.ts';

/** Matches the package name at the start of an import specifier, such as `planck` or `@scope/name`. */
const PACKAGE_NAME_PATTERN = /^(@[\w.-]+\/)?\w[\w.-]*/;

/** Returns the real path of the package that `specifier` names, which may be hoisted or linked. */
function findPackageDirectory(specifier: string, importerPath: string): string | undefined {
  const [packageName] = PACKAGE_NAME_PATTERN.exec(specifier) ?? [];
  if (!packageName) return undefined;
  const searchPaths = createRequire(importerPath).resolve.paths(`${packageName}/`) ?? [];
  const candidatePaths = searchPaths.map((searchPath) => join(searchPath, packageName));
  const packagePath = candidatePaths.find((path) => existsSync(join(path, 'package.json')));
  return packagePath && realpathSync(packagePath);
}

/** Fails the build if it would read a file that is neither under `gamePath` nor in a package imported by name. */
export function createImportGuardPlugin(gamePath: string): Plugin {
  const allowedDirectories = new Set([gamePath]);
  return {
    name: 'import-guard',
    setup(bundler) {
      bundler.onResolve({ filter: PACKAGE_NAME_PATTERN }, ({ path, importer }) => {
        allowedDirectories.add(findPackageDirectory(path, importer) ?? gamePath);
        return undefined;
      });
      bundler.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        const realPath = realpathSync(path);
        if ([...allowedDirectories].some((directory) => isInsideDirectory(realPath, directory))) return undefined;
        const text = `cannot import ${relative(gamePath, realPath)}, which is outside the game's directory and its libraries`;
        return { errors: [{ text }] };
      });
    },
  };
}
