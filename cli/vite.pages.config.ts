import { defineConfig } from 'vite';

// The pages of `swingcast dev`. They run on the developer's computer, so they need no legacy target and no compression.
export default defineConfig({
  root: 'pages',
  build: {
    outDir: '../dist/pages',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: ['pages/index.html', 'pages/tv.html', 'pages/simulated-phone.html'] },
  },
});
