import { defineConfig } from 'vite';

// The published `swingcast/sdk`. Node does not strip types inside node_modules, so it ships as JavaScript.
export default defineConfig({
  build: { ssr: 'src/index.ts', target: 'node26', rolldownOptions: { preserveEntrySignatures: 'strict' } },
});
