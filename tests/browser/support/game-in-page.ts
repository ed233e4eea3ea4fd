// Tests of text layout step a match and inspect its stage, which a sandbox does not allow. For those tests only, this
// builds the TV with an external game as a built-in one.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { build } from 'vite';
import { ROOT } from '../../contract/game-directory.fixture.ts';

/** Outside a workspace, `swingcast` would resolve to the built package. */
const SDK_ALIASES = [
  { find: /^swingcast\/sdk$/, replacement: join(ROOT, 'sdk/src/index.ts') },
  { find: /^swingcast\/sdk\/view$/, replacement: join(ROOT, 'sdk/src/view.ts') },
];

const toSpecifier = (path) => JSON.stringify(join(ROOT, path));

/** `entryPath` is relative to the repository. Returns a relay's `pages` option, and a function that deletes them. */
export async function buildTvWithGame(entryPath) {
  const directory = mkdtempSync(join(tmpdir(), 'swingcast-pages-'));
  const [registryPath, outDir] = [join(directory, 'registry.js'), join(directory, 'pages')];
  const registrySource = `export * from ${toSpecifier('games/src/index.ts')};
    import game from ${toSpecifier(entryPath)};
    export const addedGame = { meta: game.meta, load: async () => game };`;
  writeFileSync(registryPath, registrySource);
  await build({
    root: join(ROOT, 'display'),
    logLevel: 'error',
    resolve: { alias: [{ find: /^@swingcast\/games$/, replacement: registryPath }, ...SDK_ALIASES] },
    build: { outDir, reportCompressedSize: false },
  });
  return { pages: { ...PAGE_DIRECTORIES, tv: outDir }, remove: () => rmSync(directory, { recursive: true }) };
}
