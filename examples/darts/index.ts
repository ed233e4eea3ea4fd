import type { Game } from 'swingcast/sdk';
import { BACKGROUND_SCORE } from './background-score.ts';
import { createBot } from './bot.ts';
import { createCues } from './cues.ts';
import { createHowTo } from './how-to.ts';
import { meta } from './meta.ts';
import { OPTIONS, PARTY_OPTIONS } from './options.ts';
import { createPad } from './pad.ts';
import { getOutcome } from './rules/outcome.ts';
import { advanceTick, handleInput, handleNotice } from './rules/play.ts';
import {
  createSnapshot,
  createState,
  type DartsEvent,
  getCurrentThrower,
  type Snapshot,
  type State,
} from './rules/state.ts';
import { SOUNDS } from './sounds.ts';
import { getTension } from './tension.ts';

const darts: Game<null, State, Snapshot, DartsEvent> = {
  meta,
  options: OPTIONS,
  partyOptions: PARTY_OPTIONS,
  howTo: createHowTo,
  start: createState,
  input: handleInput,
  notice: handleNotice,
  tick: advanceTick,
  snapshot: createSnapshot,
  outcome: getOutcome,
  isDecided: ({ isFinished }) => isFinished,
  turnOptions: {},
  needs: (snapshot, seat) => snapshot.phase === 'aiming' && getCurrentThrower(snapshot).seat === seat,
  pad: createPad,
  bot: createBot,
  cues: createCues,
  sounds: SOUNDS,
  backgroundScore: BACKGROUND_SCORE,
  getTension,
  loadView: async () => (await import('./view/index.ts')).loadView(),
};

export default darts;
