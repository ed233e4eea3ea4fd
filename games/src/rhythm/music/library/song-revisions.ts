// Copies of a song merge part by part, so that an edit on a stale copy cannot undo an edit to another part.
import type { SongEntry, SongRevisions, SongVersion, StoredSong } from './song-store.ts';

const PARTS = ['names', 'nudge', 'chart'] as const;

const NO_REVISIONS: SongRevisions = { added: 0, removed: 0, names: 0, nudge: 0, chart: 0 };

function splitEntry({
  title,
  titleText,
  artist,
  isRenamed,
  nudgeMs,
  ...chart
}: SongEntry): Record<(typeof PARTS)[number], Partial<SongEntry>> {
  return { names: { title, titleText, artist, isRenamed }, nudge: { nudgeMs }, chart };
}

/** Later than every time in `revisions`, even if this screen's clock is behind. */
const getNextTime = (revisions: SongRevisions): number =>
  Math.max(Date.now(), Math.max(...Object.values(revisions)) + 1);

export const formatRevisions = ({ added, removed, names, nudge, chart }: SongRevisions): string =>
  [added, removed, names, nudge, chart].join('-');

/** For an entry with no recorded times. An edited part outranks only an unedited one. */
export function inferRevisions({ isRenamed, nudgeMs, corrections = {} }: SongEntry): SongRevisions {
  const chart = Object.keys(corrections).length > 0 ? 1 : 0;
  return { added: 1, removed: 0, names: isRenamed ? 1 : 0, nudge: nudgeMs ? 1 : 0, chart };
}

/** Returns the revisions after `entry` replaces `previousEntry`, or is added. */
export function reviseSong(entry: SongEntry, previousEntry?: SongEntry, stored?: SongRevisions): SongRevisions {
  if (!previousEntry)
    return { ...inferRevisions(entry), added: getNextTime(stored ?? NO_REVISIONS), removed: stored?.removed ?? 0 };
  const revisions = { ...(stored ?? inferRevisions(previousEntry)) };
  const [parts, previousParts, time] = [splitEntry(entry), splitEntry(previousEntry), getNextTime(revisions)];
  for (const part of PARTS)
    if (JSON.stringify(parts[part]) !== JSON.stringify(previousParts[part])) revisions[part] = time;
  return revisions;
}

export const reviseRemoval = (stored = NO_REVISIONS): SongRevisions => ({
  ...NO_REVISIONS,
  removed: getNextTime(stored),
});

/** Only adding a song again outranks its removal. Fields beside `entry` come from the version whose chart wins. */
export function mergeVersions<Song extends StoredSong>(versions: SongVersion<Song>[]): SongVersion<Song> {
  const removed = Math.max(0, ...versions.map(({ revisions }) => revisions.removed));
  const survivors = versions.flatMap(({ revisions, song }) =>
    song && revisions.added > removed ? { revisions, song } : [],
  );
  const [names, nudge, chart] = PARTS.map(
    (part) =>
      [...survivors].sort((a, b) => b.revisions[part] - a.revisions[part] || b.revisions.added - a.revisions.added)[0],
  );
  if (!names || !nudge || !chart) return { revisions: { ...NO_REVISIONS, removed } };
  const entry = { ...chart.song.entry, ...splitEntry(names.song.entry).names, ...splitEntry(nudge.song.entry).nudge };
  const added = Math.max(...survivors.map(({ revisions }) => revisions.added));
  return {
    revisions: {
      added,
      removed,
      names: names.revisions.names,
      nudge: nudge.revisions.nudge,
      chart: chart.revisions.chart,
    },
    song: { ...chart.song, entry, chart: { ...chart.song.chart, title: entry.title, artist: entry.artist } },
  };
}
