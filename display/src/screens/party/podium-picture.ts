import { createBackItem } from '@swingcast/sdk/menus';
import { dateText, joined, type Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { AwardedStanding } from '../../session/party/awards.ts';
import { getEveningDate } from '../../store/match-history.ts';
import { formatOrdinal } from '../components/figures.ts';
import type { Person } from '../history/person.ts';
import type { Screen, ScreenHost } from '../screen.ts';
import { formatPoints } from './party-components.ts';

/** A screen for one phone, which draws the picture itself. */
export function createPictureScreen(
  host: ScreenHost,
  title: Text,
  players: (AwardedStanding & { person: Person })[],
): Screen {
  const date = getEveningDate(Date.now());
  const picture = {
    type: 'picture',
    id: 'picture',
    title,
    note: joined(['Swingcast', dateText(Date.parse(`${date}T12:00`), 'date')], ' · '),
    label: msg('Save the picture'),
    fileName: `swingcast-${date}.png`,
    people: players.map(({ person, rank, points, award }) => ({
      ...person,
      isWinner: rank === 1,
      standing: joined([formatOrdinal(rank), formatPoints(points)], ' · '),
      award: award.title,
    })),
  } as const;
  return { title, getHeaderWidgets: () => [picture], getMemberItems: () => [createBackItem(host)] };
}
