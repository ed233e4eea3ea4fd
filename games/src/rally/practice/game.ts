import { type Bot, type Cue, type Game, nameOf, type Random, type Setup, type Text } from 'swingcast/sdk';
import { RETURN_DRAWINGS } from '../how-to.ts';
import { formatHitLine } from '../log-lines.ts';
import { msg } from '../messages.ts';
import { createSwingGesture, type Shot } from '../rules/shots.ts';
import { type SoundName, SOUNDS } from '../sounds.ts';
import { getRow } from './lessons.ts';
import { meta } from './meta.ts';
import { createPad } from './pad.ts';
import { type PracticeEvent, PracticeState, type Snapshot } from './rules/practice-state.ts';

export function createBot(seat: number, skill: number, random: Random): Bot<Snapshot> {
  let nextSwingAtMs: number | null = null;
  return {
    act({ learners }, nowMs) {
      const lesson = learners.find((learner) => learner.seat === seat)?.lesson ?? null;
      nextSwingAtMs ??= nowMs + random.between(1000, 1800);
      if (lesson === null || nowMs < nextSwingAtMs) return [];
      nextSwingAtMs = null;
      const targetShot: Shot = typeof lesson === 'number' ? { cell: lesson, spin: null } : { cell: 4, spin: lesson };
      const isMistake = random.chance(0.6 * (1 - skill));
      return [{ gesture: createSwingGesture(isMistake ? { cell: random.int(9), spin: null } : targetShot) }];
    },
  };
}

const createSoundCue = (name: SoundName, pitch = 1): Cue => ({ type: 'sound', name, pitch });

export function getCues(event: PracticeEvent, setup: Setup): Cue[] {
  const { seat } = event;
  const name = nameOf(setup.players, seat);
  const createLogCue = (line: Text): Cue => ({ type: 'log', seat, line });
  if (event.type === 'all-learned') {
    const logCue = createLogCue(msg('{name} has learned every shot', { name }));
    return [createSoundCue('tier'), { type: 'buzz', seat, feel: 'win' }, logCue];
  }
  const { shot, learned } = event;
  return [
    createSoundCue(getRow(shot.cell) === 2 ? 'smash' : 'hit', 0.9 + 0.1 * (shot.cell % 3)),
    ...(shot.spin ? [createSoundCue('whirr')] : []),
    ...(learned.length > 0 ? [createSoundCue('coin')] : []),
    { type: 'buzz', seat, feel: learned.length > 0 ? 'big' : 'hit' },
    createLogCue(formatHitLine(name, shot)),
  ];
}

export const game: Game<null, PracticeState, Snapshot, PracticeEvent> = {
  meta,
  options: [],
  howTo: () => ({
    motion: { line: msg('Copy each shot'), demonstrations: [{ move: 'swing', onTv: RETURN_DRAWINGS }] },
    touch: { line: msg('Tap the gold square'), demonstrations: [{ move: 'tap', onTv: RETURN_DRAWINGS }] },
  }),
  start: (setup) => new PracticeState(setup),
  input: (state, input, step) => state.handleInput(input, step),
  notice(state, notice) {
    if (notice.type === 'ended') state.finish();
  },
  tick: (state, step) => state.tick(step),
  snapshot: ({ learners }) => ({ learners }),
  outcome: (state) => state.outcome,
  // A seat is needed only if it is the last with lessons left, so a disconnected phone does not pause the others.
  needs: ({ learners }, seat) => learners.every((learner) => (learner.lesson !== null) === (learner.seat === seat)),
  pad: createPad,
  bot: createBot,
  cues: getCues,
  sounds: SOUNDS,
  loadView: async () => (await import('./view/practice-view.ts')).createPracticeView,
};
