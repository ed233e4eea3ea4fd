import type { Game } from 'swingcast/sdk';
import { backgroundScore } from './background-score.ts';
import { createBot } from './bot.ts';
import { getCues } from './cues.ts';
import { getHowTo } from './how-to.ts';
import { meta } from './meta.ts';
import { options } from './options.ts';
import { buildPad } from './pad.ts';
import type { PlinkoEvent } from './rules/events.ts';
import { handleInput, handleNotice } from './rules/inputs.ts';
import { getOutcome } from './rules/outcome.ts';
import { createSnapshot, isSeatRequired, type Snapshot } from './rules/snapshot.ts';
import { createState, type State } from './rules/state.ts';
import { handleTick } from './rules/turns.ts';
import { sounds } from './sounds.ts';
import { getTension } from './tension.ts';

export const game: Game<null, State, Snapshot, PlinkoEvent> = {
  meta,
  options,
  partyOptions: { mode: 'rush', rounds: 3 },
  turnOptions: { mode: 'turns' },
  howTo: getHowTo,
  start: createState,
  input: handleInput,
  notice: handleNotice,
  tick: handleTick,
  snapshot: createSnapshot,
  outcome: getOutcome,
  isDecided: ({ isFinished }) => isFinished,
  needs: isSeatRequired,
  pace: ({ pace }) => pace,
  pad: buildPad,
  bot: createBot,
  cues: getCues,
  sounds,
  backgroundScore,
  getTension,
  loadView: async () => (await import('./view/index.ts')).createView,
};
