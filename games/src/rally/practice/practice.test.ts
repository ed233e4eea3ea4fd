import { type Control, createBotPlayer, fillWithBots, Match, NO_LAGS, runToCompletion } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { describe, expect, it } from 'vitest';
import { createSwingGesture, SHOT_GRID_WIDGET_ID } from '../rules/shots.ts';
import { game } from './game.ts';

function startMatch(control: Control) {
  const player = { ...createBotPlayer(0, 1), name: 'Ada', control };
  const match = new Match(game, { options: {}, players: [player], lags: NO_LAGS, content: null }, 1);
  const getPadTexts = () =>
    game.pad(match.snapshot, player).widgets.flatMap((widget) => (widget.type === 'text' ? [widget.text] : []));
  return { match, getPadTexts };
}

describe('practice mode', () => {
  it('logs the detected shot and shows a correction on the pad', () => {
    const { match, getPadTexts } = startMatch('motion');
    expect(getPadTexts()).toEqual(['Try: Soft flat', 'Screen to the TV,\nswing gently'].map(matchMessage));
    match.input(0, createSwingGesture({ cell: 5, spin: 'top-left' }), 0);
    expect(match.log.at(-1)!.line).toBe('Ada hit: HARD FLAT (top-left spin)');
    expect(getPadTexts()).toEqual(['Try: Soft flat', 'Good tilt,\nswing softer'].map(matchMessage));
    expect(match.snapshot.learners[0].learned).toEqual([5, 'top', 'left']);
    match.input(0, createSwingGesture({ cell: 3, spin: null }), 0);
    expect(getPadTexts()).toEqual(['Try: Medium flat', 'Screen to the TV,\nswing firmly'].map(matchMessage));
  });

  it('can be completed by touch, and ends only after the last spin lesson', () => {
    const { match, getPadTexts } = startMatch('touch');
    const sendSwipe = (x: number, y: number) =>
      match.input(
        0,
        { type: 'swipe', widget: SHOT_GRID_WIDGET_ID, cell: 0, direction: { x, y }, speed: 900 },
        match.nowMs,
      );
    for (let cell = 0; cell < 9; cell += 1) match.input(0, { type: 'press', widget: SHOT_GRID_WIDGET_ID, cell }, 0);
    sendSwipe(0, 1);
    sendSwipe(-0.7, -0.7);
    match.advanceTo(10_000);
    expect(getPadTexts()).toEqual(['Try: Right spin', 'Drag right\nfrom any shot'].map(matchMessage));
    sendSwipe(1, 0);
    match.advanceTo(13_000);
    expect(match.outcome).toMatchObject({ headline: 'Every shot learned!', results: [{ score: 13 }] });
  });

  it('ends when all four players have completed every lesson', () => {
    const setup = { options: {}, players: fillWithBots([], 4, 0.3), lags: NO_LAGS, content: null };
    const match = runToCompletion(new Match(game, setup, 1).startBots());
    expect(match.outcome!.results.map(({ score }) => score)).toEqual([13, 13, 13, 13]);
    expect(match.nowMs).toBeLessThan(60_000);
  });

  it('ends immediately on an ended notice', () => {
    const { match } = startMatch('motion');
    match.notice({ type: 'ended' });
    expect(match.outcome).toMatchObject({ headline: 'Practice over', results: [{ score: 0 }] });
  });
});
