// A player's records, as cards on their phone.
import {
  createBackItem,
  createHeadingWidget,
  createNoteWidget,
  createStepperItem,
  wrapIndex,
} from '@swingcast/sdk/menus';
import type { CardWidget } from '@swingcast/shared/pad';
import { deserializeText, numberText, type Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { TvSession } from '../../session/tv-session.ts';
import type { GameRecord, Profile } from '../../store/store-format.ts';
import { getGameTitle } from '../components/game-title.ts';
import { PARTY_TILE } from '../party/party-tile.ts';
import type { Screen, Ui } from '../screen.ts';

/** These keep the pad within the relay's payload limit for any game. */
const MAX_STAT_COUNT = 14;
const MAX_MEDAL_COUNT = 8;

const createFigure = (label: Text, value: number): CardWidget['figures'][number] => ({
  label,
  value: numberText(value),
});

function createRecordCards({ gameRegistry }: TvSession, profile: Profile, record: GameRecord): CardWidget[] {
  const { game, played, wins, losses, bestScore } = record;
  const meta = gameRegistry.find(game)?.meta;
  const { icon, colour } = meta ?? PARTY_TILE;
  const progress = profile.progress[game];
  const stats = record.stats.filter(({ value }) => value !== 0).slice(0, MAX_STAT_COUNT);
  const medals = (meta?.medals ?? []).map(({ id, title, goal }) => ({
    title,
    goal,
    isEarned: progress?.earned.includes(id) ?? false,
  }));
  const cards: Omit<CardWidget, 'type' | 'colour'>[] = [
    {
      id: 'summary',
      title: getGameTitle(gameRegistry, game),
      note: deserializeText(record.category),
      icon,
      figures: [
        ...(bestScore === null ? [] : [createFigure(msg('Best // a column'), bestScore)]),
        createFigure(msg('Played // a column'), played),
        ...(wins + losses > 0 ? [createFigure(msg('Won // a column'), wins)] : []),
        ...(progress ? [{ label: msg('Rating'), value: String(progress.rating) }] : []),
      ],
      medals: medals.slice(0, MAX_MEDAL_COUNT),
    },
  ];
  const statFigures = stats.map(({ label, value }) => createFigure(deserializeText(label), value));
  if (stats.length > 0) cards.push({ id: 'stats', title: msg('Details'), icon: 'search', figures: statFigures });
  return cards.map((card) => ({ ...card, type: 'card', colour }));
}

export function createRecordsScreen(ui: Ui): Screen {
  const { profiles } = ui.session;
  let index = 0;
  return {
    title: msg('Your records'),
    getHeaderWidgets(member) {
      const isEmpty = profiles.getForMember(member).records.length === 0;
      const heading = createHeadingWidget(msg('Your records'));
      return isEmpty ? [heading, createNoteWidget(msg('Finish a match and it shows here.'))] : [heading];
    },
    getMemberItems(member) {
      const recordCount = profiles.getForMember(member).records.length;
      const handleStep = (direction: number): unknown => (index = wrapIndex(index, direction, recordCount));
      const position = msg('{number} of {count}', { number: index + 1, count: recordCount });
      const stepperItems = recordCount > 1 ? [createStepperItem('record', msg('Record'), position, handleStep)] : [];
      return [...stepperItems, createBackItem(ui.getPhoneMenu(member))];
    },
    getFooterWidgets(member) {
      const profile = profiles.getForMember(member);
      const record = profile.records[index];
      return record ? createRecordCards(ui.session, profile, record) : [];
    },
  };
}
