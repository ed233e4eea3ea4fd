import { MIN_SWING_STRENGTH, type Pad, type Player, type Widget } from 'swingcast/sdk';
import { msg } from './messages.ts';
import type { LaneSnapshot, Snapshot } from './rules/snapshot.ts';
import { HAND_BUTTON, HIT_BUTTON, TARGET_MESSAGES } from './tuning.ts';

export const HAND_LABELS = { left: msg('Left-handed'), right: msg('Right-handed') };
/** The label of the correction button, by detected hand. */
const HAND_CORRECTION_LABELS = { left: msg('No, I am right-handed'), right: msg('No, I am left-handed') };

function buildSummaryWidgets(hand: LaneSnapshot['hand']): Widget[] {
  if (!hand) return [{ type: 'text', id: 'call', text: msg('All done'), size: 'hero', icon: 'tv' }];
  return [
    { type: 'text', id: 'call', text: HAND_LABELS[hand], size: 'hero', icon: 'check' },
    { type: 'button', id: HAND_BUTTON, label: HAND_CORRECTION_LABELS[hand], tone: 'quiet' },
  ];
}

export function buildPad({ lanes, isSummaryPhase }: Snapshot, { seat, control }: Player): Pad {
  const lane = lanes.find((candidate) => candidate.seat === seat);
  if (isSummaryPhase) return { widgets: buildSummaryWidgets(lane?.hand ?? null) };
  // No button yet, because the hand that has just swung is still touching the screen.
  if (!lane?.target) return { widgets: buildSummaryWidgets(null) };
  if (control !== 'motion') {
    const note = msg('Touch needs no warm-up, so this is just for fun');
    return {
      widgets: [{ type: 'button', id: HIT_BUTTON, label: msg('Hit it!'), note, icon: 'touch', tone: 'primary' }],
    };
  }
  const { title, hint } = TARGET_MESSAGES[lane.target];
  return {
    widgets: [
      { type: 'text', id: 'call', text: title, size: 'hero', icon: 'swing' },
      { type: 'text', id: 'hint', text: hint },
    ],
    motion: { swings: true, pose: true, softest: MIN_SWING_STRENGTH },
  };
}
