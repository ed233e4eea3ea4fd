import { defineConfig, type Plugin } from 'vite';

const BROWSER_PACKAGE_PATTERN = /^(pixi\.js|@pixi\/sound|lit|idb)(\/|$)/;

/**
 * Games import their views and menus dynamically, and Node never loads them. Removing those chunks keeps browser
 * packages out of the installed package's dependencies.
 */
const removeBrowserChunksPlugin: Plugin = {
  name: 'remove-browser-chunks',
  generateBundle(_options, bundle) {
    function requiresBrowser(specifier: string, visited = new Set<string>()): boolean {
      const output = bundle[specifier];
      if (output?.type !== 'chunk') return BROWSER_PACKAGE_PATTERN.test(specifier);
      visited.add(specifier);
      return output.imports.some((imported) => !visited.has(imported) && requiresBrowser(imported, visited));
    }
    for (const fileName of Object.keys(bundle).filter((name) => requiresBrowser(name))) delete bundle[fileName];
  },
};

// Node does not strip types inside node_modules, so the installed command is a bundle.
export default defineConfig({
  plugins: [removeBrowserChunksPlugin],
  build: {
    ssr: 'src/main.ts',
    target: 'node26',
    // Every chunk is as deep in dist as src/directories.ts is in src, so its relative paths hold in both.
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
