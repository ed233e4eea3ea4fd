import { Match, runToCompletion } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { english } from 'swingcast/sdk';
import { expect, test } from 'vitest';
import { game } from './game.ts';
import { createDemoSetup } from './lessons.ts';

const createMatch = () => new Match(game, createDemoSetup({}), 1);

test('each lesson emits the events that it describes, and the tutorial ends within 180 s', () => {
  const match = createMatch();
  const eventTypesByLesson = {};
  match.onEvent = ({ type }) => (eventTypesByLesson[english(match.snapshot.title)] ??= []).push(type);
  runToCompletion(match, 200_000);
  expect(match.nowMs).toBeLessThan(180_000);
  const findLessonsWithEvent = (type) =>
    Object.keys(eventTypesByLesson).filter((title) => eventTypesByLesson[title].includes(type));
  expect(findLessonsWithEvent('ball-missed')).toEqual(['When to swing', 'Special Squares']);
  expect(findLessonsWithEvent('tier-reached')).toEqual(['Lines and tiers', 'The shield']);
  expect(findLessonsWithEvent('spin-became-endless')).toEqual(['Spin']);
  expect(findLessonsWithEvent('copy-rank-reached')).toEqual(['Copy Cat']);
  for (const type of ['golden-cleared', 'banana-hit', 'mine-exploded'])
    expect(findLessonsWithEvent(type)).toEqual(['Special Squares']);
  expect(findLessonsWithEvent('shield-used')).toEqual(['The shield']);
  expect(findLessonsWithEvent('power-restored')).toEqual(['Power Outage']);
});

test('any seat can press previous, next or done', () => {
  const match = createMatch();
  const pressButton = (widget, seat = 0) => match.input(seat, { type: 'press', widget }, 0);
  for (const widget of ['previous', 'next', 'next', 'previous']) pressButton(widget, 1);
  expect(match.snapshot.title).toEqual(matchMessage('Nine shots'));
  pressButton('done');
  expect(match.outcome.results).toHaveLength(2);
});
