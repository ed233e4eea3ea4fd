import type { ScreenSource } from '../store/room-state.ts';
import type { Activity } from './activities.ts';
import type { Screen } from './screen.ts';

export interface StackEntry {
  screen: Screen;
  source: ScreenSource;
  activity?: Activity;
}

const isSameActivity = (a: Activity | undefined, b: Activity | undefined): boolean =>
  a?.kind === b?.kind && a?.subject === b?.subject;

/** The open screens, with the lobby at the bottom. Only the top one is rendered. */
export class ScreenStack {
  private readonly entries: StackEntry[] = [];
  private readonly lobby: Screen;
  private readonly onChange: (sources: ScreenSource[]) => void;

  constructor(lobby: Screen, onChange: (sources: ScreenSource[]) => void) {
    this.lobby = lobby;
    this.onChange = onChange;
  }

  get top(): Screen {
    return this.entries[this.entries.length - 1]?.screen ?? this.lobby;
  }

  get all(): Screen[] {
    return [this.lobby, ...this.entries.map(({ screen }) => screen)];
  }

  get isAtHome(): boolean {
    return this.entries.length === 0;
  }

  open(entry: StackEntry): void {
    this.splice(this.entries.length, [entry]);
  }

  /** Closes `screen` and all screens above it. */
  close(screen: Screen): void {
    const index = this.entries.findIndex((entry) => entry.screen === screen);
    if (index >= 0) this.splice(index);
  }

  setEntries(entries: StackEntry[]): void {
    this.splice(0, entries);
  }

  /** Closes the screens of ended activities and all above them. Returns the activities that have no screen yet. */
  closeEndedActivities(activities: Activity[]): Activity[] {
    const activityEntries = this.entries.filter(({ activity }) => activity);
    const firstEndedEntry = activityEntries.find(({ activity }, index) => !isSameActivity(activity, activities[index]));
    if (firstEndedEntry) this.close(firstEndedEntry.screen);
    return activities.slice(firstEndedEntry ? activityEntries.indexOf(firstEndedEntry) : activityEntries.length);
  }

  /** Replaces the entries from `index` up. */
  private splice(index: number, newEntries: StackEntry[] = []): void {
    const closedEntries = this.entries.splice(index, this.entries.length, ...newEntries);
    for (const { screen } of closedEntries.reverse()) screen.onClose?.();
    this.onChange(this.entries.map(({ source }) => source));
  }
}
