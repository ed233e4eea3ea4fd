import { html, type TemplateResult } from 'lit';
import { type Text, TextError } from 'swingcast/sdk';
import {
  createBackItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  type MenuScreen,
  t,
} from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import { MAX_NAME_LENGTH } from '../music/import/paths.ts';
import type { SongEntry } from '../music/library/index.ts';
import type { SongCollection } from './song-collection.ts';

export function createRenameScreen(collection: SongCollection, entry: SongEntry): MenuScreen {
  const { host } = collection;
  const formValues = { title: entry.title, artist: entry.artist };
  const saveNames = async (): Promise<void> => {
    const title = formValues.title.trim();
    if (!title) throw new TextError(msg('a song needs a title.'));
    await collection.updateEntry(entry, { title, artist: formValues.artist.trim(), isRenamed: true });
    host.closeScreen(screen);
  };
  const renderField = (key: keyof typeof formValues, label: Text): TemplateResult =>
    html`<label>
      ${t(label)}
      <input
        class="text-field"
        data-focus=${key}
        autocomplete="off"
        maxlength=${MAX_NAME_LENGTH}
        value=${entry[key]}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        @input=${({ target }: Event) => (formValues[key] = (target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && host.runWithErrorNotice(saveNames)}
      />
    </label>`;
  const screenTitle = msg('Rename the song');
  const screen: MenuScreen = {
    title: screenTitle,
    renderBody: () =>
      html`<div class="music-card music-fields">
        ${renderField('title', msg('Title // of a song'))}${renderField('artist', msg('Artist'))}
      </div>`,
    getHeaderWidgets: () => [createHeadingWidget(screenTitle), createNoteWidget(msg('Type the name on the TV.'))],
    getItems: () => [
      createButtonItem('save', msg('Save the name'), saveNames, { tone: 'primary', icon: 'check' }),
      createBackItem(host),
    ],
  };
  return screen;
}
