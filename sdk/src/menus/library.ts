// Interfaces for user content that a game stores, such as songs.
import type { IconName } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import type { Listing } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { ButtonItem, MenuScreen } from './menu.ts';
import type { Challenge, Ladder } from './progression.ts';

/** A file supplied by a player. `path` uses forward slashes. */
export interface NamedFile {
  path: string;
  blob: Blob;
}

/** The services that the TV provides to a library's screens. */
export interface LibraryHost {
  /** Returns the time on the TV page's clock. */
  getNowMs(): number;
  /** Triggers a re-render of the TV and the phones. */
  notifyChange(): void;
  /** Shows a transient notice. */
  showNotice(text: Text): void;
  /** Runs a user-initiated `action`, and shows any failure as a notice. */
  runWithErrorNotice(action: () => unknown): void;
  /** Runs an item that a screen's body renders, in the same way as the menu does. */
  activateItem(item: ButtonItem): void;
  /** Pushes `screen` onto the screen stack. */
  openScreen(screen: MenuScreen): void;
  /** Closes `screen`, by default the top one, and any screens above it. */
  closeScreen(screen?: MenuScreen): void;
  /** Saves a file on the TV's computer. */
  downloadFile(name: string, content: string | Blob): void;
  /** Opens the browser's file picker, which requires a `tvOnly` item. The screen's `importFiles` gets the files. */
  pickFiles(accept: string): void;
  /** Opens the game's set-up screen with `options` selected. */
  openGameSetup(options: Options): Promise<void>;
}

/** A library's root screen. */
export interface LibraryScreen extends MenuScreen {
  /** Imports dropped or picked files. Returns a message about the first failure, if any. */
  importFiles(files: NamedFile[]): Promise<Text | undefined>;
}

/** A library's lazily loaded implementation. */
export interface Library {
  createScreen(host: LibraryHost): Promise<LibraryScreen>;
  /** Creates the screen for selecting one item for the game's set-up. It finishes by calling `host.openGameSetup`. */
  createPickerScreen?(host: LibraryHost): Promise<MenuScreen>;
  /** Returns a zip of the TV's saved data `json` and the library's content, or null if the library is empty. */
  writeBackup(json: string): Promise<Blob | null>;
  /** Returns the saved data from a backup `zip`. */
  readBackup(zip: Blob): Promise<string>;
  /** Imports the library content of a backup `zip`, and returns a summary such as "3 songs". */
  restoreBackup(zip: Blob): Promise<{ summary: Text; error?: Text }>;
  /** The methods that a cast page may call on the page that opened it, by name. Params and results are JSON. */
  rpcMethods: Record<string, (params: never) => Promise<unknown>>;
  /** Called on a cast page, which has no storage. `sendRequest` calls one of the opening page's `rpcMethods`. */
  useRemoteLibrary(sendRequest: (method: string, params: unknown) => Promise<unknown>): void;
}

/** The files in which a home relay keeps a copy of a library. A file is never overwritten. */
export interface LibraryCopy {
  /** Aborted when play starts. Every request then rejects. */
  signal: AbortSignal;
  listFiles(): Promise<string[]>;
  readFile(name: string): Promise<Blob>;
  writeFile(name: string, content: Blob): Promise<unknown>;
  removeFile(name: string): Promise<unknown>;
}

/** The metadata that menus use before a library's code is loaded. */
export interface LibraryListing {
  title: Text;
  icon: IconName;
  /** Shown on the TV while its button has the focus. */
  help: Text;
  /** The label of the set-up button that calls `Library.createPickerScreen`. */
  pickLabel?: Text;
  /** The file types that players may upload from their phones, in the syntax of the HTML `accept` attribute. */
  phoneUploadTypes?: string;
  /** Merges the library with `copy`, in both directions. Called every few seconds between matches. */
  syncCopy?(copy: LibraryCopy): Promise<void>;
  load(): Promise<Library>;
}

/** A built-in game's registry entry, which may add a library, a ladder and challenges to the TV's menus. */
export interface ListingWithLibrary extends Listing {
  /** Offered in the lobby and the game's set-up. Dropped files and backups go to the first game that has one. */
  library?: LibraryListing;
  ladder?: Ladder;
  challenges?: Challenge[];
}
