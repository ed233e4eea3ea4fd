import { type ButtonWidget, joined, nameOf, type Pad, type Player, type Text, type TextWidget } from 'swingcast/sdk';
import { describeHook, describeSpeed, describeTurn, getCallName } from './format.ts';
import { msg } from './messages.ts';
import { BALL_ART, PINS_ART } from './pad-art.ts';
import { WIDGETS } from './rules/inputs.ts';
import type { LaneSnapshot, Snapshot } from './rules/snapshot.ts';

const SKIP_BUTTON: ButtonWidget = {
  type: 'button',
  id: WIDGETS.skip,
  label: msg('Skip replay'),
  icon: 'next',
  tone: 'primary',
};

function createTextWidget(id: string, size: TextWidget['size'], text: Text): TextWidget {
  return { type: 'text', id, size, text };
}

function describeSteps(steps: number): Text {
  if (steps === 0) return msg('Middle');
  return steps < 0 ? msg('{steps} left // of the middle', { steps: -steps }) : msg('{steps} right', { steps });
}

function getAdvice({ secondsLeft, wasThrowCancelled, lesson }: LaneSnapshot, isMotion: boolean): Text | undefined {
  if (secondsLeft !== null) return msg('It rolls in {seconds} s', { seconds: secondsLeft });
  if (wasThrowCancelled)
    return isMotion ? msg('Keep your thumb down until the ball has gone') : msg('Swipe further, and faster');
  if (lesson === 'hook') return isMotion ? msg('Turn your wrist to curve it') : msg('Bend your swipe to curve it');
  return undefined;
}

function createBumpersButtons({ hasBumpers, canToggleBumpers }: LaneSnapshot): ButtonWidget[] {
  if (!canToggleBumpers) return [];
  return [{ type: 'button', id: WIDGETS.bumpers, label: msg('Bumpers'), selected: hasBumpers, tone: 'quiet' }];
}

function createAimingPad({ turnSeat }: Snapshot, lane: LaneSnapshot, { control }: Player): Pad {
  const isMotion = control === 'motion';
  const throwLabel = isMotion ? msg('Hold and swing') : msg('Swipe up');
  // Shows the name, because two players on one lane may share a phone.
  const turnWidget = createTextWidget('status', 'title', msg('{name}, your turn!', { name: lane.name }));
  return {
    widgets: [
      ...(turnSeat === null ? [] : [turnWidget]),
      ...createBumpersButtons(lane),
      { type: 'stepper', id: WIDGETS.step, label: msg('Step'), value: describeSteps(lane.stance.steps) },
      { type: 'pointer', id: WIDGETS.aim, label: msg('Drag to aim'), art: PINS_ART },
      {
        type: 'throw',
        id: WIDGETS.throw,
        style: 'underarm',
        label: throwLabel,
        note: getAdvice(lane, isMotion),
        art: BALL_ART,
      },
    ],
  };
}

function getHeadline(snapshot: Snapshot, lane: LaneSnapshot): Text {
  if (snapshot.phase !== 'playing')
    return snapshot.lanes.length > 1 && snapshot.leaders.includes(lane.seat) ? msg('You win!') : msg('Game over');
  if (lane.phase === 'rolling') return msg('Watch the TV');
  if (lane.phase !== 'waiting' && lane.call) return getCallName(lane.call);
  if (snapshot.turnSeat !== null) return describeTurn(nameOf(snapshot.lanes, snapshot.turnSeat));
  return lane.isFinished ? msg('All done') : msg('Get ready');
}

function createWatchingPad(snapshot: Snapshot, lane: LaneSnapshot): Pad {
  const delivery = lane.shot?.delivery;
  const deliveryText = delivery && joined([describeSpeed(delivery.speedMps), describeHook(delivery.hook)], ' · ');
  const skippableSeats = [lane.seat, snapshot.turnSeat];
  const canSkip = snapshot.lanes.some(({ phase, seat }) => phase === 'replay' && skippableSeats.includes(seat));
  return {
    widgets: [
      { ...createTextWidget('status', 'hero', getHeadline(snapshot, lane)), icon: 'tv', art: PINS_ART },
      ...(deliveryText ? [createTextWidget('ball', 'title', deliveryText)] : []),
      createTextWidget('score', 'body', msg('Score: {score}', { score: lane.score })),
      ...(canSkip ? [SKIP_BUTTON] : []),
    ],
  };
}

export function createPad(snapshot: Snapshot, player: Player): Pad {
  const lane = snapshot.lanes.find(({ seat }) => seat === player.seat);
  if (!lane) return { widgets: [] };
  return lane.phase === 'aiming' ? createAimingPad(snapshot, lane, player) : createWatchingPad(snapshot, lane);
}
