import { type Lags, type Options, type OptionSpec, resolveOptions } from '@swingcast/sdk/engine';
import type { LogEntry } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import type { SettingChanges } from '../store/log-entries.ts';
import type { Store } from '../store/store.ts';
import type { Settings } from '../store/store-format.ts';

/** The TV's settings and the status of their storage. */
export class SavedData {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  get settings(): Readonly<Settings> {
    return this.store.data.settings;
  }

  /** The whole log, for a backup. */
  get entries(): readonly LogEntry[] {
    return this.store.entries;
  }

  /** A user-facing problem with this browser's storage, or null. */
  get storageError(): Text | null {
    return this.store.storageError;
  }

  /** The raw stored text if it cannot be parsed, otherwise null. */
  get unreadableText(): string | null {
    return this.store.unreadableStore?.text ?? null;
  }

  updateSettings(changes: SettingChanges): void {
    this.store.append({ type: 'settings', changes });
  }

  /** Sets the lags of this screen only, and marks it as calibrated. */
  setLags(lags: Lags): void {
    this.store.setLags(lags);
  }

  getGameOptions(game: string, spec: OptionSpec): Options {
    return resolveOptions(spec, this.settings.gameOptions[game]);
  }

  setGameOptions(game: string, options: Options): void {
    this.updateSettings({ gameOptions: { [game]: options } });
  }

  archiveUnreadableData(): void {
    this.store.archiveUnreadableStore();
  }
}
