import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from 'swingcast/sdk';
import {
  createBackItem,
  createButtonItem,
  createConfirmationScreen,
  createHeadingWidget,
  createNoteWidget,
  type MenuItem,
  type MenuMusic,
  type MenuScreen,
  renderIcon,
  t,
} from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import {
  BeatEditor,
  exportSong,
  getWarnings,
  loadClickPreview,
  loadPreview,
  type SongEntry,
  type SuggestedCorrection,
} from '../music/library/index.ts';
import { getDisplayTitle } from '../music/song.ts';
import { createBeatEditorScreen } from './beat-editor-screen.ts';
import { createOffsetScreen } from './offset-screen.ts';
import { createRenameScreen } from './rename-screen.ts';
import type { SongCollection } from './song-collection.ts';
import { formatSongDetails, getTruncatedTitle, renderCoverArt, truncateMessage } from './tiles.ts';

const MAX_VISIBLE_WARNINGS = 2;
const MAX_WARNING_VALUE_LENGTH = 60;
const LOW_CONFIDENCE_TEXT = msg('Swingcast is unsure of this song. Listen to the click. Is it on the beat?');
const CORRECTION_LABELS: Record<SuggestedCorrection, Text> = {
  double: msg('No, twice as fast'),
  halve: msg('No, half as fast'),
  'shift-half': msg('No, between the clicks'),
};

function getSongNotices(entry: SongEntry): Text[] {
  const { otherReading, audio } = entry;
  const warnings = getWarnings(entry);
  const hiddenCount = warnings.length - MAX_VISIBLE_WARNINGS;
  return [
    ...(otherReading ? [LOW_CONFIDENCE_TEXT] : []),
    ...warnings.slice(0, MAX_VISIBLE_WARNINGS).map((warning) => truncateMessage(warning, MAX_WARNING_VALUE_LENGTH)),
    ...(hiddenCount > 0 ? [msg('And {more} more. // warnings', { more: hiddenCount })] : []),
    ...(audio ? [] : [msg('This chart plays to a click. Add it again with its audio to hear the song.')]),
  ];
}

const renderNotices = (notices: Text[]): TemplateResult =>
  html`<ul class="music-warnings fit">
    ${notices.map((notice) => html`<li>${renderIcon('warning')}<span>${t(notice)}</span></li>`)}
  </ul>`;

function renderSongCard(collection: SongCollection, entry: SongEntry): TemplateResult {
  const notices = getSongNotices(entry);
  return html`<div class="music-card music-song ${notices.length > 1 ? 'crowded' : ''}">
    <div class="music-sleeve">
      ${renderCoverArt(collection, entry)}
      <div>
        <p class="big">${t(getDisplayTitle(entry))}</p>
        <p class="music-title">${entry.artist}</p>
        <p class="music-facts">${t(formatSongDetails(entry))}</p>
      </div>
    </div>
    ${notices.length > 0 ? renderNotices(notices) : nothing}
  </div>`;
}

/** Applying the suggested correction makes its inverse the next suggestion, so a second press undoes it. */
function createBeatConfirmationItems(
  collection: SongCollection,
  entry: SongEntry,
  suggestion: SuggestedCorrection,
): MenuItem[] {
  const applySuggestion = (): Promise<void> =>
    collection.runWithChartedSong(entry, msg('Charting it again'), async (_, signal) => {
      const editor = await BeatEditor.open(collection.library, entry, { signal });
      await editor.applySuggestedCorrection({ signal });
      await editor.save();
    });
  const confirmBeat = (): Promise<void> => collection.updateEntry(entry, { otherReading: undefined });
  return [
    createButtonItem('agree', msg('Yes, it is on the beat'), confirmBeat, { icon: 'check' }),
    createButtonItem('other', CORRECTION_LABELS[suggestion], applySuggestion, { icon: 'again' }),
  ];
}

function createSongItems(collection: SongCollection, entry: SongEntry): MenuItem[] {
  const { host, library } = collection;
  const openBeatEditor = async (): Promise<void> => {
    const editor = await collection.runWithChartedSong(entry, msg('Opening the song'), (_, signal) =>
      BeatEditor.open(library, entry, { signal }),
    );
    if (editor) host.openScreen(createBeatEditorScreen(host, editor, () => collection.refresh()));
  };
  const downloadExport = async (): Promise<void> => {
    const file = await collection.runWithChartedSong(entry, msg('Packing the song'), (_, signal) =>
      exportSong(library, entry, { signal }),
    );
    if (file) host.downloadFile(file.path, file.blob);
  };
  const removeSong = async (): Promise<void> => {
    await library.store.remove([entry.id]);
    await collection.refresh();
    host.closeScreen();
  };
  const confirmRemoval = (): void => {
    const title = getTruncatedTitle(entry);
    const screen = createConfirmationScreen(host, {
      title: msg('Remove this song?'),
      detail: msg('{title} and its charts will go from Swingcast. Your own file is not touched.', { title }),
      cancelLabel: msg('Keep it // the song'),
      confirmLabel: msg('Remove it // the song'),
      onConfirm: removeSong,
    });
    host.openScreen(screen);
  };
  const playSong = (): Promise<void> => host.openGameSetup({ song: entry.id });
  const openOffsetScreen = (): void => host.openScreen(createOffsetScreen(collection, entry));
  const openRenameScreen = (): void => host.openScreen(createRenameScreen(collection, entry));
  const fixItem = createButtonItem('fix', msg('Fix the beat'), openBeatEditor, {
    icon: 'swing',
    help: msg('For when the notes feel too fast, too slow or off the beat.'),
  });
  const offsetItem = createButtonItem('offset', msg('Song offset'), openOffsetScreen, {
    icon: 'clock',
    help: msg('For when this song’s notes are all a little early or late.'),
  });
  return [
    createButtonItem('play', msg('Play // this song'), playSong, { tone: 'primary', icon: 'play' }),
    ...(entry.otherReading ? createBeatConfirmationItems(collection, entry, entry.otherReading) : []),
    ...(entry.corrections && entry.audio ? [fixItem] : []),
    ...(entry.audio ? [offsetItem] : []),
    createButtonItem('rename', msg('Rename'), openRenameScreen, { icon: 'keyboard' }),
    createButtonItem('export', msg('Export'), downloadExport, {
      icon: 'save',
      help: msg('Saves the charts and the audio as one file, on the TV’s computer.'),
    }),
    createButtonItem('remove', msg('Remove'), confirmRemoval, {
      icon: 'close',
      disabled: entry.folder !== undefined,
      help: entry.folder ? msg('This song is in the songs folder. Take it out of there to remove it.') : '',
    }),
  ];
}

/** Creates the detail screen of a charted song. */
export function createSongScreen(collection: SongCollection, id: string): MenuScreen {
  const { host, job, library } = collection;
  const findEntry = (): SongEntry | undefined => {
    const song = collection.find(id);
    return song && 'audio' in song ? song : undefined;
  };
  function getPreviewMusic(): MenuMusic | null {
    const entry = findEntry();
    if (!entry || job.isRunning) return null;
    const loadPreviewTrack = entry.otherReading ? loadClickPreview : loadPreview;
    return { key: JSON.stringify(entry), load: () => loadPreviewTrack(library, entry) };
  }
  return {
    title: msg('Your song'),
    renderBody() {
      const entry = findEntry();
      return job.isRunning || !entry ? job.renderCard() : renderSongCard(collection, entry);
    },
    getItems() {
      const entry = findEntry();
      if (job.isRunning) return [job.createCancelItem()];
      return [...(entry ? createSongItems(collection, entry) : []), createBackItem(host)];
    },
    getHeaderWidgets() {
      const entry = findEntry();
      const [notice] = job.isRunning || !entry ? [job.label] : getSongNotices(entry);
      const heading = createHeadingWidget(entry ? getTruncatedTitle(entry) : '');
      return notice ? [heading, createNoteWidget(notice)] : [heading];
    },
    getMusic: getPreviewMusic,
    onBack: () => (job.isRunning ? job.cancel() : host.closeScreen()),
  };
}
