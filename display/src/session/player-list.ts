import { MAX_ID_LENGTH, type PlayerSummary, sanitizeName } from '@swingcast/shared/protocol';
import { countMatchesPlayed } from '../store/records.ts';
import type { Profile } from '../store/store-format.ts';

/** With the longest names and IDs, both lists fit in one payload. */
const MAX_PLAYER_COUNT = { known: 8, others: 36 };

function summarizeProfiles(profiles: Profile[]): PlayerSummary[] {
  const selectableProfiles = profiles.filter(({ id }) => id.length <= MAX_ID_LENGTH);
  return selectableProfiles.map(({ id, name }) => ({ id, name: sanitizeName(name) }));
}

/** `users` starts with the phone's owner. If there are too many, the owner and the latest are listed. */
export function listKnownPlayers(users: Profile[]): PlayerSummary[] {
  return summarizeProfiles([...users.slice(0, 1), ...users.slice(1).slice(1 - MAX_PLAYER_COUNT.known)]);
}

/** Returns the most active of `profiles` that are not in `known`, by name. */
export function listOtherPlayers(profiles: readonly Profile[], known: PlayerSummary[]): PlayerSummary[] {
  const otherProfiles = profiles.filter(({ id }) => !known.some((player) => player.id === id));
  otherProfiles.sort((a, b) => countMatchesPlayed(b) - countMatchesPlayed(a));
  return summarizeProfiles(otherProfiles.slice(0, MAX_PLAYER_COUNT.others)).sort((a, b) =>
    a.name.localeCompare(b.name),
  );
}
