import type { Game } from 'swingcast/sdk';
import { backgroundScore } from './background-score.ts';
import { createBot } from './bot.ts';
import { getCues } from './cues.ts';
import { getHowTo } from './how-to.ts';
import { meta } from './meta.ts';
import { getPlayerCount, OPTIONS, SEAT_OPTIONS } from './options.ts';
import { createPad, isPlaying } from './pad.ts';
import { configureBots } from './rivals.ts';
import type { RallyEvent } from './rules/events.ts';
import { MatchState } from './rules/match-state.ts';
import type { Snapshot } from './rules/snapshot.ts';
import { SOUNDS } from './sounds.ts';
import { getTension } from './tension.ts';

export const game: Game<null, MatchState, Snapshot, RallyEvent> = {
  meta,
  options: OPTIONS,
  seatOptions: SEAT_OPTIONS,
  partyOptions: { mode: 'knockout' },
  playersFor: getPlayerCount,
  castBots: configureBots,
  howTo: getHowTo,
  start: (setup, random) => new MatchState(setup, random),
  input: (state, input, step) => state.handleInput(input, step),
  notice: (state, notice, step) => state.handleNotice(notice, step),
  tick: (state, step) => state.tick(step),
  snapshot: (state) => state.getSnapshot(),
  outcome: (state) => state.outcome,
  isDecided: ({ phase, endedEarly }) => phase === 'over' && !endedEarly,
  needs: isPlaying,
  pad: createPad,
  bot: createBot,
  cues: getCues,
  sounds: SOUNDS,
  backgroundScore,
  getTension,
  loadView: async () => (await import('./view/rally-view.ts')).createRallyView,
};
