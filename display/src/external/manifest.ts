// The manifest of an external game, as served by the relay to a TV and as read by the CLI.
import type { Game, Listing, Meta } from '@swingcast/sdk/engine';
import { restoreMessages } from '@swingcast/shared/text';

/** A game's `meta` as plain JSON. `extras` has only each lesson's metadata; its code is in the game's script. */
export type PlainMeta = Omit<Meta, 'extras'> & { extras?: Omit<Meta, 'extras'>[] };

/** The data that menus need before an external game's code runs. */
export interface ExternalGameManifest {
  meta: PlainMeta;
  /** The translatable messages in `meta`, whose JSON form contains only English. */
  messages?: unknown;
  /** Whether the game can be a party round. */
  party: boolean;
}

/** An entry in the relay's `/games` response. */
export interface ServedGameManifest extends ExternalGameManifest {
  /** The URL of the body of a `GameScript`. */
  script: string;
  /** The base URL of the game's assets. */
  base: string;
  /** The URLs of the game's images, sounds and translations. */
  assets: string[];
}

/** `loadGame` receives the `meta` of the game, or of one of its lessons. Nothing runs until it is called. */
export function toListing(manifest: ExternalGameManifest, loadGame: (meta: Meta) => Promise<Game>): Listing {
  const plainMeta = restoreMessages(manifest.meta, manifest.messages);
  const createListing = (meta: Meta): Listing => ({ meta, load: () => loadGame(meta) });
  return { ...createListing({ ...plainMeta, extras: plainMeta.extras?.map(createListing) }), party: manifest.party };
}
