import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from 'swingcast/sdk';
import {
  type ButtonItem,
  createButtonItem,
  type LibraryHost,
  type LibraryScreen,
  type MenuScreen,
  renderIcon,
  t,
} from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import type { DirectoryState, NamedFile, SongLibrary } from '../music/library/index.ts';
import { BUILT_IN_SONGS } from '../music/originals/index.ts';
import { createFailuresScreen, enqueueAddFiles, formatFailure } from './add-songs.ts';
import { SongBrowser } from './song-browser.ts';
import { type DisplayedSong, isBuiltIn, SongCollection } from './song-collection.ts';
import { createSongScreen } from './song-screen.ts';
import { getTruncatedTitle } from './tiles.ts';

const ACCEPTED_FILE_TYPES = '.mp3,.aac,.ogg,.oga,.opus,.wav,.aif,.aiff,.flac,.m4a,.osu,.osz,.sm,.ssc,.zip,.smzip,.json';
/** Most listings arrive within this time, so the screen usually opens already populated. */
const LISTING_TIMEOUT_MS = 700;

const DIRECTORY_STATE_NOTICES: Record<DirectoryState, Text> = {
  ready: '',
  loading: msg('Looking through the songs folder…'),
  truncated: msg('The songs folder is too big, so its deepest songs are not listed.'),
  unreachable: msg('The songs folder cannot be reached. Trying again…'),
};

function renderLibraryNotice({ directory, storeError }: SongLibrary): TemplateResult | typeof nothing {
  const notice = storeError
    ? msg('Your added songs cannot be listed: {cause}.', { cause: storeError })
    : DIRECTORY_STATE_NOTICES[directory.state];
  return notice ? html`<p class="hint music-note" role="status">${t(notice)}</p>` : nothing;
}

const renderDropCard = (): TemplateResult =>
  html`<div class="music-card music-drop">
    <div class="emblem">${renderIcon('music')}</div>
    <p class="big">${t(msg('Drop songs anywhere on this page'))}</p>
    <p>${t(msg('Music files, whole folders, and charts from osu! or StepMania. Nothing leaves the house.'))}</p>
  </div>`;

async function createRootScreen(
  collection: SongCollection,
  title: Text,
  onSelect: (song: DisplayedSong) => unknown,
  extraItems: ButtonItem[],
): Promise<MenuScreen> {
  const browser = new SongBrowser(collection, onSelect);
  await Promise.race([collection.pollDirectory(), new Promise((resolve) => setTimeout(resolve, LISTING_TIMEOUT_MS))]);
  await collection.refresh();
  const page = browser.createPageScreen({
    title,
    getSongs: () => collection.songs,
    renderHeader: () => renderLibraryNotice(collection.library),
    renderEmpty: renderDropCard,
    getToolItems: () => [...(collection.songs.length > 1 ? browser.createToolItems() : []), ...extraItems],
  });
  return { ...page, onResume: () => collection.refresh(), onClose: () => collection.close() };
}

/** Charts `song` if necessary, then calls `onCharted`, so that an invalid file is reported on this screen. */
async function runWhenCharted(
  collection: SongCollection,
  song: DisplayedSong,
  onCharted: (id: string) => unknown,
): Promise<unknown> {
  const isReady = isBuiltIn(song) || 'levels' in song;
  const label = msg('Charting {name}', { name: getTruncatedTitle(song) });
  const id = isReady ? song.id : await collection.runWithChartedSong(song, label, async (entry) => entry.id);
  return id && onCharted(id);
}

/** Creates the song picker for game set-up. It includes the built-in songs. */
export function createPickerScreen(host: LibraryHost, library: SongLibrary): Promise<MenuScreen> {
  const collection = new SongCollection(host, library, BUILT_IN_SONGS);
  const onSelect = (song: DisplayedSong): unknown =>
    runWhenCharted(collection, song, (id) => host.openGameSetup({ song: id }));
  return createRootScreen(collection, msg('Find a song'), onSelect, []);
}

export async function createLibraryScreen(host: LibraryHost, library: SongLibrary): Promise<LibraryScreen> {
  const collection = new SongCollection(host, library, []);
  const openSong = (id: string): void => host.openScreen(createSongScreen(collection, id));
  const addItem = createButtonItem('add', msg('Add songs'), () => host.pickFiles(ACCEPTED_FILE_TYPES), {
    icon: 'music',
    tvOnly: true,
    help: msg('Or drop files and folders on this page.'),
  });

  async function importFiles(files: NamedFile[]): Promise<Text | undefined> {
    const { entries, failures } = await enqueueAddFiles(collection, files);
    const [entry] = entries;
    const [failure] = failures;
    if (entries.length > 1) collection.sortBy('newest');
    if (entries.length > 1) host.showNotice(msg('{count} songs are ready to play.', { count: entries.length }));
    else if (entry) host.showNotice(msg('{title} is ready to play.', { title: getTruncatedTitle(entry) }));
    if (collection.isClosed) return failure && formatFailure(failure);
    if (entry && entries.length === 1 && !collection.job.isRunning) openSong(entry.id);
    if (failure) host.openScreen(createFailuresScreen(host, failures));
    return failure && formatFailure(failure);
  }

  const onSelect = (song: DisplayedSong): unknown => runWhenCharted(collection, song, openSong);
  const page = await createRootScreen(collection, msg('Your music'), onSelect, [addItem]);
  return { ...page, importFiles };
}
