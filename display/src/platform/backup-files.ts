// A backup file is plain JSON or, if a game's library is not empty, a zip of the library that contains the JSON.
import type { LibraryListing } from '@swingcast/sdk/menus';
import type { LogEntry } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { BACKUP, checkBackupSize, parseBackup, serializeBackup } from '../store/backup.ts';

const HEADER_BYTES = 200;
const MAX_BYTES_PER_CHARACTER = 3;

const readHeader = (file: Blob): Promise<string> => file.slice(0, HEADER_BYTES).text();

/** Both formats contain `BACKUP.id` within the first `HEADER_BYTES`. */
export async function isBackupFile(file: Blob): Promise<boolean> {
  return (await readHeader(file).catch(() => '')).includes(BACKUP.id);
}

export async function createBackupFile(
  entries: readonly LogEntry[],
  listing: LibraryListing | undefined,
): Promise<{ name: string; content: string | Blob }> {
  const json = serializeBackup(entries);
  const zip = await (await listing?.load())?.writeBackup(json);
  return { name: `${BACKUP.id}.${zip ? 'zip' : 'json'}`, content: zip ?? json };
}

export interface OpenedBackup extends ReturnType<typeof parseBackup> {
  /** Imports the backup's library content, if it has any. */
  restoreLibrary(): Promise<{ summary: Text; error?: Text } | undefined>;
}

/** Reads and validates a backup without modifying stored data. */
export async function openBackupFile(file: Blob, listing: LibraryListing | undefined): Promise<OpenedBackup> {
  const library = (await readHeader(file)).startsWith('PK') ? await listing?.load() : undefined;
  if (!library) checkBackupSize(Math.floor(file.size / MAX_BYTES_PER_CHARACTER));
  const backup = parseBackup(library ? await library.readBackup(file) : await file.text());
  return { ...backup, restoreLibrary: async () => library?.restoreBackup(file) };
}
