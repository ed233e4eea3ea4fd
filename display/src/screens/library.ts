// Opens a game's library and passes it dropped or selected files.
import type { Library, LibraryHost, LibraryScreen, ListingWithLibrary, NamedFile } from '@swingcast/sdk/menus';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import { isBackupFile } from '../platform/backup-files.ts';
import { listDroppedFiles } from '../platform/dropped-files.ts';
import type { Member } from '../room/members.ts';
import { activateItem } from './components/menu.ts';
import { createSendFileItems } from './file-offer.ts';
import { isReplayFile, openReplayFile } from './history/replay.ts';
import type { Screen, Ui } from './screen.ts';
import { importBackup } from './settings/saved-data.ts';

const isLibraryScreen = (screen: Screen): screen is LibraryScreen => 'importFiles' in screen;

async function loadLibrary(listing: ListingWithLibrary): Promise<Library> {
  const library = await listing.library?.load().catch(() => undefined);
  if (!library) throw new TextError(msg('this screen could not be fetched; reload this page'));
  return library;
}

function createLibraryHost(ui: Ui, listing: ListingWithLibrary): LibraryHost {
  const { session, platform } = ui;
  const { id } = listing.meta;
  return {
    getNowMs: () => session.now(),
    notifyChange: () => ui.notifyChange(),
    showNotice: (text) => session.showNotice(text),
    runWithErrorNotice: (callback) => ui.runWithErrorNotice(callback),
    activateItem: (item) => activateItem(ui, item),
    openScreen: (screenToOpen) => ui.open(screenToOpen),
    closeScreen: (screenToClose) => ui.closeScreen(screenToClose),
    downloadFile: (name, content) => platform.downloadFile(name, content),
    pickFiles: (accept) =>
      platform.pickFiles(accept, (files) => ui.runWithErrorNotice(() => receiveFiles(ui, files)), true),
    openGameSetup(options) {
      session.data.setGameOptions(id, { ...session.data.settings.gameOptions[id], ...options });
      return ui.navigate({ to: 'game', listing });
    },
  };
}

export async function createLibraryScreen(ui: Ui, listing: ListingWithLibrary): Promise<LibraryScreen & Screen> {
  const screen = await (await loadLibrary(listing)).createScreen(createLibraryHost(ui, listing));
  return Object.assign(screen, { getMemberItems: (member: Member) => createSendFileItems(ui, member, listing) });
}

export async function createPickerScreen(ui: Ui, listing: ListingWithLibrary): Promise<Screen> {
  const screen = await (await loadLibrary(listing)).createPickerScreen?.(createLibraryHost(ui, listing));
  if (!screen) return createLibraryScreen(ui, listing);
  return Object.assign(screen, { getMemberItems: (member: Member) => createSendFileItems(ui, member, listing) });
}

/** Returns the open library screen after closing any screens above it, or else opens the registry's library. */
async function showLibrary(ui: Ui): Promise<LibraryScreen | undefined> {
  const listing = ui.session.gameRegistry.libraryGame;
  const newScreen = ui.screens.some(isLibraryScreen) || !listing ? undefined : await createLibraryScreen(ui, listing);
  if (ui.session.isPlaying) return undefined;
  const index = ui.screens.findIndex(isLibraryScreen);
  if (index < 0 && newScreen) {
    ui.navigateHome();
    ui.open(newScreen);
  }
  const coveringScreen = index < 0 ? undefined : ui.screens[index + 1];
  if (coveringScreen) ui.closeScreen(coveringScreen);
  return ui.screens.find(isLibraryScreen);
}

export async function receiveFiles(ui: Ui, droppedEntries: (File | FileSystemEntry)[]): Promise<void> {
  const { session } = ui;
  if (session.party) throw new TextError(msg('finish the party first, then add your songs.'));
  if (session.isPlaying) throw new TextError(msg('finish the match first, then add your songs.'));
  const [firstEntry] = droppedEntries;
  if (droppedEntries.length === 1 && firstEntry instanceof File && (await isBackupFile(firstEntry))) {
    await importBackup(ui, firstEntry);
    await ui.top.onResume?.();
    return;
  }
  if (droppedEntries.length === 1 && firstEntry instanceof File && (await isReplayFile(firstEntry)))
    return openReplayFile(ui, firstEntry);
  const files = await listDroppedFiles(droppedEntries);
  if (files.length === 0)
    return firstEntry && session.showNotice(msg('{name} is an empty folder.', { name: firstEntry.name }));
  await addToLibrary(ui, files);
}

/** Throws if the library rejects `file`, so that the cause shows on the phone that sent it. */
export async function addPhoneFile(ui: Ui, file: NamedFile): Promise<void> {
  const library = await showLibrary(ui);
  const failure = library ? await library.importFiles([file]) : msg('finish the match first, then add your songs.');
  if (failure) throw new TextError(failure);
}

async function addToLibrary(ui: Ui, files: NamedFile[]): Promise<void> {
  const { session } = ui;
  const failure = await (await showLibrary(ui))?.importFiles(files);
  // A page that is not hosting renders no menus, and therefore no failure list, so show a notice instead.
  if (failure && session.link.state.status !== 'hosting') session.showNotice(failure);
}
