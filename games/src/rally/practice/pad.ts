import type { Pad, Player, Text, TextWidget } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import { createShotGrid } from '../pad.ts';
import { getLessonHint, getLessonName } from './lessons.ts';
import type { Learner, Snapshot } from './rules/practice-state.ts';

export function getAdvice({ lesson, lastAttempt }: Learner, { control }: Player): { title: Text; hint: Text } {
  if (lesson === null) return { title: msg('All learned!'), hint: msg('You are ready\nto rally') };
  const failedShot = lastAttempt?.wasOffTarget ? lastAttempt.shot : null;
  const title = msg('Try: {lesson}', { lesson: getLessonName(lesson) });
  return { title, hint: getLessonHint(lesson, control !== 'touch', failedShot) };
}

export function createPad({ learners }: Snapshot, player: Player): Pad {
  const learner = learners.find(({ seat }) => seat === player.seat);
  if (!learner) return { widgets: [] };
  const { title, hint } = getAdvice(learner, player);
  const promptWidget: TextWidget = { type: 'text', id: 'prompt', text: title, size: 'title' };
  const hintWidget: TextWidget = { type: 'text', id: 'hint', text: hint, size: 'note' };
  if (player.control === 'motion') {
    const heroWidget: TextWidget = { ...promptWidget, size: 'hero', icon: 'swing' };
    return { widgets: [heroWidget, hintWidget], motion: { swings: true, pose: true } };
  }
  const grid = createShotGrid();
  const cells = grid.cells.map((cell, index) => {
    if (learner.learned.includes(index)) return { ...cell, tone: 'marked' as const, note: msg('Learned') };
    return index === learner.lesson ? { ...cell, tone: 'prize' as const, note: msg('Try this') } : cell;
  });
  return { widgets: [promptWidget, { ...grid, cells }, hintWidget] };
}
