import { MAX_NAME_LENGTH, truncateName } from '@swingcast/shared/protocol';
import { combineProfiles } from './merge.ts';
import { getNameKey, isSameName } from './profiles.ts';
import { addSaturating } from './records.ts';
import type { DeviceLink, Profile, StoreData } from './store-format.ts';

type ProfileLookup = 'findByName' | 'isUsedId' | 'listDeviceUsers' | 'findDeviceUser' | 'findOwnerByTypedName';
/** The read-only subset of `ProfileTable`. */
export type ProfileIndex = Pick<ProfileTable, ProfileLookup>;

/** Mutates the profiles and device links of `data`, and indexes them. Names stay unique. */
export class ProfileTable {
  /** Also keyed by `formerIds`. */
  private readonly profilesById = new Map<string, Profile>();
  private readonly profilesByName = new Map<string, Profile>();
  /** Names before any suffix was added. */
  private readonly requestedNames = new WeakMap<Profile, string>();
  private readonly linksByDevice = new Map<string, DeviceLink[]>();
  private readonly usedIds = new Set<string>();
  private readonly data: StoreData;

  constructor(data: StoreData) {
    this.data = data;
  }

  find(id: string): Profile | undefined {
    return this.profilesById.get(id);
  }

  findByName(name: string): Profile | undefined {
    return this.profilesByName.get(getNameKey(name));
  }

  /** Whether any profile has had `id`, including a removed one. */
  isUsedId(id: string): boolean {
    return this.usedIds.has(id);
  }

  /** Returns the people who have used `device`: its owner, then the others in order of first use. */
  listDeviceUsers(device: string): Profile[] {
    const links = this.getLinks(device);
    const ownerLinks = links.filter(({ typedName }) => typedName !== '');
    return [...new Set([...ownerLinks, ...links].flatMap(({ profileId }) => this.find(profileId) ?? []))];
  }

  /** Returns the user of `device` who is called `name` now, ignoring any added suffix. An empty name is the owner's. */
  findDeviceUser(device: string, name: string): Profile | undefined {
    const users = this.listDeviceUsers(device);
    if (name === '') return users[0];
    // A baseline stores a name with its suffix, so only the link has the requested name.
    const owner = this.findOwnerByTypedName(device, name);
    const suffixedOwner = owner && isSameName(owner.name.replace(/ \d+$/, ''), name) ? owner : undefined;
    const exactMatch = users.find((user) => isSameName(user.name, name));
    return exactMatch ?? users.find((user) => this.hasRequestedName(user, name)) ?? suffixedOwner;
  }

  findOwnerByTypedName(device: string, name: string): Profile | undefined {
    const link = this.getLinks(device).find(({ typedName }) => typedName !== '' && isSameName(typedName, name));
    return link && this.find(link.profileId);
  }

  add(profile: Profile): Profile {
    this.data.profiles.push(profile);
    this.rename(profile, profile.name);
    this.indexIds(profile);
    return profile;
  }

  /** Adds a numeric suffix if another profile has `requestedName`. */
  rename(profile: Profile, requestedName: string): void {
    this.releaseName(profile);
    this.requestedNames.set(profile, requestedName);
    profile.name = requestedName;
    for (let suffix = 2; this.profilesByName.has(getNameKey(profile.name)); suffix += 1)
      profile.name = `${truncateName(requestedName, MAX_NAME_LENGTH - ` ${suffix}`.length)} ${suffix}`;
    this.profilesByName.set(getNameKey(profile.name), profile);
  }

  /** Returns the device links that were removed with `profile`. */
  remove(profile: Profile): DeviceLink[] {
    const links = this.data.devices.filter(({ profileId }) => this.find(profileId) === profile);
    const isRetained = (link: DeviceLink): boolean => !links.includes(link);
    this.data.devices = this.data.devices.filter(isRetained);
    for (const { device } of links) this.linksByDevice.set(device, this.getLinks(device).filter(isRetained));
    this.removeProfile(profile);
    return links;
  }

  /** Merges two profiles with disjoint histories. `target` retains its name and takes over the devices of `source`. */
  merge(target: Profile, source: Profile): void {
    for (const link of this.data.devices) if (this.find(link.profileId) === source) link.profileId = target.id;
    this.removeProfile(source);
    Object.assign(target, combineProfiles(target, source, addSaturating), { name: target.name });
    this.indexIds(target);
  }

  /** Adds a profile from a baseline. Another copy of it may count the same matches, so their totals are not summed. */
  addCopy(copy: Profile): void {
    const existingProfiles = [copy.id, ...copy.formerIds].flatMap((id) => this.find(id) ?? []);
    const [profile, ...duplicateProfiles] = new Set(existingProfiles);
    if (!profile) return void this.add(copy);
    // The baseline of `copy` may have merged profiles that are still separate here.
    for (const duplicateProfile of duplicateProfiles) this.merge(profile, duplicateProfile);
    const { name, ...combinedFields } = combineProfiles(copy, profile, Math.max);
    Object.assign(profile, combinedFields);
    this.rename(profile, name);
    this.indexIds(profile);
  }

  /**
   * A device belongs to its first link that has a `typedName`. A copy writes such a link only if it has none for the
   * device, as after a browser lost its data. If a user of the device already has that name, the two are one person.
   */
  linkDevice({ device, profileId, typedName }: DeviceLink): void {
    const profile = this.find(profileId);
    const users = this.listDeviceUsers(device);
    if (!profile || users.includes(profile)) return;
    const namesake =
      typedName && (this.findOwnerByTypedName(device, typedName) ?? this.findDeviceUser(device, typedName));
    if (namesake) {
      this.merge(namesake, profile);
      return this.rename(namesake, this.requestedNames.get(namesake) ?? namesake.name);
    }
    const link = { device, profileId: profile.id, typedName };
    this.data.devices.push(link);
    this.linksByDevice.set(device, [...this.getLinks(device), link]);
  }

  private getLinks(device: string): DeviceLink[] {
    return this.linksByDevice.get(device) ?? [];
  }

  private hasRequestedName(profile: Profile, name: string): boolean {
    return isSameName(this.requestedNames.get(profile) ?? profile.name, name);
  }

  private indexIds(profile: Profile): void {
    for (const id of [profile.id, ...profile.formerIds]) {
      this.profilesById.set(id, profile);
      this.usedIds.add(id);
    }
  }

  private removeProfile(profile: Profile): void {
    this.data.profiles.splice(this.data.profiles.indexOf(profile), 1);
    for (const id of [profile.id, ...profile.formerIds]) this.profilesById.delete(id);
    this.releaseName(profile);
  }

  private releaseName(profile: Profile): void {
    const nameKey = getNameKey(profile.name);
    if (this.profilesByName.get(nameKey) === profile) this.profilesByName.delete(nameKey);
  }
}
