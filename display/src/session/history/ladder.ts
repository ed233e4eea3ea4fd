import type { Options } from '@swingcast/sdk/engine';
import type { Ladder, LadderRival, ListingWithLibrary } from '@swingcast/sdk/menus';
import type { Profile } from '../../store/store-format.ts';

export type LadderListing = ListingWithLibrary & { ladder: Ladder };

export const hasLadder = (listing: ListingWithLibrary | undefined): listing is LadderListing =>
  listing?.ladder !== undefined;

export const isLadderMatch = (listing: ListingWithLibrary | undefined, options: Options): listing is LadderListing =>
  hasLadder(listing) && Object.entries(listing.ladder.options).every(([key, value]) => options[key] === value);

export const hasBeatenRival = (profile: Profile | undefined, { meta }: LadderListing, rival: LadderRival): boolean =>
  profile?.progress[meta.id]?.earned.includes(rival.earnedId) ?? false;

/** Returns the rivals that `profile` may play: those beaten, and then the next one. */
export function listUnlockedRivals(profile: Profile | undefined, listing: LadderListing): LadderRival[] {
  const { rivals } = listing.ladder;
  const nextIndex = rivals.findIndex((rival) => !hasBeatenRival(profile, listing, rival));
  return rivals.slice(0, nextIndex < 0 ? undefined : nextIndex + 1);
}

/** Returns `options` changed to a match against `rival`. */
export const getRivalOptions = (
  { ladder }: LadderListing,
  options: Options,
  rival: LadderRival | undefined,
): Options => ({
  ...options,
  ...ladder.options,
  ...(rival && { [ladder.rivalOption]: rival.id }),
});
