import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { getCompressedKb, readBuiltFiles, SIZE_BUDGETS } from './compat/built-pages.ts';
import { findMissingInScripts } from './compat/scripts.ts';
import { findMissingInStyles } from './compat/styles.ts';
import { ANDROID_76, CHROME_76, SAFARI_15 } from './compat/support.ts';

const WORKER_POLYFILLS = ['Object.hasOwn', '.findLast'];

/**
 * Features that a target lacks but the build may reference, keyed by reason. old-tv.test.ts runs without those that
 * Chrome 76 lacks.
 */
const ALLOWED_BY_REASON = {
  'feature-detected by the pages': ['.wakeLock', '.vibrate', '.presentation', '.fullscreenEnabled', '.memory'],
  'called only if fullscreenEnabled is true': ['.fullscreenElement', '.requestFullscreen', '.exitFullscreen'],
  'feature-detected by Lit': ['.adoptedStyleSheets', '.replaceSync'],
  'used by socket.io only if the server offers the transport, which the relay does not': ['WebTransport'],
  'feature-detected by fflate': ['Error.captureStackTrace'],
  'used by file-type and music-metadata only with a signal or a stream': ['.throwIfAborted', 'AbortSignal.any'],
  'used by file-type only for gzip, where an error is reported as an unknown file type': ['DecompressionStream'],
  'polyfilled in the music worker': WORKER_POLYFILLS,
  'feature-detected by Pixi': ['OffscreenCanvas', 'VideoFrame', 'Intl.Segmenter', '.Segmenter', '.letterSpacing'],
  'used by Pixi only for video or WebGPU': ['.requestVideoFrameCallback', '.cancelVideoFrameCallback', '.gpu'],
  'Pixi falls back to TextMetrics.width': ['.actualBoundingBoxLeft', '.actualBoundingBoxRight'],
  'polyfilled in stage/pixi-workarounds.ts': ['.actualBoundingBoxAscent', '.actualBoundingBoxDescent'],
  'also the name of a member in Swingcast, Pixi or planck': ['.roundRect', '.difference', '.dispose', '.eventCounts'],
  'the name of Label.at, and otherwise polyfilled in the music worker': ['.at'],
  'used only in grid layout, where it is supported': ['align-content: start', 'align-self: end'],
  'progressive enhancement': [
    'cursor: pointer',
    'cursor: default',
    '-webkit-touch-callout',
    'overscroll-behavior',
    'overscroll-behavior: none',
    'overscroll-behavior: contain',
    'word-break: auto-phrase',
  ],
};

describe.each([
  ['display', CHROME_76.name, CHROME_76],
  ['display', SAFARI_15.name, SAFARI_15],
  ['controller', ANDROID_76.name, ANDROID_76],
  ['controller', SAFARI_15.name, SAFARI_15],
])('built %s pages on %s', (workspace, _name, target) => {
  test.each([
    ['.js', findMissingInScripts],
    ['.css', findMissingInStyles],
  ])('no %s file uses an unsupported feature', (extension, findMissing) => {
    const files = readBuiltFiles(workspace, extension);
    const allowedNames = Object.values(ALLOWED_BY_REASON).flat();
    expect(files).not.toEqual([]);
    expect([...findMissing(files, target)].filter(([name]) => !allowedNames.includes(name))).toEqual([]);
  });
});

test.each(['display', 'controller'])('%s uses WORKER_POLYFILLS only in the music worker', (workspace) => {
  const files = readBuiltFiles(workspace, '.js').filter(({ name }) => !name.startsWith('worker-'));
  expect([...findMissingInScripts(files, CHROME_76)].filter(([name]) => WORKER_POLYFILLS.includes(name))).toEqual([]);
});

describe('compatibility checker', () => {
  const findMissingNames = (findMissing, text) => [...findMissing([{ name: 'sample', text }], CHROME_76).keys()];

  test.each([
    ['a?.b', '?.'],
    ['a ||= b', 'logical assignment'],
    ['class A { #b() {} }', 'private method'],
    ['await a', 'top-level await'],
    ['new Worker(a, { type: `module` })', 'module worker'],
    ['structuredClone(a)', 'structuredClone'],
    ['new window.WeakRef(a)', 'WeakRef'],
    ['Object.hasOwn(a, b)', 'Object.hasOwn'],
    ['a.replaceAll(b, c)', '.replaceAll'],
    ['a.replaceChildren()', '.replaceChildren'],
  ])('findMissingInScripts reports %s', (text, name) =>
    expect(findMissingNames(findMissingInScripts, text)).toContain(name),
  );

  test.each([
    ['a { inset: 0 }', 'inset'],
    ['a { width: clamp(1px, 2vw, 3px) }', 'clamp()'],
    ['a { height: 100dvh }', 'dvh'],
    ['a { display: flex; gap: 1px }', 'gap in a flex box'],
    ['a:has(b) { top: 0 }', ':has'],
    ['@media (width > 1px) {}', '@media with a range'],
  ])('findMissingInStyles reports %s', (text, name) =>
    expect(findMissingNames(findMissingInStyles, text)).toContain(name),
  );
});

test.each(SIZE_BUDGETS)('$title: at most $maxKb kB of gzipped script', ({ getFiles, maxKb }) => {
  const { gzip } = getCompressedKb(getFiles());
  expect(gzip).toBeGreaterThan(0);
  expect(gzip).toBeLessThanOrEqual(maxKb);
});

test.each(['display', 'controller'])(
  'the .gz and .br copies of every built text file of %s decompress to the original',
  (workspace) => {
    const pagesDirectory = join(import.meta.dirname, '../..', workspace, 'dist/pages');
    const readBuiltFile = (path) => readFileSync(join(pagesDirectory, path));
    const paths = readdirSync(pagesDirectory, { recursive: true, encoding: 'utf8' }).filter((path) =>
      /\.(html|js|css)$/.test(path),
    );
    expect(paths).not.toEqual([]);
    for (const path of paths) {
      expect(gunzipSync(readBuiltFile(`${path}.gz`)).equals(readBuiltFile(path)), path).toBe(true);
      expect(brotliDecompressSync(readBuiltFile(`${path}.br`)).equals(readBuiltFile(path)), path).toBe(true);
    }
  },
);
