import { type UnzipFileInfo, type UnzipOptions, unzipSync, zipSync } from 'fflate';
import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { checkUnpackedSize } from '../decode/limits.ts';
import { createTextDecoder } from '../decode/text-encoding.ts';
import {
  BACKUP_JSON_NAME,
  createFailure,
  hasArchiveExtension,
  type ImportFailure,
  isImportablePath,
  type NamedFile,
  readBlobBytes,
} from './paths.ts';

const MAX_FILES = 10_000;
const MAX_CORRUPT_ENTRIES = 20;
const NAME_SAMPLE_BYTES = 4096;
const SPACE = 0x20;
/** A backup contains exported zips, and a zip may contain packs of beatmap sets. */
const MAX_NESTING_DEPTH = 3;

interface Archive {
  path: string;
  bytes: Uint8Array;
  entries: UnzipFileInfo[];
  filenameDecoder: UnzipOptions['filenameDecoder'];
}

interface UnpackResult {
  files: NamedFile[];
  failures: ImportFailure[];
}

function unzipEntries(bytes: Uint8Array, options: UnzipOptions): [string, Uint8Array][] {
  try {
    return Object.entries(unzipSync(bytes, options));
  } catch {
    throw new TextError(msg('the archive is damaged'));
  }
}

/** Older zips encode file names in their creator's code page. Detecting it needs a sample of many names. */
function createFilenameDecoder(bytes: Uint8Array): Archive['filenameDecoder'] {
  const sample: number[] = [];
  const collectName = (name: Uint8Array): string => {
    if (sample.length < NAME_SAMPLE_BYTES && name.some((byte) => byte > 0x7f)) sample.push(...name, SPACE);
    return '';
  };
  unzipEntries(bytes, { filter: () => false, filenameDecoder: collectName });
  return sample.length > 0 ? createTextDecoder(Uint8Array.from(sample)) : undefined;
}

const normalizeSlashes = (name: string): string => name.replace(/\\/g, '/');

function listArchive(path: string, bytes: Uint8Array): Archive {
  const entries: UnzipFileInfo[] = [];
  const filterEntry = (entry: UnzipFileInfo): boolean => {
    if (entry.name !== BACKUP_JSON_NAME && isImportablePath(normalizeSlashes(entry.name))) entries.push(entry);
    return false;
  };
  const filenameDecoder = createFilenameDecoder(bytes);
  unzipEntries(bytes, { filter: filterEntry, filenameDecoder });
  return { path, bytes, entries, filenameDecoder };
}

const getTotalSize = (entries: UnzipFileInfo[]): number =>
  entries.reduce((total, { size, originalSize }) => total + Math.max(size, originalSize), 0);

/** Unpacks an archive and its nested archives. All declared sizes are checked before any song is extracted. */
class Unpacker {
  private readonly failures: ImportFailure[] = [];
  private readonly archives: Archive[] = [];
  private fileCount = 0;
  private declaredBytes: number;

  /** No entry can expand beyond its declared size. A negative initial `declaredBytes` raises the limit. */
  constructor(declaredBytes: number) {
    this.declaredBytes = declaredBytes;
  }

  unpack(rootArchive: Archive): UnpackResult {
    this.scanArchive(rootArchive, 1);
    const extracted = this.archives.flatMap((archive) => this.extract(archive, archive.entries));
    const files = extracted.map(({ path, bytes }) => ({ path, blob: new Blob([bytes as Uint8Array<ArrayBuffer>]) }));
    return { files, failures: this.failures };
  }

  private scanArchive(archive: Archive, depth: number): void {
    this.declaredBytes += getTotalSize(archive.entries);
    this.fileCount += archive.entries.length;
    checkUnpackedSize(this.declaredBytes);
    if (this.fileCount > MAX_FILES) throw new TextError(msg('the archive holds more than the limit of 10,000 files'));
    const nestedEntries = archive.entries.filter(({ name }) => hasArchiveExtension(name));
    if (nestedEntries.length > 0 && depth === MAX_NESTING_DEPTH) {
      throw new TextError(
        msg('archives are packed in one another more than the limit of {most} deep', { most: MAX_NESTING_DEPTH }),
      );
    }
    this.archives.push({ ...archive, entries: archive.entries.filter(({ name }) => !hasArchiveExtension(name)) });
    for (const { path, bytes } of this.extract(archive, nestedEntries)) {
      const nestedArchive = this.runOrRecordFailure(path, () => listArchive(path, bytes));
      if (!nestedArchive) continue;
      // A nested archive counts as the larger of its own size and its contents' size, since both are in memory.
      this.declaredBytes -= Math.min(bytes.length, getTotalSize(nestedArchive.entries));
      this.scanArchive(nestedArchive, depth + 1);
    }
  }

  /** fflate aborts on a corrupt entry, so the entries before and after it are then extracted separately. */
  private extract(archive: Archive, entries: UnzipFileInfo[]): { path: string; bytes: Uint8Array }[] {
    if (entries.length === 0) return [];
    const names = new Set(entries.map(({ name }) => name));
    let lastEntryName = '';
    const filterEntry = ({ name }: UnzipFileInfo): boolean => {
      if (names.has(name)) lastEntryName = name;
      return names.has(name);
    };
    try {
      const unzipped = unzipEntries(archive.bytes, { filter: filterEntry, filenameDecoder: archive.filenameDecoder });
      return unzipped.map(([name, bytes]) => ({ path: `${archive.path}/${normalizeSlashes(name)}`, bytes }));
    } catch (error) {
      if (this.failures.length >= MAX_CORRUPT_ENTRIES) throw error;
      const cause = new TextError(msg('it is damaged, locked, or packed in a way that cannot be read'));
      this.failures.push(createFailure(lastEntryName, cause));
      const index = entries.findIndex(({ name }) => name === lastEntryName);
      return [entries.slice(0, index), entries.slice(index + 1)].flatMap((group) => this.extract(archive, group));
    }
  }

  private runOrRecordFailure<T>(path: string, operation: () => T): T | null {
    try {
      return operation();
    } catch (error) {
      this.failures.push(createFailure(path, error));
      return null;
    }
  }
}

export function isBackup(head: string): boolean {
  return head.startsWith('PK') && head.includes(BACKUP_JSON_NAME);
}

/** Extracts charts, audio and images. `isSizeLimitExempt` adds an uncompressed backup's own size to the limit. */
export async function unpackArchive({ path, blob }: NamedFile, isSizeLimitExempt: boolean): Promise<UnpackResult> {
  return new Unpacker(isSizeLimitExempt ? -blob.size : 0).unpack(listArchive(path, await readBlobBytes(blob)));
}

export async function readBackupJson(backup: Blob): Promise<string> {
  const [entry] = unzipEntries(await readBlobBytes(backup), {
    filter: ({ name, compression }) => name === BACKUP_JSON_NAME && compression === 0,
  });
  if (!entry) throw new TextError(msg('the archive is not a backup; drop a song on the page to add it'));
  return new TextDecoder().decode(entry[1]);
}

/** Stores the files uncompressed, because audio is already compressed. */
export async function packArchive(files: NamedFile[]): Promise<Blob> {
  const entries = await Promise.all(files.map(async ({ path, blob }) => [path, await readBlobBytes(blob)] as const));
  const bytes = zipSync(Object.fromEntries(entries), { level: 0 }) as Uint8Array<ArrayBuffer>;
  return new Blob([bytes], { type: 'application/zip' });
}
