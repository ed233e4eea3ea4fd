import type { ButtonItem, ListingWithLibrary } from '@swingcast/sdk/menus';
import type { Ui } from '../screen.ts';
import { createRouteItem } from './menu.ts';

/** Returns the setup screen's search button, if the game's library has a picker screen. */
export function createPickerItems(ui: Ui, listing: ListingWithLibrary): ButtonItem[] {
  const label = listing.library?.pickLabel;
  return label ? [createRouteItem(ui, label, { to: 'pick', listing }, { icon: 'search' })] : [];
}

/** Returns a button for each of `listings` that has a library. */
export function createLibraryItems(ui: Ui, listings: ListingWithLibrary[]): ButtonItem[] {
  return listings.flatMap((listing) => {
    if (!listing.library) return [];
    const { title, icon, help } = listing.library;
    return {
      ...createRouteItem(ui, title, { to: 'library', listing }, { icon, help }),
      id: `library ${listing.meta.id}`,
    };
  });
}
