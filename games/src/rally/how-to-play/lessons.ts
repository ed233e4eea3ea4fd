import { createBotPlayer, NO_LAGS, type Options, type Setup, type Text } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import type { Scorer } from '../rules/scorer.ts';
import type { Shot, Spin } from '../rules/shots.ts';

/** One swing of the script. The demo player serves, and then the two players alternate. */
interface ScriptedSwing {
  shot: Shot;
  isEarly: boolean;
  /** Displayed from the approach of the ball for this swing until the next caption. */
  caption: Text | null;
  /** Replaces `caption` for a touch player, if that describes moving the phone. */
  touchCaption?: Text;
}

export interface Lesson {
  title: Text;
  bonusOptions?: Options;
  prepare?(scorer: Scorer): void;
  script: [ScriptedSwing, ...ScriptedSwing[]];
}

export const [DEMO_SEAT, PARTNER_SEAT] = [0, 1];

export function createDemoSetup(bonusOptions: Options): Setup<null> {
  const players = [{ ...createBotPlayer(DEMO_SEAT, 1), name: 'Ace', avatar: 0 }, createBotPlayer(PARTNER_SEAT, 1)];
  return { options: bonusOptions, players, lags: NO_LAGS, content: null };
}

function createSwing(cell: number, caption: Text | null = null, spin: Spin | null = null): ScriptedSwing {
  return { shot: { cell, spin }, isEarly: false, caption };
}

function createEarlySwing(cell: number, caption: Text): ScriptedSwing {
  return { ...createSwing(cell, caption), isEarly: true };
}

const addTouchCaption = (swing: ScriptedSwing, touchCaption: Text): ScriptedSwing => ({ ...swing, touchCaption });
const createSpinSwing = (spin: Spin, caption: Text | null = null): ScriptedSwing => createSwing(3, caption, spin);
/** The partner's slow return, which leaves time to read the caption. */
const PARTNER_RETURN = createSwing(2);

function startAtTierOne(scorer: Scorer): void {
  scorer.bestTier = 1;
  for (const seat of [DEMO_SEAT, PARTNER_SEAT]) scorer.grids.get(seat).advanceTier();
}

export const LESSONS: [Lesson, ...Lesson[]] = [
  {
    title: msg('When to swing'),
    script: [
      createSwing(3, msg('Any swing or tap serves')),
      PARTNER_RETURN,
      createSwing(3, msg('Wait for the bounce, then swing while your end is lit')),
      PARTNER_RETURN,
      createSwing(3),
      PARTNER_RETURN,
      createEarlySwing(3, msg('Too soon or too late costs a life')),
    ],
  },
  {
    title: msg('Nine shots'),
    script: [
      addTouchCaption(
        createSwing(4, msg('Tilt picks the row. On its edge: a flat shot')),
        msg('The middle row: a flat shot'),
      ),
      PARTNER_RETURN,
      addTouchCaption(createSwing(1, msg('Screen up: a high ball')), msg('The top row: a high ball')),
      PARTNER_RETURN,
      addTouchCaption(createSwing(7, msg('Screen down: a smash')), msg('The bottom row: a smash')),
      PARTNER_RETURN,
      addTouchCaption(
        createSwing(3, msg('Strength picks the column: a gentle swing is soft…')),
        msg('The left column is soft…'),
      ),
      PARTNER_RETURN,
      addTouchCaption(createSwing(5, msg('…and a big one is hard')), msg('…and the right column is hard')),
    ],
  },
  {
    title: msg('Lines and tiers'),
    prepare(scorer) {
      for (const cell of [3, 4, 5]) scorer.grids.get(DEMO_SEAT).upgraded.add(cell);
      for (const cell of [0, 1, 6]) scorer.grids.get(DEMO_SEAT).marked.add(cell);
    },
    script: [
      createSwing(4, msg('Each return marks its square')),
      PARTNER_RETURN,
      createSwing(2, msg('Three in a line pay a bonus and upgrade their squares')),
      PARTNER_RETURN,
      createSwing(7),
      PARTNER_RETURN,
      createSwing(8, msg('Upgrade all nine for a new tier and an extra life')),
    ],
  },
  {
    title: msg('Spin'),
    bonusOptions: { spin: true },
    script: [
      addTouchCaption(createSpinSwing('top', msg('Roll your wrist, or swipe a square')), msg('Swipe a square')),
      PARTNER_RETURN,
      createSpinSwing('back', msg('Each kind of spin adds 0.1 while your face turns')),
      PARTNER_RETURN,
      createSpinSwing('left'),
      PARTNER_RETURN,
      createSpinSwing('right', msg('Five kinds, and it never stops')),
      PARTNER_RETURN,
      createSpinSwing('top-right'),
    ],
  },
  {
    title: msg('Copy Cat'),
    bonusOptions: { copyCat: true },
    script: [
      createSwing(3, msg('The server leads, and the next player copies each shot')),
      ...[3, 1, 1, 2, 2].map((cell) => createSwing(cell)),
      createSwing(8, msg('Five varied copies raise the multiplier; nine win a life')),
      ...[8, 1, 1, 0, 0].map((cell) => createSwing(cell)),
    ],
  },
  {
    title: msg('Special Squares'),
    bonusOptions: { specialSquares: true },
    prepare(scorer) {
      startAtTierOne(scorer);
      scorer.grids.get(DEMO_SEAT).marked.add(3);
      scorer.squares?.squares.get(DEMO_SEAT).set(4, 'golden');
      scorer.squares?.squares.get(PARTNER_SEAT).set(1, 'banana').set(7, 'mine');
    },
    script: [
      createSwing(3, msg('A golden square pays triple')),
      PARTNER_RETURN,
      createSwing(4),
      PARTNER_RETURN,
      createSwing(5, msg('A line through it raises the multiplier')),
      PARTNER_RETURN,
      createSwing(2, msg('A banana peel costs points')),
      createSwing(1),
      createSwing(2),
      createSwing(2, msg('A landmine costs a life')),
      createSwing(2),
      createSwing(7),
    ],
  },
  {
    title: msg('The shield'),
    bonusOptions: { specialSquares: true },
    prepare(scorer) {
      startAtTierOne(scorer);
      const grid = scorer.grids.get(DEMO_SEAT);
      for (const cell of [0, 1, 2, 3, 5]) grid.upgraded.add(cell);
      for (const cell of [6, 7]) grid.marked.add(cell);
      scorer.squares?.squares.get(DEMO_SEAT).set(4, 'mine');
    },
    script: [
      createSwing(2, msg('Clear a grid without touching its peel or mine to earn a shield')),
      PARTNER_RETURN,
      createSwing(8),
      PARTNER_RETURN,
      createSwing(2),
      PARTNER_RETURN,
      createEarlySwing(2, msg('It forgives one bad swing')),
      PARTNER_RETURN,
    ],
  },
  {
    title: msg('Power Outage'),
    bonusOptions: { powerOutage: true },
    prepare(scorer) {
      const stroke = { seat: DEMO_SEAT, shot: { cell: 4, spin: null }, serve: false, errorMs: 0, playMs: 0 };
      for (let hitCount = 0; hitCount < 8; hitCount += 1) scorer.outage?.onAfterShot(stroke);
    },
    script: [
      createSwing(4, msg('Ten hits on one square cut your power')),
      ...[2, 4, 1, 4, 2].map((cell) => createSwing(cell)),
      createSwing(0, msg('Five different shots bring it back, with more time to swing')),
      ...[3, 1, 3, 3, 4, 5, 4, 7].map((cell) => createSwing(cell)),
    ],
  },
];
