import { BOT_SKILLS, runReplay, runToCompletion } from '@swingcast/sdk/engine';
import { english, isMessage } from '@swingcast/shared/text';
import { beforeAll, describe, expect, it } from 'vitest';
import { getCues } from './cues.ts';
import { game } from './game.ts';
import { createMatchHarness, filterByType } from './plinko.fixture.ts';
import { createBotMatch, simulateGames } from './simulation.fixture.ts';

const { easy, normal, hard } = BOT_SKILLS;

describe('sample of complete four-player games', () => {
  let metrics;
  const getCuesByEventType = (type) =>
    filterByType(metrics.events, type).map((event) => getCues(event, createBotMatch([0, 0, 0, 0], 1).setup));
  beforeAll(() => {
    metrics = simulateGames(4, [0, easy, normal, normal]);
  });

  it('ends with no puck stuck, lost or through a wall, and totals equal to the sum of puck scores', () => {
    expect(metrics).toMatchObject({ stuck: 0, lost: 0, throughWall: 0, wrongTotals: 0, timedOut: 0 });
    expect(metrics.dropSeconds.length).toBeGreaterThanOrEqual(80);
    expect(metrics.minTotal).toBe(0);
  });

  it('has pops that move a neighbour at least 80% of the time, and resolve within 3 s', () => {
    expect(metrics.pushes.length).toBeGreaterThan(10);
    expect(metrics.pushes.filter(({ moved }) => moved > 0).length / metrics.pushes.length).toBeGreaterThanOrEqual(0.8);
    expect(Math.max(...metrics.popSeconds)).toBeLessThanOrEqual(3);
  });

  it.each([
    ['puck-dropped', /^\w+ dropped a puck$/],
    ['pucks-grew', /^\w+'s pucks grew/],
    ['puck-knocked-out', /^\w+ knocked out: -[\d,]+$/],
    ['puck-landed', /^\w+ landed in (100|1,000|10,000)$/],
    ['puck-landed', /^[\d,]+ × \d+\.\d+ = [\d,]+$/],
  ])('logs every %s as %s', (type, pattern) => {
    expect(getCuesByEventType(type).length).toBeGreaterThan(0);
    for (const eventCues of getCuesByEventType(type))
      expect(eventCues).toContainEqual(
        expect.objectContaining({ line: expect.toSatisfy((line) => isMessage(line) && pattern.test(english(line))) }),
      );
  });

  it('plays a higher pitch for each successive bounce of a drop', () => {
    const [firstLanding] = filterByType(metrics.events, 'puck-landed');
    const bounces = filterByType(metrics.events.slice(0, metrics.events.indexOf(firstLanding)), 'bounce-scored');
    const pitches = bounces.map((event) => getCues(event, { players: [], options: {} })[0].pitch);
    expect(pitches.length).toBeGreaterThan(2);
    expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b));
  });
});

it("runReplay reproduces a saved game exactly, without the hard bot's planning trials", () => {
  const match = runToCompletion(createBotMatch([hard, normal, easy, normal], 7, { rounds: 2 }));
  const replayedMatch = runReplay(game, JSON.parse(JSON.stringify(match.toReplay())));
  expect(replayedMatch.snapshot).toEqual(match.snapshot);
  expect(replayedMatch.toReplay()).toEqual(match.toReplay());
});

describe('Plinko bots', () => {
  it('score higher at higher skill', () => {
    const computeMeanScore = (skill, gameCount) => {
      const seeds = Array.from({ length: gameCount }, (_, seed) => seed);
      const scores = seeds.map(
        (seed) => runToCompletion(createBotMatch([skill], seed, { rounds: 1 })).outcome.results[0].score,
      );
      return scores.reduce((sum, score) => sum + score) / gameCount;
    };
    const [easyScore, normalScore, hardScore] = [
      computeMeanScore(easy, 60),
      computeMeanScore(normal, 60),
      computeMeanScore(hard, 8),
    ];
    expect(normalScore).toBeGreaterThan(1.3 * easyScore);
    expect(hardScore).toBeGreaterThan(1.3 * normalScore);
  });

  it.each([
    ['with a second left to aim', (harness) => harness.tick(840)],
    ['in mid-fall', (harness) => harness.drop(0.2)],
  ])('can take over %s', (_, prepare) => {
    const harness = createMatchHarness({ seats: [2], options: { rounds: 2 } });
    prepare(harness);
    harness.match.addBot(2, hard);
    harness.waitUntil(({ phase }) => phase === 'over');
    expect(harness.getEvents('puck-dropped').map(({ timedOut }) => timedOut)).toEqual([false, false]);
    expect(harness.getEvents('puck-shoved').length).toBeGreaterThan(0);
  });
});
