import { runToCompletion } from '@swingcast/sdk/engine';
import { expect, it } from 'vitest';
import {
  createChart,
  createHumanPlayer,
  createMatch,
  createTap,
  createTapNotes,
  getBeatMs,
  playMoves,
} from '../match.fixture.ts';
import { meta } from '../meta.ts';

const getFirstResult = (match) => match.outcome.results[0];

function playChart(difficulty, { noteCount = 70, skippedIndex = -1 } = {}) {
  const notes = createTapNotes(noteCount, 0.5);
  const moves = notes.flatMap(({ beat }, index) => (index === skippedIndex ? [] : createTap(getBeatMs(beat))));
  return getFirstResult(playMoves(createMatch(createChart(notes, { difficulty })), moves));
}

it("sets the result's note to the difficulty's name", () => {
  expect(playChart('expert', { noteCount: 2 }).note).toBe('Expert');
});

it('awards each medal when its condition is met, and none for a 20-note chart', () => {
  expect(playChart('hard').earned).toEqual(meta.medals.map(({ id }) => id));
  expect(playChart('easy').earned).toEqual(['trance', 'unbroken']);
  expect(playChart('easy', { skippedIndex: 60 }).earned).toEqual(['trance']);
  expect(playChart('hard', { noteCount: 20 }).earned).toEqual([]);
});

it.each([0.25, 0.6, 1])("reports skillShown within 0.12 of a bot's skill of %f", (skill) => {
  const match = createMatch(createChart(createTapNotes(300, 0.5)), {
    players: [createHumanPlayer(0, { control: 'bot', skill })],
  });
  expect(Math.abs(getFirstResult(runToCompletion(match.startBots())).skillShown - skill)).toBeLessThan(0.12);
});

it.each([{ type: 'ended' }, { type: 'bot-took-over', seat: 0 }])(
  'reports no medal or skillShown after $type',
  (notice) => {
    const match = createMatch(createChart(createTapNotes(4)));
    match.notice(notice);
    expect(Object.keys(getFirstResult(playMoves(match, [])))).not.toContain('earned');
    expect(getFirstResult(match).skillShown).toBeUndefined();
  },
);
