import type { NamedFile } from '@swingcast/sdk/menus';

async function readDirectoryEntries(directory: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [directory.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    // `readEntries` returns only about 100 entries per call.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/** Returns the dropped files and, recursively, the non-hidden files in dropped directories. */
export async function listDroppedFiles(droppedEntries: (File | FileSystemEntry)[]): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const entry of droppedEntries) {
    if (entry instanceof File) {
      files.push({ path: entry.name, blob: entry });
    } else if (entry.isDirectory) {
      const childEntries = await readDirectoryEntries(entry as FileSystemDirectoryEntry);
      files.push(...(await listDroppedFiles(childEntries.filter(({ name }) => !name.startsWith('.')))));
    } else {
      const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      files.push({ path: entry.fullPath.slice(1), blob });
    }
  }
  return files;
}

export interface DropListener {
  /** Whether to show the drop hint. */
  canAcceptDrop(): boolean;
  onDrop(droppedEntries: (File | FileSystemEntry)[]): void;
}

/** Handles files dropped anywhere on the page, which the browser would otherwise navigate to. */
export function listenForDrops(listener: DropListener): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const setDropHintVisible = (isVisible: boolean): void => void document.body.classList.toggle('dropping', isVisible);
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setDropHintVisible(listener.canAcceptDrop());
  });
  window.addEventListener('dragleave', () => setDropHintVisible(false));
  window.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    setDropHintVisible(false);
    // `dataTransfer.items` is cleared as soon as this handler returns.
    const droppedEntries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    });
    listener.onDrop(droppedEntries);
  });
}
