import type { Prompt } from 'swingcast/sdk/view';
import type { RiderSnapshot, Snapshot } from '../rules/snapshot.ts';

/** Below the riders, and across the divider of a split screen. */
const PROMPT_BOX = { x: 770, y: 776, width: 380, height: 250 };
/** With three players, the prompt uses the fourth pane, and the standings are hidden until it closes. */
const SPARE_PANE_PROMPT_BOX = { x: 1040, y: 706, width: 520, height: 320 };
/** The prompt shows until the player's first hit, or until this many notes have passed without one. */
const MAX_PROMPTED_NOTE_COUNT = 4;

export const isPrompted = ({ presence, score, firstNoteIndex }: RiderSnapshot): boolean =>
  presence === 'present' && score === 0 && firstNoteIndex < MAX_PROMPTED_NOTE_COUNT;

export function getPrompt({ riders }: Snapshot, seat: number): Prompt | null {
  if (!riders.some((rider) => rider.seat === seat && isPrompted(rider))) return null;
  return { box: riders.length === 3 ? SPARE_PANE_PROMPT_BOX : PROMPT_BOX };
}
