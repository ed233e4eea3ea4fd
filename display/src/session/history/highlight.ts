import { type Outcome, TICK_MS } from '@swingcast/sdk/engine';
import type { MatchView } from '@swingcast/sdk/engine/match-port';
import { clamp } from '@swingcast/shared/math';
import { serializeMessages } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { Clip } from '../../store/result-format.ts';

const DEFAULT_RANGE = { beforeMs: 4000, afterMs: 1500 };
const MAX_RANGE = { beforeMs: 7000, afterMs: 3000 };
/** Added to a highlight's merit, so that people outrank bots and the winner is preferred. */
const MERIT_BONUSES = { person: 0.5, winner: 0.2 };
const PARTY_CLIP_MS = 4000;

type FinishedMatch = Pick<MatchView, 'highlights' | 'setup' | 'ticks'>;

/** Returns the match's best highlight, the latest among equals, or its last seconds if the game marked none. */
export function selectHighlight({ highlights, setup, ticks }: FinishedMatch, outcome: Outcome, replayId: string): Clip {
  const durationMs = ticks * TICK_MS;
  function getPriority({ seat, merit }: FinishedMatch['highlights'][number]): number {
    const isBot = setup.players.some((player) => player.seat === seat && player.control === 'bot');
    const isWinner = outcome.results.some((result) => result.seat === seat && result.rank === 1);
    return merit + (isBot ? 0 : MERIT_BONUSES.person) + (isWinner ? MERIT_BONUSES.winner : 0);
  }
  const finish = { title: msg('The finish'), merit: 0, atMs: durationMs, beforeMs: 5000 };
  const best = highlights.reduce<(typeof highlights)[number]>(
    (leader, highlight) => (leader === finish || getPriority(highlight) >= getPriority(leader) ? highlight : leader),
    finish,
  );
  const { title, merit, atMs, beforeMs = DEFAULT_RANGE.beforeMs, afterMs = DEFAULT_RANGE.afterMs } = best;
  const startMs = Math.max(0, atMs - clamp(beforeMs, 0, MAX_RANGE.beforeMs));
  const endMs = Math.min(durationMs, atMs + clamp(afterMs, 0, MAX_RANGE.afterMs));
  const seat = setup.players.find((player) => player.seat === best.seat)?.seat;
  return {
    replayId,
    title: serializeMessages(title),
    seat,
    merit,
    startMs: Math.round(startMs),
    endMs: Math.round(endMs),
  };
}

/** Retains only the end of `clip`, which has its climax. */
export const shortenClip = (clip: Clip): Clip => ({
  ...clip,
  startMs: Math.max(clip.startMs, clip.endMs - PARTY_CLIP_MS),
});

const REEL_CLIP_COUNT = 3;

/** Returns the best of `clips`, shortened, in their original order. */
export function selectReel(clips: Clip[]): Clip[] {
  const bestClips = [...clips].sort((a, b) => b.merit - a.merit).slice(0, REEL_CLIP_COUNT);
  return clips.filter((clip) => bestClips.includes(clip)).map(shortenClip);
}
