import { createBackItem, createButtonItem } from '@swingcast/sdk/menus';
import { joined, TextError, textOf } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { createBackupFile, openBackupFile } from '../../platform/backup-files.ts';
import { renderNoticeCard } from '../components/notice-card.ts';
import type { Screen, Ui } from '../screen.ts';

/** Changes nothing unless the profiles are valid. Unreadable songs are skipped and listed in the notice. */
export async function importBackup({ session }: Ui, file: File): Promise<void> {
  const backup = await openBackupFile(file, session.gameRegistry.libraryGame?.library).catch((error: unknown) => {
    throw new TextError(msg('{file} was not imported: {cause}.', { file: file.name, cause: textOf(error) }));
  });
  session.membership.importBackup(backup.entries);
  const profileCount = backup.profiles.length;
  const { summary, error } = (await backup.restoreLibrary()) ?? {};
  const importSummary = summary
    ? msg('Imported {n, plural, one {# profile} other {# profiles}} and {added}.', { n: profileCount, added: summary })
    : msg('Imported {n, plural, one {# profile} other {# profiles}}.', { n: profileCount });
  session.showNotice(summary && error ? joined([importSummary, error]) : importSummary);
}

export function createSavedDataScreen(ui: Ui): Screen {
  const { session, platform } = ui;
  const { data } = session;

  async function exportBackup(): Promise<void> {
    const { name, content } = await createBackupFile(data.entries, session.gameRegistry.libraryGame?.library);
    platform.downloadFile(name, content);
  }
  const pickBackupFile = (): void =>
    platform.pickFiles('.json,.zip', ([file]) => file && ui.runWithErrorNotice(() => importBackup(ui, file)));

  const downloadUnreadableData = (): void =>
    platform.downloadFile('swingcast-unreadable.json', data.unreadableText ?? '');
  const recoveryItems = [
    createButtonItem('rescue', msg('Save the unreadable data'), downloadUnreadableData, { icon: 'save', tvOnly: true }),
    createButtonItem('set-aside', msg('Set it aside'), () => data.archiveUnreadableData(), {
      icon: 'again',
      captainOnly: true,
      help: msg('It stays in this browser, under another name.'),
    }),
  ];

  return {
    title: msg('Saved data'),
    renderBody: () =>
      renderNoticeCard(
        data.storageError ? 'warning' : 'save',
        data.storageError ??
          msg('{n, plural, one {# profile} other {# profiles}} on this TV.', { n: session.profiles.all.length }),
        msg(
          'Profiles, records, settings and your own songs live in this browser, and export to one file. Importing adds to what is here.',
        ),
      ),
    getItems: () => [
      createButtonItem('export', msg('Export everything'), exportBackup, { icon: 'save' }),
      createButtonItem('import', msg('Import a file'), pickBackupFile, { icon: 'next', tvOnly: true }),
      ...(data.unreadableText === null ? [] : recoveryItems),
      createBackItem(ui),
    ],
  };
}
