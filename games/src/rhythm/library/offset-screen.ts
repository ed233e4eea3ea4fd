import { html } from 'lit';
import { clamp, type Text } from 'swingcast/sdk';
import {
  createBackItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  createStepperItem,
  type MenuMusic,
  type MenuScreen,
  t,
} from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import { MAX_OFFSET_MS } from '../music/chart/index.ts';
import { loadClickPreview, type SongEntry } from '../music/library/index.ts';
import { getDisplayTitle } from '../music/song.ts';
import type { SongCollection } from './song-collection.ts';

const STEP_MS = 5;
const HINT_TEXT = msg('Move the click until it lands right on the music.');

function formatOffset(nudgeMs: number): Text {
  if (nudgeMs === 0) return msg('Not moved');
  return nudgeMs > 0 ? msg('{ms} ms later', { ms: nudgeMs }) : msg('{ms} ms earlier', { ms: -nudgeMs });
}

/** The entry is not modified until the offset is saved. */
export function createOffsetScreen(collection: SongCollection, entry: SongEntry): MenuScreen {
  const { host, library } = collection;
  let nudgeMs = entry.nudgeMs ?? 0;
  const adjustOffset = (direction: number): void => {
    nudgeMs = clamp(nudgeMs + direction * STEP_MS, -MAX_OFFSET_MS, MAX_OFFSET_MS);
  };
  const saveOffset = async (): Promise<void> => {
    await collection.updateEntry(entry, { nudgeMs });
    host.closeScreen(screen);
  };
  const loadMusic: MenuMusic['load'] = () => loadClickPreview(library, { ...entry, nudgeMs });
  const screen: MenuScreen = {
    title: msg('Song offset'),
    renderBody: () =>
      html`<div class="music-card">
        <p class="big music-title">${t(getDisplayTitle(entry))}</p>
        <p class="music-tempo" role="status">${t(formatOffset(nudgeMs))}</p>
        <p>${t(HINT_TEXT)}</p>
        <p>${t(msg('If every song feels off, use Screen lag in Settings instead.'))}</p>
      </div>`,
    getHeaderWidgets: () => [createHeadingWidget(msg('Song offset')), createNoteWidget(HINT_TEXT)],
    getItems: () => [
      createStepperItem('nudge', msg('Notes // moved earlier or later'), formatOffset(nudgeMs), adjustOffset),
      createButtonItem('keep', msg('Keep this offset'), saveOffset, {
        tone: 'primary',
        icon: 'check',
        disabled: nudgeMs === (entry.nudgeMs ?? 0),
      }),
      createButtonItem('reset', msg('Start again // undo the changes'), () => (nudgeMs = 0), {
        icon: 'again',
        disabled: nudgeMs === 0,
      }),
      createBackItem(host),
    ],
    getMusic: () => ({ key: `offset ${entry.id} ${nudgeMs}`, load: loadMusic }),
  };
  return screen;
}
