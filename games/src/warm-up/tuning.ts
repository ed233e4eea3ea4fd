import type { Text } from 'swingcast/sdk';
import { msg } from './messages.ts';

export const TARGETS = ['soft', 'medium', 'hard', 'lob', 'smash', 'roll', 'twist'] as const;
export type Target = (typeof TARGETS)[number];

/** Each target's instruction (`title`, `hint`) and feedback for an accepted (`success`) or rejected (`retry`) swing. */
export const TARGET_MESSAGES: Record<Target, { title: Text; hint: Text; success: Text; retry: Text }> = {
  soft: {
    title: msg('Softly'),
    hint: msg('A gentle swing, with the screen to the TV'),
    success: msg('Plip!'),
    retry: msg('Again!'),
  },
  medium: {
    title: msg('Firmly'),
    hint: msg('The same again, a bit harder'),
    success: msg('Pop!'),
    retry: msg('Harder!'),
  },
  hard: {
    title: msg('Hard!'),
    hint: msg('Hold tight and ring the gong'),
    success: msg('BONG!'),
    retry: msg('Harder still!'),
  },
  lob: {
    title: msg('Lob'),
    hint: msg('Swing with the screen to the ceiling'),
    success: msg('Twinkle!'),
    retry: msg('Screen up!'),
  },
  smash: {
    title: msg('Smash'),
    hint: msg('Swing with the screen to the floor'),
    success: msg('Splat!'),
    retry: msg('Screen down!'),
  },
  roll: {
    title: msg('Top spin'),
    hint: msg('Swing and roll your wrist, like a key'),
    success: msg('Whirr!'),
    retry: msg('Roll it faster!'),
  },
  twist: {
    title: msg('Side spin'),
    hint: msg('Swing and wag it, like a wiper'),
    success: msg('Wheee!'),
    retry: msg('Wag it faster!'),
  },
};

export const LEAD_IN_MS = 1200;
/** A target that is not hit within this time is skipped. */
export const TARGET_TIMEOUT_MS = 6000;
/** The pause between targets. Swings are ignored during it, because the arm's return would register as one. */
export const REST_MS = 900;
/** How long the findings are shown, during which the detected hand can be corrected. */
export const SUMMARY_MS = 4000;

/** The minimum difference that distinguishes a swing from the earlier ones. `tilt` is in m/s². */
export const MIN_DIFFERENCE = { strengthRatio: 1.15, tilt: 2.5, spinRatio: 1.25 } as const;

export const HIT_BUTTON = 'hit';
export const HAND_BUTTON = 'hand';
