// Syncs the added songs with a home relay's files. A song's file is named for its revisions and never changes, and is
// deleted only after a file that includes it is written. So no write replaces what it has not seen.
import { TextError } from 'swingcast/sdk';
import type { LibraryCopy } from 'swingcast/sdk/menus';
import { msg } from '../../messages.ts';
import { BROWSER_STORE } from './browser-store.ts';
import { computeFingerprint } from './fingerprint.ts';
import { formatRevisions, mergeVersions } from './song-revisions.ts';
import type { ReplicaStore, SongEntry, SongRecord, SongRevisions, SongVersion, StoredSong } from './song-store.ts';

const FILE_FORMAT = { format: 'swingcast-song', version: 1 };

/** `audioFile` is the name of the song's audio in the copy. */
type CopiedSong = StoredSong & { audioFile?: string };
type SongFile = typeof FILE_FORMAT & SongVersion<CopiedSong> & { id: string };

const getFilePrefix = (idOrKey: string): string => `song-${computeFingerprint(idOrKey)}-`;
const getSongFileName = (id: string, revisions: SongRevisions): string =>
  `${getFilePrefix(id)}${formatRevisions(revisions)}.json`;
const getAudioKey = (entry?: SongEntry): string | undefined =>
  entry?.audio && 'key' in entry.audio ? entry.audio.key : undefined;

/** One pass over the songs of a browser and of a copy. */
class SongSync {
  /** Audio files of the versions that this pass replaced. */
  private readonly replacedAudioFiles = new Set<string>();
  private readonly store: ReplicaStore;
  private readonly copy: LibraryCopy;
  private readonly fileNames: Set<string>;
  private readonly onChange: () => void;

  constructor(store: ReplicaStore, copy: LibraryCopy, fileNames: string[], onChange: () => void) {
    this.store = store;
    this.copy = copy;
    this.fileNames = new Set(fileNames);
    this.onChange = onChange;
  }

  /** Syncs every song that it can, and then throws the first error. */
  async run(): Promise<void> {
    const recordsByPrefix = new Map(
      (await this.store.readRecords()).map((record) => [getFilePrefix(record.id), record]),
    );
    const copiedPrefixes = [...this.fileNames].flatMap((name) => /^song-\w+-(?=.*\.json$)/.exec(name)?.[0] ?? []);
    const errors: unknown[] = [];
    for (const prefix of new Set([...recordsByPrefix.keys(), ...copiedPrefixes])) {
      if (this.copy.signal.aborted) return;
      await this.syncSong(recordsByPrefix.get(prefix), this.listFiles(prefix, '.json')).catch((error: unknown) =>
        errors.push(error),
      );
    }
    // After an error, a song that this browser lacks may still use the audio.
    if (errors.length > 0) throw errors[0];
    await this.removeUnusedAudio();
  }

  private listFiles(prefix: string, extension: string): string[] {
    return [...this.fileNames].filter((name) => name.startsWith(prefix) && name.endsWith(extension));
  }

  private async syncSong(record: SongRecord | undefined, fileNames: string[]): Promise<void> {
    const localFileName = record && getSongFileName(record.id, record.revisions);
    const otherFileNames = fileNames.filter((name) => name !== localFileName);
    const audioKey = getAudioKey(record?.entry);
    const isAudioCopied = audioKey === undefined || this.listFiles(getFilePrefix(audioKey), '.audio').length > 0;
    if (fileNames.length === 1 && otherFileNames.length === 0 && isAudioCopied) return;

    const files = await Promise.all(otherFileNames.map((name) => this.readSongFile(name)));
    const localVersion = record && (await this.readLocalVersion(record));
    const id = record?.id ?? files[0]?.id ?? '';
    const versions = localVersion ? [localVersion, ...files] : files;
    const merged = mergeVersions(versions);
    const fileName = getSongFileName(id, merged.revisions);
    const isLocalAudio = merged.song?.audioFile === localVersion?.song?.audioFile;
    if (isLocalAudio && merged.song) await this.uploadAudio(merged.song);
    if (fileName !== localFileName) {
      const audio = isLocalAudio || !merged.song ? undefined : await this.downloadAudio(merged.song);
      // If the song was edited meanwhile, the next pass merges that too.
      if (!(await this.store.replaceVersion(id, record?.revisions, merged, audio))) return;
      this.onChange();
    }
    if (!this.fileNames.has(fileName))
      await this.writeFile(fileName, new Blob([JSON.stringify({ ...FILE_FORMAT, id, ...merged })]));
    for (const name of fileNames) if (name !== fileName) await this.copy.removeFile(name);
    for (const { song } of versions)
      if (song?.audioFile && song.audioFile !== merged.song?.audioFile) this.replacedAudioFiles.add(song.audioFile);
  }

  private async readSongFile(name: string): Promise<SongFile> {
    const file = JSON.parse(await (await this.copy.readFile(name)).text()) as SongFile;
    if (file.version !== FILE_FORMAT.version) throw new TextError(msg('your music was saved by a newer Swingcast'));
    return file;
  }

  private async readLocalVersion({ id, entry, revisions }: SongRecord): Promise<SongVersion<CopiedSong>> {
    if (!entry) return { revisions };
    const chart = await this.store.readChart(id);
    const cover = entry.hasCover ? await this.store.readCover(id) : undefined;
    return { revisions, song: { entry, chart, cover, audioFile: await this.getAudioFileName(entry) } };
  }

  /** The name includes the size, because adding a chart again can replace the audio under its key. */
  private async getAudioFileName(entry: SongEntry | undefined): Promise<string | undefined> {
    const key = getAudioKey(entry);
    return key && `${getFilePrefix(key)}${(await this.store.readAudio(key)).size}.audio`;
  }

  private async uploadAudio({ entry, audioFile }: CopiedSong): Promise<void> {
    const key = getAudioKey(entry);
    if (key && audioFile && !this.fileNames.has(audioFile))
      await this.writeFile(audioFile, await this.store.readAudio(key));
  }

  private async downloadAudio({ entry, audioFile }: CopiedSong): Promise<{ key: string; blob: Blob } | undefined> {
    const key = getAudioKey(entry);
    return key && audioFile ? { key, blob: await this.copy.readFile(audioFile) } : undefined;
  }

  private async writeFile(name: string, content: Blob): Promise<void> {
    await this.copy.writeFile(name, content);
    this.fileNames.add(name);
  }

  /** The songs of one file share their audio. */
  private async removeUnusedAudio(): Promise<void> {
    if (this.replacedAudioFiles.size === 0) return;
    for (const { entry } of await this.store.readRecords())
      this.replacedAudioFiles.delete((await this.getAudioFileName(entry)) ?? '');
    for (const name of this.replacedAudioFiles) await this.copy.removeFile(name);
  }
}

/** Makes this browser's added songs and `copy` equal to their merge. Calls `onChange` after each local change. */
export async function syncSongs(copy: LibraryCopy, onChange = (): void => {}): Promise<void> {
  await new SongSync(BROWSER_STORE, copy, await copy.listFiles(), onChange).run();
}
