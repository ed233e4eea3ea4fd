import { createBotPlayer, fillWithBots, Match, NO_LAGS, type Player, runToCompletion } from '@swingcast/sdk/engine';
import { STANDARD_LIMITS } from '@swingcast/sdk/swing-style/limits';
import { applyMeasuredLimits, STANDARD_STYLE } from '@swingcast/sdk/swing-style/swing-style';
import type { Swing } from '@swingcast/shared/pad';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { describe, expect, it } from 'vitest';
import { game } from './game.ts';

const createSwing = (strength: number, z = 0, roll = 100, twist = 100): Swing => ({
  type: 'swing',
  strength,
  tilt: { x: 8, y: 0, z },
  rotation: { x: 300, y: roll, z: twist },
  direction: { x: 0, y: 1 },
});
const VALID_SWINGS = [
  createSwing(12),
  createSwing(27),
  createSwing(48),
  createSwing(30, 6),
  createSwing(30, -8),
  createSwing(30, 0, -500),
  createSwing(30, 0, 100, 700),
];

function startWarmUp(...players: Partial<Player>[]) {
  const seatedPlayers = players.map((player, seat): Player => ({
    ...createBotPlayer(seat, 1),
    control: 'motion',
    ...player,
  }));
  const match = new Match(game, { options: {}, players: seatedPlayers, lags: NO_LAGS, content: null }, 1);
  for (const { seat } of seatedPlayers) match.advanceWatermark(seat, Infinity);
  const advanceBy = (ms: number) => match.advanceTo(match.nowMs + ms);
  return {
    match,
    advanceBy,
    getLane: () => match.snapshot.lanes[0],
    /** A null entry lets that target time out. */
    playSwings(swings: (Swing | null)[]) {
      for (const swing of swings) {
        advanceBy(match.snapshot.lanes[0].opensAtMs - match.nowMs + (swing ? 500 : 6600));
        if (swing) match.input(0, swing, match.nowMs);
      }
    },
    getSeatFindings: () => runToCompletion(match).outcome!.findings!.seats!,
  };
}

describe('warm-up', () => {
  it('sets each limit between the two adjacent swings', () => {
    const { playSwings, getSeatFindings } = startWarmUp({});
    playSwings(VALID_SWINGS);
    const limits = { softest: 9, medium: 18, hard: 36, lob: 3, smash: -4, roll: 300, twist: 400 };
    expect(getSeatFindings()).toMatchObject([{ seat: 0, swingStyle: { hand: 'right', measured: true, limits } }]);
  });

  it.each([
    ['plays the done sound after measured swings', VALID_SWINGS, true],
    ['plays no done sound without swings', VALID_SWINGS.map(() => null), false],
  ])('%s', (_, swings, expectsDoneSound) => {
    const { match, playSwings } = startWarmUp({});
    const cues = [];
    match.onEvent = (_event, eventCues) => cues.push(...eventCues);
    playSwings(swings);
    runToCompletion(match);
    expect(cues.some(({ name }) => name === 'done')).toBe(expectsDoneSound);
  });

  it('finishes in about 20 s with four bots', () => {
    const setup = { options: {}, players: fillWithBots([], 4, 0.8), lags: NO_LAGS, content: null };
    const match = runToCompletion(new Match(game, setup, 1).startBots());
    expect(match.nowMs / 1000).toBeCloseTo(20, -1);
    expect(match.outcome!.results.map(({ score }) => score)).toEqual([7, 7, 7, 7]);
  });

  it('rejects a swing too similar to the previous one, and ignores swings during REST_MS', () => {
    const { match, playSwings, getLane } = startWarmUp({});
    playSwings([createSwing(20)]);
    match.input(0, createSwing(30), match.nowMs);
    playSwings([createSwing(21)]);
    expect(getLane()).toMatchObject({ target: 'medium', isRetrying: true });
    playSwings([createSwing(30)]);
    expect(getLane()).toMatchObject({ target: 'hard', isRetrying: false, strengths: [20, 30, null] });
  });

  it('retains the limits of skipped targets', () => {
    const swingStyle = applyMeasuredLimits(STANDARD_STYLE, 'right', { smash: -2, twist: 333 });
    const { playSwings, getSeatFindings } = startWarmUp({ swingStyle });
    playSwings([VALID_SWINGS[0], null, VALID_SWINGS[2], VALID_SWINGS[3], null, null, null]);
    const { limits, fixed } = getSeatFindings()[0].swingStyle!;
    expect(limits).toMatchObject({
      medium: expect.closeTo(17, 0),
      lob: 3,
      smash: -2,
      roll: STANDARD_LIMITS.roll,
      twist: 333,
    });
    expect(fixed).not.toContain('roll');
  });

  it('ends with empty findings if there are no swings', () => {
    const { match, getSeatFindings } = startWarmUp({});
    expect(getSeatFindings()).toEqual([]);
    expect(match.nowMs).toBeLessThan(60_000);
  });

  it('switches the detected hand when the hand button is pressed', () => {
    const { match, playSwings, advanceBy, getSeatFindings } = startWarmUp({});
    playSwings(VALID_SWINGS);
    advanceBy(2000);
    const pad = game.pad(match.snapshot, match.setup.players[0]);
    expect(pad.motion).toBeUndefined();
    expect(pad.widgets[1]).toMatchObject({ id: 'hand', label: matchMessage('No, I am left-handed') });
    match.input(0, { type: 'press', widget: 'hand' }, match.nowMs);
    expect(getSeatFindings()[0].swingStyle!.hand).toBe('left');
  });

  it('scores a touch player without measuring or waiting for them', () => {
    const { match, playSwings, getSeatFindings } = startWarmUp({}, { control: 'touch' });
    playSwings(VALID_SWINGS);
    match.input(1, { type: 'press', widget: 'hit' }, match.nowMs);
    expect(getSeatFindings().map(({ seat }) => seat)).toEqual([0]);
    expect(match.outcome!.results.map(({ score }) => score)).toEqual([7, 1]);
    expect(match.nowMs).toBeLessThan(17_000);
  });

  it('does not measure the swings of a bot that took over the seat', () => {
    const { match, getSeatFindings } = startWarmUp({});
    match.notice({ type: 'bot-took-over', seat: 0 });
    match.addBot(0, 1);
    expect(getSeatFindings()).toEqual([]);
    expect(match.outcome!.results[0].score).toBe(7);
  });

  it('retains partial measurements after an ended notice', () => {
    const { match, playSwings } = startWarmUp({});
    playSwings(VALID_SWINGS.slice(0, 3));
    match.notice({ type: 'ended' });
    expect(match.outcome!.findings!.seats![0].swingStyle!.limits).toMatchObject({ hard: 36, lob: 5 });
  });
});
