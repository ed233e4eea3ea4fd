import { compressPages, emitLanguages, translatePages } from '@swingcast/scripts/vite-plugins';
import { defineConfig } from 'vite';

/** Only lazily loaded chunks use the character art, so it stays out of the first load. */
const CHARACTER_ART_PATTERN = /shared[\\/]src[\\/]character[\\/]|unsafe-html/;

export default defineConfig({
  base: '/phone/',
  plugins: [emitLanguages(), translatePages('phone'), compressPages()],
  build: {
    outDir: 'dist/pages',
    target: ['chrome76', 'safari15'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: ['join.html', 'play.html', 'name.html', 'diagnostics.html'],
      // One shared file compresses better than two, and the landing page has then fetched most of the play page.
      output: {
        codeSplitting: {
          groups: [{ name: 'common', minShareCount: 2, test: (id) => !CHARACTER_ART_PATTERN.test(id) }],
        },
      },
    },
  },
});
