import { BOT_SKILLS, createRandom, prepareSetup, runReplay, runToCompletion } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import { createBotPlayer, STANDARD_STYLE } from 'swingcast/sdk';
import { describe, expect, it } from 'vitest';
import { planBall } from './bots/plan.ts';
import { getCallName } from './format.ts';
import { game } from './game.ts';
import { FULL_RACK } from './rack.ts';
import { getOutcome } from './rules/outcome.ts';
import { classifyBall, computeProgress } from './rules/progress.ts';
import { createState } from './rules/state.ts';
import {
  createBotMatch,
  createHumanPlayer,
  createMatch,
  createThrowGesture,
  simulateBotScores,
  simulateHumanPlayers,
  simulateRandomScores,
} from './simulation.fixture.ts';
import { TRAINER, TURN } from './tuning.ts';

const GUTTER_THROW = createThrowGesture({ aim: { x: 1, y: 0 } });
const createPressGesture = (widget) => ({ type: 'press', widget });
const getLane = (match, seat = 0) => match.snapshot.lanes.find((lane) => lane.seat === seat);
const sendGesture = (match, seat, gesture, atMs = match.nowMs) => match.input(seat, gesture, atMs);
const getPad = (match, seat) => game.pad(match.snapshot, match.setup.players[seat]);
const getNeededFlags = (match) => match.setup.players.map(({ seat }) => game.needs(match.snapshot, seat));

function tickUntil(match, predicate) {
  const deadlineMs = match.nowMs + 60_000;
  while (!predicate(match.snapshot) && !match.outcome && match.nowMs < deadlineMs) match.tick();
  expect(predicate(match.snapshot)).toBe(true);
}

function startMatch(players, options, seed) {
  const match = createMatch(players, options, seed);
  match.tick();
  return match;
}

/** Sends `gesture`, then ticks until the lane of `seat` is in the `aiming` or `waiting` phase. */
function bowlBall(match, seat, gesture) {
  sendGesture(match, seat, gesture);
  tickUntil(match, () => ['aiming', 'waiting'].includes(getLane(match, seat).phase));
}

describe('throw input', () => {
  it('derives the delivery from the stance steps and the aim of the throw gesture', () => {
    const match = startMatch([createHumanPlayer(0)]);
    for (let step = 0; step < 9; step += 1) sendGesture(match, 0, { type: 'value', widget: 'step', value: -1 });
    sendGesture(match, 0, { type: 'point', widget: 'aim', x: -1, y: 0 });
    expect(getLane(match).line.slope).toBeLessThan(0);
    sendGesture(match, 0, createThrowGesture({ aim: { x: 0.5, y: 0 } }));
    expect(getLane(match).shot.delivery.x).toBe(-0.4);
    expect(getLane(match).shot.delivery.slope).toBeGreaterThan(0);
  });

  it('ignores duplicate and stale throw gestures', () => {
    const match = startMatch([createHumanPlayer(0)]);
    const thrownAtMs = match.nowMs;
    sendGesture(match, 0, GUTTER_THROW);
    bowlBall(match, 0, createThrowGesture());
    sendGesture(match, 0, createThrowGesture(), thrownAtMs + 50);
    expect(getLane(match)).toMatchObject({ phase: 'aiming', ballsThrown: 1, call: { kind: 'gutter' } });
  });

  it('cancels the throw on a release without a throw gesture, and shows the throw lesson again', () => {
    const match = startMatch([
      createHumanPlayer(0, { control: 'motion', history: { played: 9, rating: 1000, earned: [] } }),
    ]);
    expect(getLane(match).lesson).toBeNull();
    sendGesture(match, 0, createPressGesture('throw'));
    sendGesture(match, 0, { type: 'value', widget: 'throw', value: -0.3 });
    expect(getLane(match).armPosition).toBe(-0.3);
    sendGesture(match, 0, { type: 'release', widget: 'throw' });
    expect(getLane(match)).toMatchObject({ phase: 'aiming', armPosition: null, lesson: 'throw' });
    expect(getPad(match, 0).widgets.at(-1).note).toEqual(matchMessage('Keep your thumb down until the ball has gone'));
  });

  it('cancels a swing on pause without marking it as cancelled by the player', () => {
    const match = startMatch([createHumanPlayer(0, { control: 'motion' })]);
    sendGesture(match, 0, createPressGesture('throw'));
    match.notice({ type: 'paused' });
    sendGesture(match, 0, createThrowGesture());
    match.notice({ type: 'resumed' });
    sendGesture(match, 0, { type: 'release', widget: 'throw' });
    expect(getLane(match)).toMatchObject({
      phase: 'aiming',
      armPosition: null,
      wasThrowCancelled: false,
      ballsThrown: 0,
    });
    sendGesture(match, 0, createThrowGesture());
    expect(getLane(match).phase).toBe('rolling');
  });

  it('applies the bumpers option to the human player and not to a bot in the same match', async () => {
    const options = { bumpers: true };
    const getBumperOptions = async (...players) =>
      (await prepareSetup(game, { players })).players.map((player) => player.options.bumpers);
    expect(await getBumperOptions(createHumanPlayer(0, { options }), createBotPlayer(1, 0.5, options))).toEqual([
      true,
      false,
    ]);
    expect(await getBumperOptions(createBotPlayer(0, 0.5, options))).toEqual([true]);
  });

  it("starts on the pocket side for the player's hand, and shows the throw lesson to a new player", () => {
    const match = startMatch([
      createHumanPlayer(0),
      createHumanPlayer(1, { swingStyle: { ...STANDARD_STYLE, hand: 'left' } }),
    ]);
    expect(getLane(match, 0).line.x).toBeGreaterThan(0);
    expect(getLane(match, 1).line.x).toBe(-getLane(match, 0).line.x);
    expect(getLane(match).lesson).toBe('throw');
  });
});

describe('bumpers', () => {
  it('apply per player and put the score in a separate category', () => {
    const match = createMatch([createHumanPlayer(0, { options: { bumpers: true } }), createHumanPlayer(1)], {
      frames: 1,
    });
    const [resultWithBumpers, resultWithoutBumpers] = simulateHumanPlayers(
      match,
      () => 0,
      () => [GUTTER_THROW],
    ).outcome.results;
    expect(resultWithBumpers.score).toBeGreaterThan(0);
    expect(resultWithBumpers).toMatchObject({ categoryId: 'frames-1/bumpers', skillShown: 0 });
    expect([resultWithoutBumpers.score, resultWithoutBumpers.categoryId]).toEqual([0, undefined]);
  });

  it('are offered after a gutter ball and cannot be raised while the ball is rolling', () => {
    const match = startMatch([createHumanPlayer(0)]);
    const hasBumpersButton = () => getPad(match, 0).widgets.some(({ id }) => id === 'bumpers');
    expect(hasBumpersButton()).toBe(false);
    sendGesture(match, 0, GUTTER_THROW);
    bowlBall(match, 0, createPressGesture('bumpers'));
    expect(getLane(match)).toMatchObject({ hasBumpers: false, score: 0 });
    expect(hasBumpersButton()).toBe(true);
    sendGesture(match, 0, createPressGesture('bumpers'));
    bowlBall(match, 0, GUTTER_THROW);
    expect(getLane(match).score).toBeGreaterThan(0);
  });
});

describe('lanes', () => {
  it('run concurrently and synchronise after each frame', () => {
    const match = startMatch([createHumanPlayer(0), createHumanPlayer(1)]);
    expect(getNeededFlags(match)).toEqual([true, true]);
    bowlBall(match, 0, GUTTER_THROW);
    bowlBall(match, 0, GUTTER_THROW);
    expect(getNeededFlags(match)).toEqual([false, true]);
    bowlBall(match, 1, GUTTER_THROW);
    bowlBall(match, 1, GUTTER_THROW);
    expect([match.snapshot.round, ...getNeededFlags(match)]).toEqual([2, true, true]);
  });

  it('need one seat at a time and name the current player when lanes is "turns"', () => {
    const match = startMatch([createHumanPlayer(0), createHumanPlayer(1)], { lanes: 'turns' });
    expect([0, 1].map((seat) => getPad(match, seat).widgets[0].text)).toEqual(
      ['Ada, your turn!', "Ada's turn"].map(matchMessage),
    );
    sendGesture(match, 1, createThrowGesture());
    sendGesture(match, 0, GUTTER_THROW);
    expect([getLane(match, 1).phase, ...getNeededFlags(match)]).toEqual(['waiting', true, false]);
    bowlBall(match, 0, GUTTER_THROW);
    bowlBall(match, 0, GUTTER_THROW);
    expect(getNeededFlags(match)).toEqual([false, true]);
    expect(getPad(match, 1).widgets[0].text).toEqual(matchMessage('Ben, your turn!'));
  });
});

describe('aim timeout', () => {
  it('does not apply to a single player', () => {
    const match = startMatch([createHumanPlayer(0)]);
    match.advanceWatermark(0, Infinity);
    match.advanceTo(2 * TURN.firstAimTimeoutMs);
    expect(getLane(match)).toMatchObject({ phase: 'aiming', ballsThrown: 0, secondsLeft: null });
  });

  it('is extended by the first press of the throw widget but not by repeated presses', () => {
    const match = startMatch([createHumanPlayer(0), createHumanPlayer(1)]);
    match.advanceWatermark(0, Infinity);
    match.advanceTo(TURN.firstAimTimeoutMs - 100);
    for (const expectedPhase of ['aiming', 'rolling']) {
      sendGesture(match, 0, createPressGesture('throw'));
      match.advanceTo(match.nowMs + TURN.minSwingMs - 1000);
      sendGesture(match, 0, { type: 'release', widget: 'throw' });
      expect(getLane(match).phase).toBe(expectedPhase);
    }
  });

  it('waits for a delayed throw timestamped before the deadline, and is shortened for an idle player', () => {
    const match = startMatch([createHumanPlayer(0), createHumanPlayer(1)]);
    match.advanceWatermark(1, Infinity);
    match.advanceTo(TURN.firstAimTimeoutMs + 1500);
    sendGesture(match, 0, createThrowGesture(), TURN.firstAimTimeoutMs - 100);
    expect(match.log.slice(1).map(({ line }) => line)).toEqual([
      'Ben bowled: 23 km/h (time up)',
      'Ada bowled: 32 km/h (straight)',
    ]);
    tickUntil(match, () => getLane(match, 1).phase === 'aiming');
    expect(getLane(match, 1).secondsLeft).toBe(TURN.idleAimTimeoutMs / 1000);
    sendGesture(match, 1, createPressGesture('throw'));
    expect(getLane(match, 1).secondsLeft).toBeNull();
  });
});

describe('strike replay', () => {
  function advanceToReplay(options) {
    const match = startMatch([createHumanPlayer(0), createHumanPlayer(1)], options);
    const { stance, release } = planBall(FULL_RACK, 'right', 1, createRandom(1));
    sendGesture(match, 0, { type: 'value', widget: 'step', value: 1 });
    sendGesture(match, 0, createThrowGesture({ ...release, directionDeg: 0.5, aim: { x: stance.turn, y: 0 } }));
    tickUntil(match, () => getLane(match).phase === 'replay');
    return match;
  }

  it('plays in slow motion and does not score again', () => {
    const match = advanceToReplay();
    expect(getLane(match).shot.pins.every(({ axis }) => axis.z === 1)).toBe(true);
    sendGesture(match, 1, createPressGesture('skip'));
    match.advanceTo(match.nowMs + TURN.replayMs - 100);
    expect(getLane(match).shot.pins.filter(({ axis }) => axis.z === 1).length).toBeLessThan(3);
    expect(getLane(match)).toMatchObject({ phase: 'replay', score: 10, ballsThrown: 1 });
  });

  it('can be skipped by any seat on a shared lane', () => {
    const match = advanceToReplay({ lanes: 'turns' });
    expect(getPad(match, 1).widgets.at(-1).label).toEqual(matchMessage('Skip replay'));
    sendGesture(match, 1, createPressGesture('skip'));
    match.tick();
    expect(match.snapshot.turnSeat).toBe(1);
  });
});

describe('spare trainer', () => {
  it('ends after three misses of the same leave', () => {
    const match = simulateHumanPlayers(
      createMatch([createHumanPlayer(0)], { mode: 'trainer' }),
      () => 0,
      () => [GUTTER_THROW],
    );
    expect(getLane(match)).toMatchObject({ lives: 0, ballsThrown: 3, standing: TRAINER.leaves[0] });
    expect(match.outcome).toMatchObject({ categoryId: 'trainer', results: [{ score: 0 }] });
  });

  it('advances one leave per spare, mirrors leaves for a left-hander and finishes after the last', () => {
    const getProgressAfter = (spareCount, hand) =>
      computeProgress(
        { mode: 'trainer' },
        Array.from({ length: spareCount }, () => ({ pins: 1, pinsLeft: [] })),
        hand,
      );
    expect([getProgressAfter(14, 'right').standing, getProgressAfter(14, 'left').standing]).toEqual([
      [6, 7, 10],
      [4, 7, 10],
    ]);
    expect(getProgressAfter(15, 'right')).toMatchObject({ isFinished: true, score: 15, lives: 3 });
  });
});

describe('results', () => {
  /** Returns the result of a ten-frame game. `leaves` lists the pins left standing by each ball. */
  function buildResult(leaves, usedBumpers = false) {
    const state = createState(createMatch([createHumanPlayer(0)]).setup, { fork: () => null });
    const [bowler] = state.bowlers;
    for (const pinsLeft of leaves) {
      const standingBefore = bowler.progress.standing;
      const ball = { pins: standingBefore.length - pinsLeft.length, pinsLeft };
      bowler.progress = computeProgress(state.format, [...bowler.throwHistory.map(({ call }) => call), ball], 'right');
      bowler.throwHistory.push({
        call: classifyBall(ball, standingBefore, false, bowler.progress),
        delivery: { speedMps: 8 },
        wasBumped: false,
      });
    }
    const [result] = getOutcome({ ...state, phase: 'over', bowlers: [{ ...bowler, usedBumpers }] }).results;
    return { ...result, names: bowler.throwHistory.map(({ call }) => getCallName(call)) };
  }
  const repeatLeaves = (count, ...leaves) => Array.from({ length: count }, () => leaves).flat();

  it('include the call name of each ball and the matching awards', () => {
    const { names, awards } = buildResult([[], [], [], [], [7, 10], [], [5], [], [5], [5]]);
    expect(names.join(' ')).toBe(
      'Strike! Double! Turkey! 4 in a row! Split! What a spare! 9 pins Spare! 9 pins Missed',
    );
    expect(awards.map(({ id }) => id)).toEqual(['on-a-roll', 'split-picker', 'tidy']);
  });

  it('include the medals earned for the score and for consecutive strikes', () => {
    expect(buildResult(repeatLeaves(12, [])).earned).toEqual(game.meta.medals.map(({ id }) => id));
    expect(buildResult(repeatLeaves(12, []), true).earned).toEqual(['hundred', 'turkey']);
    expect(buildResult(repeatLeaves(21, [5], []).slice(0, 21)).earned).toEqual(['hundred']);
    expect(buildResult(repeatLeaves(20, [5])).earned).toEqual([]);
  });

  it('set skillShown to the skill of a bot with the same score', () => {
    expect(buildResult(repeatLeaves(20, [5])).skillShown).toBeLessThan(BOT_SKILLS.easy);
    expect(buildResult(repeatLeaves(12, [])).skillShown).toBeGreaterThan(1);
  });
});

describe('full games', () => {
  it('score random input below an easy bot, and an easy bot below a hard bot', () => {
    const [[randomScore], [easyScore], [hardScore]] = [
      simulateRandomScores(1),
      simulateBotScores(BOT_SKILLS.easy, 1),
      simulateBotScores(BOT_SKILLS.hard, 1),
    ];
    expect(randomScore).toBeLessThan(easyScore);
    expect(easyScore + 50).toBeLessThan(hardScore);
  });

  it('produce the same outcome when rerun from the recorded gestures', () => {
    const match = runToCompletion(createBotMatch([0.6, 0.9], { frames: 1, lanes: 'turns' }));
    expect(runReplay(game, JSON.parse(JSON.stringify(match.toReplay()))).outcome).toEqual(match.outcome);
  });
});
