import { createRandom, runReplay, runToCompletion } from '@swingcast/sdk/engine';
import { matchMessage } from '@swingcast/shared/text/message.fixture';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { ALL_BONUS_OPTIONS, createBotMatch, createPhoneMatch, simulateMatch } from './match.fixture.ts';
import { createSwingGesture } from './rules/shots.ts';
import { BOT } from './tuning.ts';

const EVENT_PATTERNS_BY_OPTION = {
  spin: /^spin-/,
  copyCat: /^(copy-|shot-copied|sequence-)/,
  specialSquares: /^(square-|golden-|banana-|mine-|shield-)/,
  powerOutage: /^(power-|outage-|recovery-)/,
};
const BONUS_OPTION_KEYS = Object.keys(EVENT_PATTERNS_BY_OPTION);
const COMBINATIONS = Array.from({ length: 16 }, (_, bits) =>
  BONUS_OPTION_KEYS.filter((_key, bit) => bits & (1 << bit)),
);

test.each(COMBINATIONS.map((enabledKeys) => [enabledKeys]))(
  'with %j enabled, scores stay in bounds and replays are deterministic',
  async (enabledKeys) => {
    const options = Object.fromEntries(enabledKeys.map((key) => [key, true]));
    const disabledKeys = BONUS_OPTION_KEYS.filter((key) => !enabledKeys.includes(key));
    const maxTenths = 15 + 5 * enabledKeys.filter((key) => key !== 'powerOutage').length;
    const property = fc.property(fc.nat(), fc.constantFrom(0.4, 0.6, 0.9), (seed, skill) => {
      for (const players of [1, 2, 3, 4]) {
        const match = createBotMatch({ players, skill, options, seed });
        const teamSnapshots = new Set();
        while (!match.outcome && match.nowMs < 200_000) {
          match.tick();
          teamSnapshots.add(match.snapshot.team);
        }
        match.notice({ type: 'ended' });
        const tenths = [...teamSnapshots].flatMap(({ boards }) => boards.map((board) => board.tenths));
        expect([...teamSnapshots].filter(({ score }) => !(Number.isInteger(score) && score >= 0))).toEqual([]);
        expect(tenths.filter((multiplierTenths) => !(multiplierTenths >= 10 && multiplierTenths <= maxTenths))).toEqual(
          [],
        );
        expect(
          match.events.filter(({ type }) => disabledKeys.some((key) => EVENT_PATTERNS_BY_OPTION[key].test(type))),
        ).toEqual([]);
        const rerunMatch = runReplay(game, JSON.parse(JSON.stringify(match.toReplay())));
        expect([rerunMatch.outcome, rerunMatch.log]).toEqual([match.outcome, match.log]);
      }
    });
    await fc.assert(property, { seed: enabledKeys.join().length, numRuns: 3 });
  },
);

describe('bots', () => {
  test.each([1, 2, 4])('trigger a log line for every mechanic in 12 matches with %i players', (players) => {
    const matches = Array.from({ length: 12 }, (_, seed) =>
      simulateMatch({ players, options: ALL_BONUS_OPTIONS, seed: seed + 1 }),
    );
    const log = matches.flatMap((match) => match.getLogLines()).join('\n');
    const expectedFragments =
      `Rally Momentum: +|Rally Momentum lost|Grid Upgrade|X clear|Extra life for the new tier|Spin bonus for
      |Infinite Spin|Spin bonus ended|Copy Cat rank 5|copied 9/9|Copy Cat broken|Golden Square on|Golden Square line
      |Banana Peel on|Banana Peel: |Landmine on|Landmine: |Shield earned|Shield saved|overused|is back to 0/5
      |Power Outage cleared|Power Outage over|early by|late by|missed the ball`.split(/\s*\|/);
    expect(expectedFragments.filter((fragment) => !log.includes(fragment))).toEqual([]);
  });

  test.each(['gentle', 'easy', 'medium', 'hard'])('at skill 1 never miss on %s with 400 ms of screen lag', (level) => {
    const match = simulateMatch({ skill: 1, level, options: ALL_BONUS_OPTIONS, screenLagMs: 400, limitMs: 300_000 });
    expect(match.getEvents('ball-missed')).toEqual([]);
    expect(match.snapshot.team.boards[0].tier).toBeGreaterThan(5);
  });

  test('reach a median rally of at least 10 on Gentle with 250 ms of timing error and a partner who always smashes', () => {
    const rallyLengths = [];
    for (let seed = 0; seed < 15; seed += 1) {
      const match = createPhoneMatch({ seats: [0, 1], level: 'gentle', seed });
      const smashBot = game.bot(1, 1, createRandom(seed), match.setup);
      match.addBot(0, 1 - 250 / BOT.timingErrorMs);
      while (!match.outcome && match.nowMs < 300_000) {
        const previousShotCount = match.snapshot.rallyShots;
        match.runUntilMs(match.nowMs + 20);
        if (match.snapshot.rallyShots < previousShotCount) rallyLengths.push(previousShotCount);
        for (const { atMs } of smashBot.act(match.snapshot, match.nowMs))
          match.input(1, createSwingGesture({ cell: 8, spin: null }), atMs);
      }
    }
    expect(rallyLengths.sort((a, b) => a - b)[Math.floor(rallyLengths.length / 2)]).toBeGreaterThanOrEqual(10);
  });

  test('at skill 0.9 beat skill 0.25 in at least 5 of 6 matches', () => {
    const winningSeeds = [1, 2, 3, 4, 5, 6].filter((seed) => {
      const match = createBotMatch({ players: 2, skill: 0.25, options: { mode: 'classic' }, seed });
      match.addBot(1, 0.9);
      return runToCompletion(match).outcome.results[1].rank === 1;
    });
    expect(winningSeeds.length).toBeGreaterThanOrEqual(5);
  });

  test('can take over a seat while the ball is in flight', () => {
    const match = createPhoneMatch({ seats: [0, 2] });
    match.serve();
    match.runUntilMs(600);
    match.notice({ type: 'bot-took-over', seat: 2 });
    match.addBot(2, 1);
    match.runUntilMs(2000);
    expect(match.getLogLines()[1]).toMatch(/^Cy hit: /);
  });
});

describe('pad', () => {
  const getPad = (match) => game.pad(match.snapshot, match.setup.players[0]);
  const getGridCells = (match) => getPad(match).widgets.find(({ type }) => type === 'grid').cells;

  test("mirrors a touch player's grid, including a power outage", () => {
    const match = createPhoneMatch({ options: { powerOutage: true, specialSquares: true } });
    match.state.mode.scorer.squares.squares.get(0).set(8, 'mine');
    match.serve();
    for (const cell of [0, 1, 2, 4, 4, 4, 4, 4, 4, 4]) match.returnBall(cell);
    expect(getGridCells(match)[0]).toMatchObject({ label: matchMessage('Soft lob'), tone: 'raised' });
    expect(getGridCells(match)[4]).toMatchObject({
      tone: 'marked',
      badge: { name: matchMessage('Power Outage in 3') },
    });
    expect(getGridCells(match)[8]).toMatchObject({ tone: 'danger', badge: { name: matchMessage('Landmine') } });
    for (const cell of [4, 4, 4, 5]) match.returnBall(cell);
    expect(getGridCells(match).map(({ tone }) => tone)).toEqual(Array(9).fill('dark'));
    expect(getGridCells(match)[5].badge.name).toEqual(matchMessage('Lit'));
  });

  test('contains only text widgets for a motion player', () => {
    const pad = getPad(createPhoneMatch({ control: 'motion' }));
    expect([pad.motion, pad.widgets.map(({ type }) => type)]).toEqual([{ swings: true, pose: true }, ['text', 'text']]);
  });
});

test('hit gain rises with shot strength, and applause gain with rally length', () => {
  const { setup } = createPhoneMatch({ seats: [0, 1], options: { mode: 'classic' } });
  const getGain = (name, event) => game.cues({ seat: 0, ...event }, setup).find((cue) => cue.name === name).gain;
  const hitGains = [3, 4, 5].map((cell) => getGain('hit', { type: 'ball-hit', shot: { cell, spin: null } }));
  const applauseGains = [0, 16].map((rallyShots) =>
    getGain('applause', { type: 'ball-missed', reason: 'no-swing', rallyShots }),
  );
  expect([hitGains, applauseGains]).toEqual([
    [0.5, 0.75, 1],
    [0.4, 1],
  ]);
});

test('copy-run-broke plays a sound only after at least five copies', () => {
  const { setup } = createPhoneMatch();
  const getSoundNames = (cells) =>
    game.cues({ type: 'copy-run-broke', seat: 0, cells }, setup).flatMap(({ name }) => name ?? []);
  expect([getSoundNames([0, 1, 2, 3]), getSoundNames([0, 1, 2, 3, 4])]).toEqual([[], ['copy-cat-miss']]);
});
