// Menu items that several match screens share.
import type { Listing } from '@swingcast/sdk/engine';
import { type ButtonItem, createButtonItem } from '@swingcast/sdk/menus';
import { msg } from '../../messages.ts';
import type { MatchReport } from '../../session/match/report.ts';
import type { TvSession } from '../../session/tv-session.ts';
import type { Ui } from '../screen.ts';

export function createLessonItem({ matches }: TvSession, listing: Listing): ButtonItem {
  const { id, title, icon, tagline } = listing.meta;
  return createButtonItem(`lesson ${id}`, title, () => matches.start({ listing }), { icon, help: tagline });
}

export function createSaveReplayItem(
  { platform, session }: Ui,
  { replayId }: Pick<MatchReport, 'replayId'>,
): ButtonItem {
  async function saveReplay(): Promise<void> {
    const replay = await session.matches.replays.load(replayId);
    platform.downloadFile(`swingcast-${replay.game}-${replay.seed}.json`, JSON.stringify(replay));
  }
  return createButtonItem('save-replay', msg('Save replay'), saveReplay, { icon: 'save' });
}
