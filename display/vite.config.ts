import { compressPages, emitJapaneseFont, translatePages } from '@swingcast/scripts/vite-plugins';
import { defineConfig, type Plugin } from 'vite';

/** Replaces each module whose path matches `pathPattern` with `code`. */
const stubModules = (pathPattern: RegExp, code: string): Plugin => ({
  name: 'stub-modules',
  load: { filter: { id: pathPattern }, handler: () => code },
});

/** A classic worker inlines every dynamic import, so the music worker would otherwise contain this unused code. */
const createWorkerStubs = (): Plugin[] => [
  // Tag parsers of formats that the TV cannot play. Parsing then throws, which `inspectAudioBytes` treats as no tags.
  stubModules(/music-metadata.lib.\w+.(Amr|Asf|Dsdiff|Dsf|Musepack|WavPack|Caf)Parser\.js$/, 'module.exports = {};'),
  // Detection of zip-based formats, such as DOCX. The importer opens zips itself.
  stubModules(
    /file-type.source.detectors.zip\.js$/,
    "export const detectZip = async () => ({ ext: 'zip', mime: 'application/zip' });",
  ),
  stubModules(/@tokenizer.inflate.lib.ZipHandler\.js$/, 'export class ZipHandler {}'),
];

/** The renderer sets `skipExtensionImports`, so it never loads these extensions. */
const createPixiStub = (): Plugin => stubModules(/pixi\.js.lib.environment-browser.browserAll\.mjs$/, '');

export default defineConfig({
  plugins: [emitJapaneseFont(), translatePages('tv'), createPixiStub(), compressPages()],
  worker: { plugins: () => [...createWorkerStubs(), createPixiStub()] },
  build: {
    outDir: 'dist/pages',
    // The oldest supported browsers; TVs sold in 2021 run Chrome 76.
    target: ['chrome76', 'safari15'],
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    // A browser without module preloading fetches each file when it is imported.
    modulePreload: { polyfill: false },
    // The initial modules compress better as one chunk, as do the engine's.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'first-card', tags: ['$initial'] },
            { name: 'engine', test: /sdk.src.engine./ },
          ],
        },
      },
    },
    chunkSizeWarningLimit: 700,
  },
});
