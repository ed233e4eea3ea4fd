import type { Cue, Game, Outcome, Pad, Player, Random, Setup } from 'swingcast/sdk';
import { getCues } from '../cues.ts';
import { msg } from '../messages.ts';
import { SOUNDS } from '../sounds.ts';
import { Demonstration, type LessonEvent, type LessonSnapshot, selectCaption } from './demonstration.ts';
import { createDemoSetup, LESSONS } from './lessons.ts';
import { meta } from './meta.ts';

interface TutorialState {
  seats: number[];
  random: Random;
  demonstration: Demonstration;
  isFinished: boolean;
}

function selectLesson(tutorial: TutorialState, index: number, nowMs: number): void {
  if (index >= LESSONS.length) tutorial.isFinished = true;
  else tutorial.demonstration = new Demonstration(Math.max(0, index), nowMs, tutorial.random);
}

function createPad(lesson: LessonSnapshot, player: Player): Pad {
  const { index, title } = lesson;
  const nextLabel = index === LESSONS.length - 1 ? msg('Finish') : msg('Next');
  return {
    widgets: [
      { type: 'text', id: 'lesson', text: title, size: 'hero', icon: 'tv' },
      { type: 'text', id: 'caption', text: selectCaption(lesson, [player]) || '…' },
      {
        type: 'row',
        id: 'turning',
        widgets: [
          { type: 'button', id: 'previous', label: msg('Back'), icon: 'back', disabled: index === 0 },
          { type: 'button', id: 'next', label: nextLabel, icon: 'next', tone: 'primary' },
        ],
      },
      { type: 'button', id: 'done', label: msg('I have seen enough'), tone: 'quiet' },
    ],
  };
}

function getLessonCues(event: LessonEvent, { players }: Setup): Cue[] {
  if (event.type === 'caption-changed') return [{ type: 'log', line: selectCaption(event, players) }];
  return getCues(event, createDemoSetup({})).filter(({ type }) => type === 'sound');
}

function getOutcome({ isFinished, seats }: TutorialState): Outcome | null {
  if (!isFinished) return null;
  const results = seats.map((seat) => ({ seat, rank: 1, score: 0, stats: [], awards: [] }));
  return { headline: msg('Now it is your turn'), category: meta.title, versus: false, results };
}

export const game: Game<null, TutorialState, LessonSnapshot, LessonEvent> = {
  meta,
  options: [],
  start: ({ players }, random) => ({
    seats: players.map(({ seat }) => seat),
    random,
    demonstration: new Demonstration(0, 0, random),
    isFinished: false,
  }),
  input(tutorial, { gesture }, { nowMs }) {
    if (gesture.type !== 'press') return;
    if (gesture.widget === 'done') tutorial.isFinished = true;
    if (gesture.widget === 'next') selectLesson(tutorial, tutorial.demonstration.index + 1, nowMs);
    if (gesture.widget === 'previous') selectLesson(tutorial, tutorial.demonstration.index - 1, nowMs);
  },
  notice(tutorial, { type }) {
    if (type === 'ended') tutorial.isFinished = true;
  },
  tick(tutorial, step) {
    if (tutorial.demonstration.isOver(step.nowMs)) selectLesson(tutorial, tutorial.demonstration.index + 1, step.nowMs);
    tutorial.demonstration.tick(step);
  },
  snapshot: (tutorial) => tutorial.demonstration.createSnapshot(),
  outcome: getOutcome,
  needs: () => false,
  pad: createPad,
  bot: () => ({ act: () => [] }),
  cues: getLessonCues,
  sounds: SOUNDS,
  loadView: async () => (await import('./view/lesson-view.ts')).createLessonView,
};
