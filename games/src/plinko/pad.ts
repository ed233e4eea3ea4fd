import type { Pad, Player, Text, TextWidget } from 'swingcast/sdk';
import { msg } from './messages.ts';
import { BOARD_ART, PUCK_ART } from './pad-art.ts';
import { WIDGET_IDS } from './rules/inputs.ts';
import type { DropperSnapshot, Snapshot, Standing } from './rules/snapshot.ts';
import { findDropper } from './rules/state.ts';
import {
  describePoints,
  describeRound,
  describeShoves,
  describeTurn,
  formatGain,
  formatScoreEquation,
  REFUSAL_MESSAGES,
} from './text-format.ts';

function createTextWidget(id: string, size: TextWidget['size'], text: Text): TextWidget {
  return { type: 'text', id, size, text };
}

const formatCountdown = (seconds: number): Text => msg('Drops in {seconds} s', { seconds });

function buildAimingPad({ isRush, secondsLeft }: Snapshot, { padAim }: DropperSnapshot): Pad {
  return {
    widgets: [
      createTextWidget('status', 'title', isRush ? msg('Everyone aim!') : msg('Your turn!')),
      { ...createTextWidget('detail', 'body', formatCountdown(secondsLeft)), icon: 'clock' },
      {
        type: 'slider',
        id: WIDGET_IDS.aim,
        label: msg('Aim, and let go to drop'),
        value: padAim,
        tilt: true,
        art: BOARD_ART,
      },
      { type: 'button', id: WIDGET_IDS.drop, label: msg('Drop'), icon: 'puck', tone: 'primary' },
    ],
  };
}

function buildSwipePad(status: TextWidget, note: Text): Pad {
  return {
    widgets: [
      status,
      { type: 'surface', id: WIDGET_IDS.shove, label: msg('Shove'), mode: 'swipe', note, art: PUCK_ART },
    ],
    motion: { swings: true, touchable: true },
  };
}

/** The swipe surface is shown early, so that the player's thumb is in position when the pucks drop. */
function buildReadyPad({ secondsLeft }: Snapshot): Pad {
  const status = createTextWidget('status', 'title', msg('Get ready to shove!'));
  return buildSwipePad({ ...status, icon: 'check' }, formatCountdown(secondsLeft));
}

/** The surface stays enabled below the shove line, because a lagging TV may still show the puck above it. */
function buildShovingPad({ fall, shovesLeft, refusal }: DropperSnapshot, { control }: Player): Pad {
  const isOpen = fall?.isZoneOpen === true;
  const hint =
    control === 'motion' ? msg('Swipe, or flick the phone, the way it should go') : msg('Swipe the way it should go');
  const note = refusal ? REFUSAL_MESSAGES[refusal] : isOpen && shovesLeft !== 0 ? hint : msg('Watch it fall');
  const status = createTextWidget('status', 'title', isOpen ? describeShoves(shovesLeft) : msg('Too low to shove'));
  return buildSwipePad(isOpen ? status : { ...status, icon: 'lock' }, note);
}

function getHeadline(snapshot: Snapshot, { seat }: Standing): Text {
  if (snapshot.phase === 'tie-break') return msg('Tie-break!');
  if (snapshot.phase === 'finale' || snapshot.phase === 'over') {
    return snapshot.standings.length > 1 && snapshot.leaders.includes(seat) ? msg('You win!') : msg('Game over');
  }
  const landing = findDropper(snapshot, seat)?.landing;
  return landing ? formatGain(landing.points) : describeTurn(snapshot);
}

function getDetailText(snapshot: Snapshot, { seat, turnsAway }: Standing): Text {
  const { phase } = snapshot;
  const landing = findDropper(snapshot, seat)?.landing;
  if (phase === 'finale' || phase === 'over') return msg('Look at the TV');
  if (turnsAway === null) return msg('You have no pucks left');
  if (turnsAway === 0) return landing ? formatScoreEquation(landing) : '';
  return turnsAway === 1 ? msg("You're next") : msg('{n} turns until yours', { n: turnsAway });
}

function buildSpectatorPad(snapshot: Snapshot, standing: Standing): Pad {
  return {
    widgets: [
      { ...createTextWidget('status', 'hero', getHeadline(snapshot, standing)), icon: 'tv', art: PUCK_ART },
      createTextWidget('detail', 'title', getDetailText(snapshot, standing)),
      createTextWidget('total', 'body', describePoints(standing.total)),
      createTextWidget('round', 'note', describeRound(snapshot)),
    ],
  };
}

export function buildPad(snapshot: Snapshot, player: Player): Pad {
  const dropper = findDropper(snapshot, player.seat);
  if (dropper && snapshot.phase === 'aiming')
    return dropper.isReady ? buildReadyPad(snapshot) : buildAimingPad(snapshot, dropper);
  if (dropper && snapshot.phase === 'falling' && !dropper.landing) return buildShovingPad(dropper, player);
  const standing = snapshot.standings.find(({ seat }) => seat === player.seat);
  return standing ? buildSpectatorPad(snapshot, standing) : { widgets: [] };
}
