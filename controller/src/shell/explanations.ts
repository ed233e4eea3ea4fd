import type { IconName } from '@swingcast/shared/pad';
import type { SeatRefusalCause } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import type { LinkEndReason } from '../link/index.ts';
import { msg } from '../messages.ts';
import type { MotionProblem } from './motion-input.ts';

export interface Explanation {
  icon: IconName;
  title: Text;
  text: Text;
}

/** `retry` is the retry button's label; without it, the player must pass the landing page again. */
export const LINK_END_EXPLANATIONS: Record<LinkEndReason | SeatRefusalCause, Explanation & { retry?: Text }> = {
  full: {
    icon: 'people',
    title: msg('This room is full'),
    text: msg('All eight seats are taken. When someone leaves, try again.'),
    retry: msg('Try again'),
  },
  locked: {
    icon: 'lock',
    title: msg('This room is locked'),
    text: msg('Ask the player with the crown to unlock it, then try again.'),
    retry: msg('Try again'),
  },
  removed: {
    icon: 'leave',
    title: msg('You were removed'),
    text: msg('Ask the player with the crown to let you back in.'),
    retry: msg('Join again'),
  },
  replaced: {
    icon: 'phone',
    title: msg('Playing in another tab'),
    text: msg('Your seat moved to a newer Swingcast page on this phone.'),
    retry: msg('Play here'),
  },
  left: {
    icon: 'leave',
    title: msg('Thanks for playing'),
    text: msg('You have left the room.'),
    retry: msg('Join again'),
  },
  declined: {
    icon: 'close',
    title: msg('Not this time'),
    text: msg('The request was turned down.'),
    retry: msg('Try again'),
  },
  lockout: {
    icon: 'clock',
    title: msg('Closed for a moment'),
    text: msg('Someone was just removed, so nobody new can join for up to a minute.'),
    retry: msg('Try again'),
  },
  'no-code': { icon: 'lock', title: msg('Scan the QR code'), text: msg('The TV does not recognize this phone.') },
  busy: {
    icon: 'clock',
    title: msg('Too many requests'),
    text: msg('Scan the QR code on the TV, or ask again in a few minutes.'),
    retry: msg('Try again'),
  },
  unanswered: {
    icon: 'clock',
    title: msg('Nobody answered'),
    text: msg('The player with the crown can answer between matches, or in a pause.'),
    retry: msg('Try again'),
  },
  deleted: { icon: 'person', title: msg('This profile was deleted'), text: msg('It can be restored on the TV.') },
  moved: { icon: 'phone', title: msg('Playing on another phone'), text: msg('Your seat moved to that phone.') },
  reassigned: {
    icon: 'people',
    title: msg('Your seat was given away'),
    text: msg('This phone was away, and someone else needed it.'),
    retry: msg('Join again'),
  },
  'no-room': {
    icon: 'help',
    title: msg('No room has that code'),
    text: msg('It may be mistyped or out of date. Scan the QR code on the TV, or type the code beside it.'),
  },
  'too-many': {
    icon: 'clock',
    title: msg('Too many tries'),
    text: msg('Wait a minute, check the code on the TV, and try again.'),
    retry: msg('Try again'),
  },
  crowded: {
    icon: 'people',
    title: msg('This room is full'),
    text: msg('Too many pages are connected to it. Close any spare tabs, then try again.'),
    retry: msg('Try again'),
  },
  'room-closed': {
    icon: 'tv',
    title: msg('This room has closed'),
    text: msg('Its TV has been gone too long. Open Swingcast on the TV and scan its QR code.'),
    retry: msg('Try again'),
  },
  unreachable: {
    icon: 'wifi',
    title: msg('Cannot reach the game'),
    text: msg(
      'Check that this phone is on the same Wi-Fi as the TV, and that Swingcast is still running. On Android, allow this browser “Nearby devices”.',
    ),
    retry: msg('Try again'),
  },
  protocol: {
    icon: 'again',
    title: msg('Swingcast was updated'),
    text: msg('Reload this page to carry on. Your seat is kept.'),
    retry: msg('Reload'),
  },
};

export const MOTION_PROBLEM_EXPLANATIONS: Record<MotionProblem, Explanation> = {
  'needs-tap': { icon: 'swing', title: msg('One more tap'), text: msg('This browser asks before it shares motion.') },
  denied: {
    icon: 'lock',
    title: msg('Motion was refused'),
    text: msg('To be asked again, allow motion sensors in the site settings, or close the browser and reopen it.'),
  },
  insecure: {
    icon: 'lock',
    title: msg('Motion needs a secure page'),
    text: msg('Browsers share motion only over HTTPS, and this page is plain HTTP.'),
  },
  'no-gyro': { icon: 'phone', title: msg('No gyroscope'), text: msg('This phone cannot tell how it is turning.') },
  'no-sensors': {
    icon: 'phone',
    title: msg('No motion sensors'),
    text: msg('This device has none, or its browser blocks them in the site settings.'),
  },
  'not-loaded': {
    icon: 'wifi',
    title: msg('Motion has not loaded'),
    text: msg('Check the Wi-Fi and reload this page.'),
  },
  stalled: { icon: 'warning', title: msg('Motion has stopped'), text: msg('The sensors have gone quiet.') },
};
