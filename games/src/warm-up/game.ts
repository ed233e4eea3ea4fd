import { COLOURS, type Drawing, type Game, type HowTo } from 'swingcast/sdk';
import { createBot } from './bot.ts';
import { getCues, SOUNDS } from './cues.ts';
import { msg } from './messages.ts';
import { meta } from './meta.ts';
import { buildPad } from './pad.ts';
import { WarmUpSession } from './rules/session.ts';
import type { Snapshot, WarmUpEvent } from './rules/snapshot.ts';

const CENTRE = { x: 80, y: 45 };

/** A target that expands and fades when hit. */
const TARGET_HIT_DRAWING: Drawing[] = [
  {
    parts: [52, 36, 18].map((width, ringIndex) => ({
      path: 'M0 0h.1',
      stroke: ringIndex === 1 ? '#ffffff' : COLOURS.bad,
      width,
    })),
    keys: [
      { at: 0.5, ...CENTRE },
      { at: 0.6, ...CENTRE, scale: 1.5, opacity: 0 },
    ],
  },
];

const getHowTo = (): HowTo => ({
  motion: { line: msg('Swing at each target'), demonstrations: [{ move: 'swing', onTv: TARGET_HIT_DRAWING }] },
  touch: { line: msg('Tap for each target'), demonstrations: [{ move: 'tap', onTv: TARGET_HIT_DRAWING }] },
});

export const game: Game<null, WarmUpSession, Snapshot, WarmUpEvent> = {
  meta,
  options: [],
  howTo: getHowTo,
  start: (setup) => new WarmUpSession(setup),
  input: (session, input, step) => session.handleInput(input, step),
  notice: (session, notice, step) => session.handleNotice(notice, step),
  tick: (session, step) => session.tick(step),
  snapshot: (session) => session.createSnapshot(),
  outcome: (session) => session.outcome,
  needs: ({ lanes, isSummaryPhase }, seat) =>
    !isSummaryPhase && lanes.some((lane) => lane.seat === seat && lane.target !== null),
  pad: buildPad,
  bot: createBot,
  cues: getCues,
  sounds: SOUNDS,
  loadView: async () => (await import('./view/warm-up-view.ts')).createWarmUpView,
};
