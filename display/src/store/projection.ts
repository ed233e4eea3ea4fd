import type { Lags } from '@swingcast/sdk/engine';
import { parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import type { LogEntry } from '@swingcast/shared/protocol';
import { type Change, compareEntries, type ProfileChanges } from './log-entries.ts';
import { MatchHistory } from './match-history.ts';
import { ProfileTable } from './profile-table.ts';
import { createProfile } from './profiles.ts';
import { addResult, countMatchesPlayed, getCategoryKey, migrateLegacyRecords, type SavedResult } from './records.ts';
import { createEmptyStore, type DeviceLink, type Profile, STORE, type StoreData } from './store-format.ts';

/** The screen ID of every cast receiver, which has no storage of its own. */
export const CAST_SCREEN_ID = 'cast';

export type ReadableEntry = LogEntry & Change;

/** A merge, or a deletion if `targetName` is absent. */
export interface UndoableChange {
  entryId: string;
  name: string;
  targetName?: string;
}

/** Returns the store of a baseline entry, or nothing if it is corrupt or from a newer version. */
export function readBaseline(entry: ReadableEntry): StoreData[] {
  try {
    return entry.type === 'baseline' ? [parseStoredFormat(STORE, entry.store)] : [];
  } catch {
    return [];
  }
}

const countStoreMatches = ({ profiles }: StoreData): number =>
  profiles.reduce((sum, profile) => sum + countMatchesPlayed(profile), 0);

/** Derives profiles, records and settings from a set of log entries. Equal sets give equal data. */
export class Projection {
  readonly data = createEmptyStore();
  readonly profiles = new ProfileTable(this.data);
  readonly history = new MatchHistory();
  /** Oldest first. */
  undoableChanges: UndoableChange[] = [];
  private removedProfiles: { entryId: string; profile: Profile; links: DeviceLink[] }[] = [];
  private readonly placeholderIds = new Set<string>();
  private readonly playedCategoryKeys = new Set<string>();
  private readonly screenId: string;

  constructor(entries: readonly ReadableEntry[], screenId: string) {
    this.screenId = screenId;
    const sortedEntries = [...entries].sort(compareEntries);
    // Baselines have no timestamps, so the one with the most matches counts as the latest.
    const baselines = sortedEntries.flatMap(readBaseline).sort((a, b) => countStoreMatches(a) - countStoreMatches(b));
    for (const baseline of baselines) this.addBaseline(baseline);
    for (const link of baselines.reverse().flatMap(({ devices }) => devices)) this.profiles.linkDevice(link);
    const undoneIds = new Set(entries.flatMap((entry) => (entry.type === 'undo' ? entry.entryId : [])));
    for (const entry of sortedEntries) if (!undoneIds.has(entry.id)) this.apply(entry);
  }

  /** Applies an entry that is later than all others. A baseline or an undo requires a new projection instead. */
  apply(entry: ReadableEntry): void {
    const { settings } = this.data;
    switch (entry.type) {
      case 'result':
        this.history.add(entry);
        return entry.results.forEach((result) => this.addResult(result, entry.versus));
      case 'create-profile':
        return this.createProfile(entry);
      case 'update-profile':
        return this.updateProfile(entry.profileId, entry.changes);
      case 'merge-profiles':
        return this.mergeProfiles(entry.id, entry.targetId, entry.sourceId);
      case 'delete-profile':
      case 'discard-profile':
        return this.removeProfile(entry.id, entry.profileId, entry.type === 'discard-profile');
      case 'link-device':
        return this.profiles.linkDevice(entry);
      case 'settings': {
        const gameOptions = { ...settings.gameOptions, ...entry.changes.gameOptions };
        const bindings = { ...settings.bindings, ...entry.changes.bindings };
        return void Object.assign(settings, entry.changes, { gameOptions, bindings });
      }
      case 'lags':
        return this.setLags(entry.screenId, entry.lags);
      default:
    }
  }

  private addBaseline({ profiles, settings }: StoreData): void {
    const { lags: _lags, calibrated: _calibrated, castLags, ...sharedSettings } = settings;
    Object.assign(this.data.settings, sharedSettings);
    if (castLags) this.setLags(CAST_SCREEN_ID, castLags);
    for (const profile of profiles) this.profiles.addCopy(profile);
  }

  private setLags(screenId: string, lags: Lags): void {
    if (screenId === CAST_SCREEN_ID) this.data.settings.castLags = lags;
    if (screenId === this.screenId) Object.assign(this.data.settings, { lags, calibrated: true });
  }

  private addResult(result: SavedResult, versus: boolean): void {
    const { profileId, category } = result;
    const profile = this.profiles.find(profileId) ?? this.restoreProfile(profileId);
    if (!this.playedCategoryKeys.has(getCategoryKey(category))) migrateLegacyRecords(this.data, category);
    this.playedCategoryKeys.add(getCategoryKey(category));
    addResult(profile, result, versus);
  }

  private createProfile({
    profileId: id,
    name,
    avatar,
    character,
  }: Extract<ReadableEntry, { type: 'create-profile' }>): void {
    const profile = this.profiles.find(id) ?? this.restoreProfile(id);
    if (name === '' || !this.placeholderIds.delete(id)) return;
    profile.avatar = avatar;
    profile.character ??= character;
    this.profiles.rename(profile, name);
  }

  /** Restores a profile that is in use although another copy removed it, or else creates a placeholder. */
  private restoreProfile(id: string): Profile {
    const removal = this.removedProfiles.find(({ profile }) => profile.id === id || profile.formerIds.includes(id));
    if (!removal) {
      this.placeholderIds.add(id);
      return this.profiles.add(createProfile(id));
    }
    this.removedProfiles = this.removedProfiles.filter((otherRemoval) => otherRemoval !== removal);
    this.undoableChanges = this.undoableChanges.filter(({ entryId }) => entryId !== removal.entryId);
    this.profiles.add(removal.profile);
    for (const link of removal.links) this.profiles.linkDevice(link);
    return this.profiles.find(id) ?? removal.profile;
  }

  private updateProfile(id: string, { name, seatOptions, ...preferences }: ProfileChanges): void {
    const profile = this.profiles.find(id);
    if (!profile) return;
    Object.assign(profile, preferences, { seatOptions: { ...profile.seatOptions, ...seatOptions } });
    if (name !== undefined) this.profiles.rename(profile, name);
  }

  private mergeProfiles(entryId: string, targetId: string, sourceId: string): void {
    const [target, source] = [this.profiles.find(targetId), this.profiles.find(sourceId)];
    if (!target || !source || target === source) return;
    this.undoableChanges.push({ entryId, name: source.name, targetName: target.name });
    this.profiles.merge(target, source);
  }

  private removeProfile(entryId: string, id: string, isAutomatic: boolean): void {
    const profile = this.profiles.find(id);
    // If another copy merged the profile meanwhile, removing it would also remove the merge's target.
    if (profile?.id !== id || (isAutomatic && profile.records.length > 0)) return;
    this.removedProfiles.push({ entryId, profile, links: this.profiles.remove(profile) });
    if (!isAutomatic) this.undoableChanges.push({ entryId, name: profile.name });
  }
}
