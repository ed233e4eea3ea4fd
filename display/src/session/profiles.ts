import type { Options } from '@swingcast/sdk/engine';
import { sanitizeName } from '@swingcast/shared/protocol';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { ProfileChanges } from '../store/log-entries.ts';
import { createProfile, isSameName } from '../store/profiles.ts';
import type { UndoableChange } from '../store/projection.ts';
import type { Store } from '../store/store.ts';
import type { Profile } from '../store/store-format.ts';

type Preferences = Pick<Profile, 'avatar' | 'character' | 'swingStyle' | 'inputOffsetMs'>;

/** Read access to all profiles on this TV, and the updates that a player may make to their profile. */
export class Profiles {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  get all(): readonly Readonly<Profile>[] {
    return this.store.data.profiles;
  }

  /** The merges and deletions that are in effect, oldest first. */
  get undoableChanges(): readonly UndoableChange[] {
    return this.store.undoableChanges;
  }

  find(id: string): Readonly<Profile> | undefined {
    return this.store.findProfile(id);
  }

  /** Returns a placeholder guest profile if another tab deleted the member's, until the session next syncs profiles. */
  getForMember(member: Member): Readonly<Profile> {
    return this.find(member.profileId) ?? createProfile(member.profileId);
  }

  updatePreferences(id: string, changes: Partial<Preferences>): void {
    this.updateProfile(id, changes);
  }

  setSeatOptions(id: string, game: string, options: Options): void {
    this.updateProfile(id, { seatOptions: { [game]: options } });
  }

  rename(id: string, typedName: string): void {
    const name = sanitizeName(typedName);
    if (name === '') throw new TextError(msg('a name needs at least one letter that can be seen.'));
    if (this.all.some((otherProfile) => otherProfile.id !== id && isSameName(otherProfile.name, name))) {
      throw new TextError(msg('there is already a {name}. If they are one person, merge the two.', { name }));
    }
    this.updateProfile(id, { name });
  }

  private updateProfile(profileId: string, changes: ProfileChanges): void {
    this.store.append({ type: 'update-profile', profileId, changes });
  }
}
