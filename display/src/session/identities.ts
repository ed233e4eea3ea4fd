import { AVATAR_COUNT } from '@swingcast/shared/character';
import { generateSecret, isSecret } from '@swingcast/shared/protocol';
import type { Member, Members } from '../room/members.ts';
import { createProfile, getDefaultName } from '../store/profiles.ts';
import type { Store } from '../store/store.ts';
import type { Profile } from '../store/store-format.ts';
import { createNewCharacter } from './characters/new-character.ts';

/** How many of the latest profiles created in this page load are retained after their players leave without playing. */
const MAX_UNPLAYED_PROFILES = 16;

/** Creates profiles, and records which people have used which phone. */
export class IdentityResolver {
  /** Profiles created in this page load, oldest first. */
  private readonly newProfileIds = new Set<string>();
  private readonly store: Store;
  private readonly members: Members;

  constructor(store: Store, members: Members) {
    this.store = store;
    this.members = members;
  }

  findOwner(device: string): Profile | undefined {
    return this.store.profileIndex.listDeviceUsers(device)[0];
  }

  hasUsedDevice(device: string, profile: Profile): boolean {
    return this.store.profileIndex.listDeviceUsers(device).includes(profile);
  }

  /** Whether the member is using a phone that belongs to another profile. */
  isBorrowing({ control, device, profileId }: Member): boolean {
    return control !== 'local' && (this.findOwner(device)?.id ?? profileId) !== profileId;
  }

  /** Whether a phone may create a profile with `id`. Reusing a deleted profile's ID would restore it. */
  isNewProfileId(id: string): boolean {
    return isSecret(id) && !this.store.profileIndex.isUsedId(id);
  }

  createProfile(name: string, profileId = generateSecret(crypto)): Profile {
    const isUnplayed = (profile: Profile): boolean =>
      profile.records.length === 0 && !profile.swingStyle.measured && !this.members.findByProfile(profile.id);
    const { store } = this;
    const newProfiles = [...this.newProfileIds].flatMap((id) => store.findProfile(id) ?? []);
    for (const { id } of newProfiles.filter(isUnplayed).slice(0, -MAX_UNPLAYED_PROFILES)) {
      store.append({ type: 'discard-profile', profileId: id });
      this.newProfileIds.delete(id);
    }
    const avatar = store.data.profiles.length % AVATAR_COUNT;
    const memberProfiles = this.members.all.flatMap((member) => store.findProfile(member.profileId) ?? []);
    const character = createNewCharacter(store.data.profiles, memberProfiles);
    store.append({ type: 'create-profile', profileId, name: name || getDefaultName(), avatar, character });
    this.newProfileIds.add(profileId);
    return store.findProfile(profileId) ?? createProfile(profileId);
  }

  /** Records that `profile` has used `device`. The first such profile owns it, under `typedName`. */
  linkDevice(device: string, profile: Profile, typedName = profile.name): void {
    if (this.hasUsedDevice(device, profile)) return;
    const ownerName = this.findOwner(device) ? '' : typedName;
    this.store.append({ type: 'link-device', device, profileId: profile.id, typedName: ownerName });
  }
}
