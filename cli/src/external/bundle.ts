// Builds a pack from a game directory. Load this module with import(), so that esbuild loads only when it is needed.
import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { RULES_MODULE, SCRIPT_PARAMETERS, VIEW_MODULES } from '@swingcast/display/external/game-script';
import { build, type BuildFailure, type BuildOptions, type Message, type Plugin } from 'esbuild';
import { GameSandbox } from '../sandbox/game-sandbox.ts';
import type { BuiltGame } from './built-game.ts';
import { type GameDirectory, readTranslations } from './game-directory.ts';
import { gameManifestSchema } from './game-manifest.ts';
import { createImportGuardPlugin } from './import-guard.ts';
import { computeSha256, type Pack, SCRIPT_FILE } from './pack-format.ts';
import { type Problem, SourceError, SourceMapper } from './source-mapper.ts';

const SHARED_MODULES: string[] = [RULES_MODULE, ...VIEW_MODULES];
const ASSET_PATH_PATTERN = /\.(png|jpe?g|webp|gif|svg|mp3|ogg|wav|m4a|flac)$/;

const sharedModulesPlugin: Plugin = {
  name: 'shared-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^(swingcast|pixi\.js)(\/|$)/ }, ({ path }) => {
      if (SHARED_MODULES.includes(path)) return { external: true };
      return { errors: [{ text: `a game cannot import "${path}"; it may import ${SHARED_MODULES.join(', ')}` }] };
    });
  },
};

/** Resolves each imported image or audio file to its URL, and adds the file to `files`. */
function createAssetsPlugin(files: Pack['files']): Plugin {
  return {
    name: 'assets',
    setup(bundler) {
      bundler.onLoad({ filter: ASSET_PATH_PATTERN }, async ({ path }) => {
        const bytes = await readFile(path);
        const stem = basename(path, extname(path)).replace(/\W+/g, '-');
        const name = `assets/${stem}-${computeSha256(bytes).slice(0, 8)}${extname(path).toLowerCase()}`;
        files.set(name, bytes);
        return { contents: `export default ${SCRIPT_PARAMETERS[2]} + ${JSON.stringify(name)};` };
      });
    },
  };
}

function toProblem({ text, location }: Message): Problem {
  if (!location) return { message: text };
  return { message: text, location: { file: location.file, line: location.line, column: location.column + 1 } };
}

interface Bundle {
  code: Uint8Array;
  assets: Pack['files'];
  sourceMapper: SourceMapper;
}

export async function bundleGame(directory: GameDirectory, overrides: BuildOptions = {}): Promise<Bundle> {
  const files: Pack['files'] = new Map();
  const { outputFiles } = await build({
    absWorkingDir: directory.path,
    entryPoints: [`./${directory.entry}`],
    outfile: SCRIPT_FILE,
    bundle: true,
    format: 'cjs',
    target: ['chrome76', 'safari15'],
    // Compiles import() of a shared module to a call of the `require` that is passed to the script.
    supported: { 'dynamic-import': false },
    // Ignores the directory's tsconfig.json, which is for editors and may contain another machine's paths.
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
    ...overrides,
    plugins: [
      ...(overrides.plugins ?? []),
      sharedModulesPlugin,
      createImportGuardPlugin(directory.path),
      createAssetsPlugin(files),
    ],
    write: false,
  }).catch((failure: Partial<BuildFailure>) => {
    throw failure.errors ? new SourceError(failure.errors.map(toProblem)) : failure;
  });
  const sourceMapFile = outputFiles.find(({ path }) => path.endsWith('.map'));
  const scriptFile = outputFiles.find(({ path }) => path.endsWith(SCRIPT_FILE));
  if (!sourceMapFile || !scriptFile) throw new Error('esbuild produced no script or source map');
  return { code: scriptFile.contents, assets: files, sourceMapper: new SourceMapper(sourceMapFile.text) };
}

/** Bundles `directory`, and runs the script once in a sandbox to read the game's metadata. */
export async function buildGame(directory: GameDirectory): Promise<BuiltGame> {
  using failureCleanup = new DisposableStack();
  // Created first, so that its process starts while esbuild runs.
  const sandbox = failureCleanup.use(new GameSandbox());
  const { code, assets, sourceMapper } = await bundleGame(directory);
  const sortedAssets = [...assets].sort(([a], [b]) => (a < b ? -1 : 1));
  const files = new Map([[SCRIPT_FILE, code], ...sortedAssets, ...readTranslations(directory)]);
  await sandbox.loadGame(code, sourceMapper);
  const manifest = await sandbox.runTask('buildManifest', null, gameManifestSchema);
  failureCleanup.move();
  return { pack: { ...manifest, sdk: directory.sdk, files }, sourceMapper, sandbox };
}
