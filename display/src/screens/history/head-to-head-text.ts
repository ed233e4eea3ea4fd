import type { Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { HeadToHead } from '../../session/history/history.ts';

/** `isOpponentImplied` omits the second name, as when only those two are in the room. */
export function formatHeadToHead({ profiles, winCounts }: HeadToHead, isOpponentImplied = false): Text {
  const [[{ name }, { name: opponent }], [wins, losses]] = [profiles, winCounts];
  if (wins === losses) return msg('{name} and {opponent} are level, {wins}–{losses}', { name, opponent, wins, losses });
  if (isOpponentImplied) return msg('{name} leads {wins}–{losses}', { name, wins, losses });
  return msg('{name} leads {opponent} {wins}–{losses}', { name, opponent, wins, losses });
}
