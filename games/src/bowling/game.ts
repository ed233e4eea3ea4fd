import type { Game } from 'swingcast/sdk';
import { backgroundScore } from './background-score.ts';
import { createBot } from './bot.ts';
import { getCues } from './cues.ts';
import { getHowTo } from './how-to.ts';
import { meta } from './meta.ts';
import { configureBots, options, seatOptions } from './options.ts';
import { createPad } from './pad.ts';
import { handleInput, handleNotice } from './rules/inputs.ts';
import { getOutcome } from './rules/outcome.ts';
import { handleTick } from './rules/rounds.ts';
import { createSnapshot, isSeatNeeded, type Snapshot } from './rules/snapshot.ts';
import { type BowlingEvent, createState, type State } from './rules/state.ts';
import { sounds } from './sounds.ts';
import { getTension } from './tension.ts';

export const game: Game<null, State, Snapshot, BowlingEvent> = {
  meta,
  options,
  seatOptions,
  turnOptions: { lanes: 'turns' },
  partyOptions: { mode: 'frames', frames: 3, lanes: 'together' },
  howTo: getHowTo,
  castBots: configureBots,
  start: createState,
  input: handleInput,
  notice: handleNotice,
  tick: handleTick,
  snapshot: createSnapshot,
  outcome: getOutcome,
  isDecided: ({ lanes }) => lanes.every(({ isFinished }) => isFinished),
  needs: isSeatNeeded,
  pad: createPad,
  bot: createBot,
  cues: getCues,
  sounds,
  backgroundScore,
  getTension,
  loadView: async () => (await import('./view/index.ts')).createView,
};
