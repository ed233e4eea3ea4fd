import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const REPOSITORY_ROOT = join(import.meta.dirname, '../../..');

/** Returns the built files of `workspace` (`display` or `controller`) whose paths end with `suffix`. */
export function readBuiltFiles(workspace, suffix) {
  const pagesDirectory = join(REPOSITORY_ROOT, workspace, 'dist/pages');
  return readdirSync(pagesDirectory, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(suffix))
    .map((path) => ({ name: basename(path), text: readFileSync(join(pagesDirectory, path), 'utf8') }));
}

/** Returns the scripts that `page` references. With preloads, these are all that it needs to start. */
export function getEntryScripts(workspace, page) {
  const [{ text }] = readBuiltFiles(workspace, page);
  return readBuiltFiles(workspace, '.js').filter(({ name }) => text.includes(name));
}

/** Returns the total size in units of 1,000 bytes, compressing each file as the build does. */
export function getCompressedKb(files) {
  const sumCompressedKb = (compress) => files.reduce((sum, { text }) => sum + compress(text).length, 0) / 1000;
  return {
    gzip: sumCompressedKb((text) => gzipSync(text, { level: 9 })),
    brotli: sumCompressedKb((text) => brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } })),
  };
}

export const SIZE_BUDGETS = [
  { title: 'Phone, landing and play pages together', maxKb: 60, getFiles: getPhoneScripts },
  { title: 'TV, before the QR code shows', maxKb: 80, getFiles: () => getEntryScripts('display', 'index.html') },
  // A ceiling against regressions. The target of 700 kB is missed; see docs/performance.md.
  { title: 'TV, every file and worker', maxKb: 1000, getFiles: () => readBuiltFiles('display', '.js') },
];

function getPhoneScripts() {
  const scripts = [...getEntryScripts('controller', 'join.html'), ...getEntryScripts('controller', 'play.html')];
  return [...new Map(scripts.map((file) => [file.name, file])).values()];
}
