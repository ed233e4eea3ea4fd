// Writes self-contained declarations to dist/types: workspace imports become relative, and Pixi's types are copied.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const SDK_DIRECTORY = join(import.meta.dirname, '..');
const TYPES_DIRECTORY = join(SDK_DIRECTORY, 'dist/types');
const getDependencyPath = (path: string): string => join(SDK_DIRECTORY, '../node_modules', path);

/** Returns the declaration file for `specifier`, without its extension, or null for a third-party package. */
function resolveDeclarationPath(specifier: string, file: string): string | null {
  if (specifier === 'pixi.js') return join(TYPES_DIRECTORY, 'pixi');
  const [, sharedModule] = /^@swingcast\/shared\/(.*)/.exec(specifier) ?? [];
  if (sharedModule) return join(TYPES_DIRECTORY, 'shared/src', sharedModule, 'index');
  if (!specifier.startsWith('.')) return null;
  return join(dirname(file), specifier.replace(/\.ts$/, ''));
}

function readWithRelativeImports(file: string): string {
  return readFileSync(file, 'utf8').replace(/(?<=from ['"]|import\(['"])[^'"]+/g, (specifier) => {
    const target = resolveDeclarationPath(specifier, file);
    return target ? `./${relative(dirname(file), target).replaceAll(sep, '/')}.js` : specifier;
  });
}

rmSync(TYPES_DIRECTORY, { recursive: true, force: true });
const compilerArguments = [getDependencyPath('typescript/bin/tsc'), '-p', join(SDK_DIRECTORY, 'tsconfig.types.json')];
execFileSync(process.execPath, compilerArguments, { stdio: 'inherit' });
for (const name of readdirSync(TYPES_DIRECTORY, { recursive: true, encoding: 'utf8' })) {
  const file = join(TYPES_DIRECTORY, name);
  if (name.endsWith('.d.ts')) writeFileSync(file, readWithRelativeImports(file));
}
copyFileSync(getDependencyPath('pixi.js/dist/pixi.js.d.ts'), join(TYPES_DIRECTORY, 'pixi.d.ts'));
copyFileSync(getDependencyPath('pixi.js/LICENSE'), join(TYPES_DIRECTORY, 'pixi.LICENSE'));
copyFileSync(join(SDK_DIRECTORY, 'scripts/assets.d.ts'), join(TYPES_DIRECTORY, 'assets.d.ts'));
