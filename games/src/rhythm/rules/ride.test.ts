import { createRandom } from '@swingcast/sdk/engine';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game } from '../game.ts';
import {
  createChart,
  createHumanPlayer,
  createMatch,
  createNotesOfAllTypes,
  createPress,
  createRelease,
  createTap,
  createTapNotes,
  getBeatMs,
  getHitEvents,
  getScore,
  getStats,
  playMoves,
  recordBotMoves,
} from '../match.fixture.ts';

const getHitGrades = (match) => getHitEvents(match).map(({ index, grade }) => [index, grade]);

describe('matching gestures to notes', () => {
  it('selects the earliest matching note in range, and ignores a stray press', () => {
    const notes = [
      { type: 'slide', beat: 0, direction: 'N' },
      { type: 'tap', beat: 0.1 },
      { type: 'tap', beat: 0.25 },
    ];
    const match = playMoves(createMatch(createChart(notes)), [
      ...createTap(getBeatMs(-1)),
      ...createTap(getBeatMs(0.2)),
      ...createTap(getBeatMs(0.25)),
      ...createTap(getBeatMs(0.3)),
    ]);
    expect(getHitGrades(match)).toEqual([
      [1, 'cool'],
      [2, 'great'],
    ]);
  });

  it('matches a swing only to a Tap or an ad-lib', () => {
    const notes = [
      { type: 'tap', beat: 0 },
      { type: 'hold', beat: 1, length: 1 },
      { type: 'ad-lib', beat: 3 },
    ];
    const swings = notes.map(({ beat }) => ({ atMs: getBeatMs(beat), gesture: { type: 'swing' } }));
    expect(getHitGrades(playMoves(createMatch(createChart(notes)), swings))).toEqual([
      [0, 'great'],
      [2, 'great'],
    ]);
  });

  it('does not match a tap of an active Beat to the next note', () => {
    const notes = [
      { type: 'beat', beat: 0, length: 1 },
      { type: 'tap', beat: 1.125 },
    ];
    const moves = [
      ...createTap(getBeatMs(0)),
      ...createTap(getBeatMs(0.5), 'right'),
      ...createTap(getBeatMs(1)),
      ...createTap(getBeatMs(1.125), 'right'),
    ];
    expect(getScore(playMoves(createMatch(createChart(notes)), moves))).toBe(1_000_000);
  });

  it.each(['left', 'right'])(
    'assigns the longer of two simultaneous notes to the hand that stays down (%s)',
    (remainingHand) => {
      const liftedHand = remainingHand === 'left' ? 'right' : 'left';
      for (const shorterNote of [{ type: 'tap' }, { type: 'hold', length: 1 }]) {
        const chart = createChart([
          { type: 'hold', beat: 0, length: 3 },
          { ...shorterNote, beat: 0 },
        ]);
        const moves = [
          createPress(getBeatMs(0), 'left'),
          createPress(getBeatMs(0) + 5, 'right'),
          createRelease(getBeatMs(1), liftedHand),
          createRelease(getBeatMs(3), remainingHand),
        ];
        expect(getScore(playMoves(createMatch(chart), moves))).toBe(1_000_000);
      }
    },
  );
});

describe('timing', () => {
  it('gives the same grades, chain and score to touches that arrive 0 to 250 ms late', async () => {
    const chart = createChart(createNotesOfAllTypes(5));
    await fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 9 }), (seed, skillTenths) => {
        const moves = recordBotMoves(chart, skillTenths / 10, seed);
        const random = createRandom(seed);
        const immediateMatch = playMoves(createMatch(chart), moves);
        const delayedMatch = playMoves(createMatch(chart), moves, () => random.between(0, 250));
        expect(getHitEvents(immediateMatch).length).toBeGreaterThan(20);
        expect(getHitEvents(delayedMatch)).toEqual(getHitEvents(immediateMatch));
        expect(delayedMatch.outcome).toEqual(immediateMatch.outcome);
      }),
      { seed: 6, numRuns: 25 },
    );
  });

  it('reports a grade immediately, and breaks the chain at the missed note once the miss is final', () => {
    const match = createMatch(createChart(createTapNotes(16, 0.5)));
    const getRiderSnapshot = () => match.snapshot.riders[0];
    for (const index of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13]) {
      match.advanceTo(getBeatMs(index / 2));
      match.input(0, createPress(0).gesture, getBeatMs(index / 2), getBeatMs(index / 2));
    }
    expect(getRiderSnapshot()).toMatchObject({ chain: 16, tier: 'fever' });
    match.advanceWatermark(0, getBeatMs(6.5));
    match.advanceTo(getBeatMs(6.9));
    expect(getRiderSnapshot()).toMatchObject({ chain: 2, tier: 'normal' });
    expect(match.log.at(-1).line).toBe('Ada lost a chain of 16');
  });

  it("finalizes no miss or tick until the seat's watermark passes it", () => {
    const match = createMatch(
      createChart([
        { type: 'hold', beat: 0, length: 1 },
        { type: 'tap', beat: 2 },
      ]),
    );
    match.advanceTo(getBeatMs(0));
    match.input(0, createPress(0).gesture, getBeatMs(0), getBeatMs(0));
    match.advanceTo(getBeatMs(5));
    expect(match.drainAwaitedSeats()).toEqual([0]);
    expect(getScore(playMoves(match, [createRelease(getBeatMs(1)), ...createTap(getBeatMs(2))], () => 1500))).toBe(
      1_000_000,
    );
  });

  it('subtracts the input offset, but not the screen or audio lag', () => {
    const setup = {
      players: [createHumanPlayer(0, { inputOffsetMs: 70 })],
      lags: { screenLagMs: 300, audioLagMs: 650 },
    };
    expect(
      getHitEvents(playMoves(createMatch(createChart(createTapNotes(1)), setup), createTap(getBeatMs(0) + 70)))[0]
        .errorMs,
    ).toBe(0);
  });

  it('retains every verdict across a pause', () => {
    const match = createMatch(createChart(createTapNotes(2)));
    match.advanceTo(getBeatMs(0));
    match.input(0, createPress(0).gesture, getBeatMs(0), getBeatMs(0));
    match.notice({ type: 'paused' });
    match.notice({ type: 'resumed' });
    expect(getScore(playMoves(match, createTap(getBeatMs(1))))).toBe(1_000_000);
  });
});

describe('seats', () => {
  const createEightTapChart = () => createChart(createTapNotes(8));

  it('needs a seat only when no other human player is present', () => {
    const match = createMatch(createEightTapChart(), {
      players: [createHumanPlayer(0), createHumanPlayer(1), createHumanPlayer(3, { control: 'bot' })],
    });
    const getNeededSeats = () => [0, 1, 3].filter((seat) => game.needs(match.snapshot, seat));
    expect(getNeededSeats()).toEqual([]);
    match.notice({ type: 'seat-away', seat: 0 });
    expect(getNeededSeats()).toEqual([1]);
    match.notice({ type: 'seat-away', seat: 1 });
    expect(getNeededSeats()).toEqual([0, 1]);
    match.notice({ type: 'bot-took-over', seat: 1 });
    expect(getNeededSeats()).toEqual([0]);
  });

  it('retains the chain of a phone that was away, and scores nothing for its skipped notes', () => {
    const match = createMatch(createEightTapChart());
    match.advanceTo(getBeatMs(0));
    match.input(0, createPress(0).gesture, getBeatMs(0), getBeatMs(0));
    match.advanceTo(getBeatMs(4.5));
    match.notice({ type: 'seat-away', seat: 0 });
    match.notice({ type: 'seat-back', seat: 0 });
    playMoves(match, [...createTap(getBeatMs(5)), ...createTap(getBeatMs(6))]);
    expect(getStats(match)).toMatchObject({ great: 3, miss: 1, bestChain: 3 });
  });

  it("uses each player's difficulty, or the nearest one in the chart", () => {
    const levels = { normal: { notes: createTapNotes(4) }, expert: { notes: createTapNotes(8, 0.25) } };
    const players = ['easy', 'hard', 'expert'].map((difficulty, seat) =>
      createHumanPlayer(seat, { control: 'bot', skill: 1, options: { difficulty } }),
    );
    const match = createMatch(createChart(createTapNotes(4), { levels }), {
      players,
      options: { strict: true },
    }).startBots();
    match.advanceTo(1e6);
    expect(match.outcome.results.map(({ category }, index) => [category, getStats(match, index).great])).toEqual([
      ['Test · Normal · Strict', 4],
      ['Test · Normal · Strict', 4],
      ['Test · Expert · Strict', 8],
    ]);
  });

  it('has an outcome immediately when ended, with no clear bonus and no misses for future notes', () => {
    const match = createMatch(createEightTapChart());
    match.advanceTo(getBeatMs(0));
    match.input(0, createPress(0).gesture, getBeatMs(0), getBeatMs(0));
    match.advanceTo(getBeatMs(1.5));
    match.notice({ type: 'ended' });
    expect(getStats(match)).toMatchObject({ great: 1, miss: 1 });
    expect(getScore(match)).toBe(950_000 / 8);
  });
});
