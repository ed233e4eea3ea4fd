import { html } from 'lit';
import type { Text } from 'swingcast/sdk';
import {
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  createStepperItem,
  type LibraryHost,
  type MenuScreen,
  renderIcon,
  t,
  wrapIndex,
} from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import {
  addFiles,
  type AddFilesProgress,
  type AddFilesResult,
  type ImportFailure,
  type NamedFile,
} from '../music/library/index.ts';
import type { SongCollection } from './song-collection.ts';
import { truncateMessage, truncateText } from './tiles.ts';

const FAILURES_PER_PAGE = 3;

export const formatFailure = ({ name, cause }: ImportFailure): Text =>
  msg('{name} was not added: {cause}.', { name: truncateText(name), cause: truncateMessage(cause) });

function formatProgress({ number, count, fraction, ...file }: AddFilesProgress): Text {
  const name = truncateText(file.name);
  const statusText = fraction === null ? msg('Reading {name}', { name }) : msg('Charting {name}', { name });
  return count > 1 ? msg('{doing} ({number} of {count})', { doing: statusText, number, count }) : statusText;
}

/** Queues the import of `files` behind any running job. */
export async function enqueueAddFiles(collection: SongCollection, files: NamedFile[]): Promise<AddFilesResult> {
  const { job, library } = collection;
  const addResult = await job.run(msg('Reading // files'), async ({ signal }) => {
    const onProgress = (progress: AddFilesProgress): void =>
      job.setProgress(formatProgress(progress), progress.fraction);
    const result = await addFiles(library.store, files, signal, onProgress);
    await collection.refresh();
    return result;
  });
  return addResult ?? { entries: [], failures: [] };
}

/** Lists every file that was not added, with its cause. */
export function createFailuresScreen(host: LibraryHost, failures: ImportFailure[]): MenuScreen {
  const count = failures.length;
  const title = count > 1 ? msg('{count} files were not added', { count }) : msg('One file was not added');
  const pageCount = Math.ceil(count / FAILURES_PER_PAGE);
  let page = 0;
  const getPageMessages = (): Text[] =>
    failures.slice(page * FAILURES_PER_PAGE, (page + 1) * FAILURES_PER_PAGE).map(formatFailure);
  const changePage = (direction: number): unknown => (page = wrapIndex(page, direction, pageCount));
  const getPageText = (): Text => msg('{page} of {pageCount}', { page: page + 1, pageCount });
  return {
    title,
    renderBody: () =>
      html`<ul class="music-card music-failures fit" role="alert">
        ${getPageMessages().map((message) => html`<li>${renderIcon('warning')}<span>${t(message)}</span></li>`)}
      </ul>`,
    getHeaderWidgets: () => [createHeadingWidget(title), createNoteWidget(getPageMessages()[0] ?? '')],
    getItems: () => [
      createButtonItem('done', msg('OK'), () => host.closeScreen(), { tone: 'primary', icon: 'check' }),
      ...(pageCount > 1 ? [createStepperItem('page', msg('Page'), getPageText(), changePage)] : []),
    ],
  };
}
