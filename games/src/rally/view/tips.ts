import { COLOURS, easeInOut, SAFE, type Setup, STAGE_WIDTH, type Text } from 'swingcast/sdk';
import { type Frame, Label } from 'swingcast/sdk/view';
import { isTouchOnly } from '../controls.ts';
import { msg } from '../messages.ts';
import { getMode } from '../options.ts';
import { findMatchRival } from '../rivals.ts';

const TIP_DURATION_MS = 9000;
const FADE_MS = 700;
const SLIDE_DISTANCE = 80;

const HEIGHT_TIP = msg('Turn your phone’s screen up for a high ball, and down for a smash');
const SPIN_TIP = msg('Roll your wrist, or swipe a square, for spin: each kind adds 0.1');
const TOUCH_TIPS = new Map<Text, Text>([
  [HEIGHT_TIP, msg('Tap the top row for a high ball, and the bottom row for a smash')],
  [SPIN_TIP, msg('Swipe a square for spin: each kind adds 0.1')],
]);

const BASIC_TIPS = [
  msg('Swing just after the bounce, while your end is lit'),
  HEIGHT_TIP,
  msg('One swing for each ball: a restless arm plays a weak shot'),
];

const TIPS_BY_MODE = {
  team: [
    msg('Fill a row, column or diagonal to upgrade its squares'),
    msg('Upgrade all nine squares to reach the next tier and an extra life'),
    msg('Every ten shots of a rally add 0.1 to the multiplier'),
    msg('Mark the four corners, then the centre: that X jumps a tier'),
  ],
  classic: [
    msg('Swing early to hit across the table, and late to hit down the line'),
    msg('Make them run: a ball hit on the run may stray out'),
    msg('Side spin bends the ball wide, even on a serve'),
    msg('The middle is safe. The dark strips by the lines are a risk'),
    msg('Smash a high ball. Smashing a low one is a gamble'),
  ],
  knockout: [
    msg('The ball can come to anyone: watch for your colour'),
    msg('Swing when the marker is on the player you want to beat'),
  ],
};

const TIPS_BY_OPTION = {
  spin: [SPIN_TIP, msg('Five kinds of spin, and you spin for the rest of the game')],
  copyCat: [
    msg('Copy Cat: hit the target five times running, with varied shots'),
    msg('Copy nine shots in a row for an extra life'),
  ],
  specialSquares: [
    msg('A golden square pays triple, and a line through it raises the multiplier'),
    msg('Clear a grid without touching its banana peel or landmine to earn a shield'),
  ],
  powerOutage: [msg('Ten hits on one square cut your power; five different shots bring it back')],
};

export function listTips(setup: Setup): Text[] {
  const mode = getMode(setup);
  const bonusTips = Object.entries(TIPS_BY_OPTION).flatMap(([key, texts]) => (setup.options[key] ? texts : []));
  const modeTips = mode === 'solo' || mode === 'coop' ? [...TIPS_BY_MODE.team, ...bonusTips] : TIPS_BY_MODE[mode];
  const rival = findMatchRival(setup);
  const tips = [...(rival ? [rival.habit, rival.advice] : []), ...BASIC_TIPS, ...modeTips];
  return isTouchOnly(setup.players) ? tips.map((tip) => TOUCH_TIPS.get(tip) ?? tip) : tips;
}

/** Cycles through the tips for the match's mode and options at the bottom of the screen, fading each in and out. */
export class Tips extends Label {
  private readonly tips: Text[];
  private readonly reducedMotion: boolean;

  constructor(setup: Setup, reducedMotion: boolean) {
    super('', { size: 26, colour: COLOURS.muted, maxWidth: SAFE.right - SAFE.left });
    this.reducedMotion = reducedMotion;
    this.tips = listTips(setup);
  }

  draw({ matchMs }: Frame): void {
    const clockMs = Math.max(0, matchMs) + FADE_MS;
    const ageMs = clockMs % TIP_DURATION_MS;
    const slideFraction = 1 - easeInOut(ageMs / FADE_MS) - easeInOut((ageMs - TIP_DURATION_MS + FADE_MS) / FADE_MS);
    this.show(this.tips[Math.floor(clockMs / TIP_DURATION_MS) % this.tips.length] ?? '');
    this.at(STAGE_WIDTH / 2 + (this.reducedMotion ? 0 : slideFraction * SLIDE_DISTANCE), 1010);
    this.alpha = this.reducedMotion ? 1 : 1 - Math.abs(slideFraction);
  }
}
