import type { Pad, Player, Text, Widget } from 'swingcast/sdk';
import { formatAimHint, formatProgress } from './labels.ts';
import { msg } from './messages.ts';
import { BOARD_ART, DART_ART } from './pad-art.ts';
import { suggestBed } from './rules/scoring.ts';
import { getCurrentThrower, type Snapshot } from './rules/state.ts';
import { DARTS_PER_TURN } from './tuning.ts';

export const AIM = 'aim';
export const THROW = 'throw';

function createThrowWidgets(snapshot: Snapshot, usesMotion: boolean): Widget[] {
  const aimHint = formatAimHint(suggestBed(snapshot.mode, getCurrentThrower(snapshot).remaining));
  const label = usesMotion ? msg('Hold and flick') : msg('Swipe up to throw');
  const note = msg('Dart {dart} of {darts}', { dart: snapshot.turn.darts.length + 1, darts: DARTS_PER_TURN });
  return [
    { type: 'text', id: 'advice', text: aimHint, size: 'title' },
    { type: 'pointer', id: AIM, label: msg('Drag to aim'), art: BOARD_ART },
    { type: 'throw', id: THROW, style: 'overarm', label, note, art: DART_ART },
  ];
}

function getStatusText(snapshot: Snapshot, seat: number): Text {
  const { phase } = snapshot;
  if (phase === 'intro') return msg('Get ready');
  if (phase === 'finale' || phase === 'over') return msg('Game over');
  const thrower = getCurrentThrower(snapshot);
  return thrower.seat === seat ? msg('Your turn is over') : msg('{name} is throwing', { name: thrower.name });
}

export function createPad(snapshot: Snapshot, { seat, control }: Player): Pad {
  const isThrowing = snapshot.phase === 'aiming' && getCurrentThrower(snapshot).seat === seat;
  if (isThrowing) return { widgets: createThrowWidgets(snapshot, control === 'motion') };
  const remaining = snapshot.throwers.find((thrower) => thrower.seat === seat)?.remaining ?? 0;
  const text = formatProgress(snapshot.mode, remaining);
  const progress: Widget = { type: 'text', id: 'progress', text, size: 'hero', icon: 'tv', art: BOARD_ART };
  return { widgets: [progress, { type: 'text', id: 'status', text: getStatusText(snapshot, seat) }] };
}
