// Builds match results beyond the score: record categories, achievements and suggested lessons.
import { joined, type Outcome, type Result, type Setup } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import { LEVEL_NAMES } from '../names.ts';
import { getLevelName, getMode, hasOpponents } from '../options.ts';
import { findMatchRival, formatRivalTitle, getRivalAchievementId, getRivalNumber, RIVALS } from '../rivals.ts';
import { HELP, MEDALS } from '../tuning.ts';
import type { Entrant } from './entrant.ts';
import { KNOCK_UP_ACHIEVEMENT_ID } from './knock-up.ts';
import type { Mode } from './modes/mode.ts';
import type { PlayerStats } from './player-stats.ts';

export interface PlayerRecord {
  entrant: Entrant;
  playerStats: PlayerStats;
}

type Category = Required<Pick<Outcome, 'category' | 'categoryId'>>;

const CATEGORIES = {
  solo: msg('Solo'),
  coop: msg('Co-op'),
  singles: msg('Classic singles'),
  doubles: msg('Classic doubles'),
  knockout: msg('Knockout'),
  ladder: msg('Rivals'),
};

export function getCategory(setup: Setup): Category {
  const mode = getMode(setup);
  const classicCategoryId = findMatchRival(setup) ? 'ladder' : setup.players.length > 2 ? 'doubles' : 'singles';
  const categoryId = mode === 'classic' ? classicCategoryId : mode;
  return { category: CATEGORIES[categoryId], categoryId };
}

/** Records are stored per level. The bare mode id is reserved for version 1 records, whose rules were different. */
function getRecordCategory({ player }: Entrant, setup: Setup): Category & Pick<Result, 'note'> {
  const { category, categoryId } = getCategory(setup);
  const isCustom = Boolean(Number(setup.options.flightMs) || Number(setup.options.windowMs));
  const level = isCustom ? 'custom' : getLevelName(player.options);
  const note = LEVEL_NAMES[level];
  return { category: joined([category, note], ' · '), categoryId: `${categoryId}-${level}`, note };
}

function getEarnedIds({ entrant, playerStats }: PlayerRecord, mode: Mode, setup: Setup): string[] {
  const rival = findMatchRival(setup);
  const beatenRival = mode.isOver && mode.getRanking(entrant.player.seat).rank === 1 ? rival : null;
  return [
    ...(entrant.knockUp.isPassed ? [KNOCK_UP_ACHIEVEMENT_ID] : []),
    ...(playerStats.maxRallyLength >= MEDALS.rallyShots ? ['marathon'] : []),
    ...(playerStats.tier >= MEDALS.tier ? ['grid-master'] : []),
    ...(beatenRival ? [getRivalAchievementId(beatenRival)] : []),
    ...(beatenRival && getRivalNumber(beatenRival) === RIVALS.length ? ['champion'] : []),
  ];
}

export function buildResult(playerRecord: PlayerRecord, mode: Mode, setup: Setup): Result {
  const { entrant, playerStats } = playerRecord;
  const { seat } = entrant.player;
  const versus = hasOpponents(setup);
  const rival = findMatchRival(setup);
  const baseResult = {
    seat,
    ...mode.getRanking(seat),
    stats: playerStats.buildStats(!versus),
    figures: [playerStats.buildShotMap()],
    awards: playerStats.buildAwards(),
  };
  if (rival?.seat === seat) return { ...baseResult, note: formatRivalTitle(rival) };
  const skillShown = versus ? null : playerStats.estimateSkill();
  return {
    ...baseResult,
    ...getRecordCategory(entrant, setup),
    earned: getEarnedIds(playerRecord, mode, setup),
    ...(skillShown !== null && { skillShown }),
    ...(entrant.isAutoLevel && { seatOptions: { autoLevel: Math.round(10 * entrant.baseLevelStep) / 10 } }),
  };
}

function isStruggling({ entrant, playerStats }: PlayerRecord, playedMs: number): boolean {
  const { failedBallCount, returnCount } = playerStats;
  if (entrant.player.control === 'bot' || returnCount >= HELP.returnCountThreshold) return false;
  return failedBallCount > 0 && (playedMs < HELP.shortMatchMs || failedBallCount > returnCount);
}

/** Returns the ids of the lessons to suggest if a human player returned few balls. */
export function getSuggestedLessons(playerRecords: PlayerRecord[], playedMs: number): string[] {
  const strugglingRecords = playerRecords.filter((record) => isStruggling(record, playedMs));
  if (strugglingRecords.length === 0) return [];
  const hasMotionPlayer = strugglingRecords.some(({ entrant }) => entrant.player.control === 'motion');
  return ['rally-how-to-play', hasMotionPlayer ? 'warm-up' : 'rally-practice'];
}
