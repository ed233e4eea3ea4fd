import { createBotMatch } from '@swingcast/games/plinko/simulation.fixture';
import { formatScoreEquation } from '@swingcast/games/plinko/text-format';
import { SCALE, toStageX, toStageY } from '@swingcast/games/plinko/view/layout';
import { runToCompletion } from '@swingcast/sdk/engine';
import { english } from '@swingcast/shared/text';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { openHarness } from '../view-harness/open-harness.ts';

let harness;
beforeAll(async () => {
  harness = await openHarness();
});
afterEach(() => {
  if (harness.errors.length > 0) throw harness.errors.shift();
});
afterAll(() => harness.close());

const startMatch = (overrides = {}) => harness.start({ game: 'plinko', players: 4, seed: 1, skill: 0.6, ...overrides });
const getSnapshot = () => harness.page.evaluate(() => window.harness.match.snapshot);

/** Returns the visible texts and pucks. */
const getVisibleObjects = () =>
  harness.page.evaluate(() => {
    const collectVisibleNodes = (node) =>
      node.visible && node.alpha > 0 ? [node, ...node.children.flatMap(collectVisibleNodes)] : [];
    const nodes = collectVisibleNodes(window.harness.stage.activeScene.world);
    const getPosition = (node) => ({ x: node.getGlobalPosition().x, y: node.getGlobalPosition().y });
    return {
      texts: nodes
        .filter(({ text }) => text)
        .map((node) => ({ ...getPosition(node), text: node.text, fill: node.style.fill })),
      pucks: nodes
        .filter(({ label }) => label === 'puck')
        .map(({ x, y, scale }) => ({ x, y, size: (scale.x + scale.y) / 2 })),
    };
  });

const readPixelRow = (y) =>
  harness.page.evaluate((row) => {
    const { data } = window.harness.stage.canvas.getContext('2d').getImageData(520, row, 880, 1);
    return Array.from({ length: 880 }, (_, x) => Array.from(data.slice(4 * x, 4 * x + 3)));
  }, Math.round(y));

describe('Plinko determinism across Node and Chromium', () => {
  test.each([
    [1, 0.6, 'turns'],
    [2, 0, 'turns'],
    [3, 0.4, 'rush'],
  ])('ends with identical puck positions: seed %i, skill %f, %s', async (seed, skill, mode) => {
    await startMatch({ seed, skill, options: { mode } });
    const chromiumResult = harness.page.evaluate(() => {
      const { match } = window.harness;
      match.onEvent = () => {};
      while (!match.outcome) match.tick();
      return JSON.stringify([match.snapshot, match.outcome, match.log]);
    });
    const match = runToCompletion(createBotMatch([skill, skill, skill, skill], seed, { mode }));
    expect(JSON.parse(await chromiumResult)).toEqual(
      JSON.parse(JSON.stringify([match.snapshot, match.outcome, match.log])),
    );
  });
});

describe('Plinko view', () => {
  test("shows four pucks on the rail in Rush mode, then each puck's points", async () => {
    await startMatch({ options: { mode: 'rush' } });
    await harness.play({ until: 'nowMs > 900' });
    expect((await getVisibleObjects()).pucks).toHaveLength(4);
    await harness.play({ until: "snapshot.phase === 'summary'" });
    const panelTexts = (await getVisibleObjects()).texts.filter(({ x }) => x > toStageX(7)).map(({ text }) => text);
    const { droppers } = await getSnapshot();
    expect(panelTexts).toEqual(
      expect.arrayContaining(droppers.map(({ fall }) => `+${fall.points.toLocaleString('en')}`)),
    );
  });

  test('shows a ghost puck, and a line on the fourth row that turns solid when the zone closes', async () => {
    const getBrightRatio = async (y) =>
      (await readPixelRow(toStageY(y))).filter((rgb) => Math.max(...rgb) > 230).length / 880;
    await startMatch();
    await harness.play({ until: 'nowMs > 900' });
    expect((await getVisibleObjects()).pucks).toHaveLength(1);
    expect(await getBrightRatio(6.5)).toBeLessThan(0.05);
    expect(await getBrightRatio(5.627)).toBeGreaterThan(0.35);
    await harness.play({ until: "event.type === 'zone-closed'" });
    expect(await getBrightRatio(5.627)).toBeGreaterThan(0.6);
    expect((await getVisibleObjects()).texts).toContainEqual(expect.objectContaining({ text: 'Zone shut' }));
  });

  test('interpolates a falling puck between its last two steps', async () => {
    await startMatch();
    await harness.play({ until: 'snapshot.droppers[0].fall?.steps === 20' });
    await harness.page.evaluate(() => {
      const { stage, match } = window.harness;
      stage.draw(match.snapshot, { matchMs: match.nowMs + 1000 / 240, pageMs: 0, deltaMs: 0 });
    });
    const { y, previous } = (await getSnapshot()).droppers[0].fall.puck;
    expect((await getVisibleObjects()).pucks[0].y).toBeCloseTo(toStageY(0.75 * previous.y + 0.25 * y), 3);
  });

  test('highlights a pin that has scored, and shows the multiplier and then the sum', async () => {
    await startMatch();
    await harness.play({ until: "event.type === 'bounce-scored'" });
    expect((await getVisibleObjects()).texts).toContainEqual(expect.objectContaining({ text: '×1.15' }));
    const [{ fall }] = (await getSnapshot()).droppers;
    const row = await readPixelRow(toStageY(10.433));
    const litPins = [-5.2, -2.6, 0, 2.6, 5.2].map((x) => row[Math.round(toStageX(x)) - 520][0] > 230);
    expect(litPins).toEqual([0, 1, 2, 3, 4].map((column) => fall.scoredObstacles.includes(`pin 0 ${column}`)));
    await harness.play({ until: 'snapshot.droppers[0].landing', afterMs: 300 });
    const [{ landing }] = (await getSnapshot()).droppers;
    const sumText = english(formatScoreEquation(landing));
    expect((await getVisibleObjects()).texts).toContainEqual(
      expect.objectContaining({ text: expect.stringContaining(sumText) }),
    );
  });

  test('overshoots the radius of growing pucks and springs back', async () => {
    const getRadii = async () => (await getVisibleObjects()).pucks.map(({ size }) => (size * 48) / SCALE);
    await startMatch({ players: 1, options: { rounds: 10 } });
    await harness.play({ until: "event.type === 'pucks-grew'", afterMs: 60 });
    expect((await getRadii()).filter((radius) => radius > 0.65).length).toBeGreaterThanOrEqual(2);
    await harness.play({ until: "snapshot.phase === 'summary'", afterMs: 400 });
    const expected = (await getSnapshot()).pucks.map(({ radius }) => radius.toFixed(3));
    expect((await getRadii()).map((radius) => radius.toFixed(3)).sort()).toEqual(expected.sort());
  });

  test("immediately shows a knock-out loss in red on the owner's card, with every puck visible", async () => {
    await startMatch();
    expect(await harness.play({ until: "event.type === 'puck-knocked-out' && (window.knockOut = event)" })).toBe(true);
    const { seat, points } = await harness.page.evaluate(() => window.knockOut);
    const [{ texts, pucks }, currentSnapshot] = [await getVisibleObjects(), await getSnapshot()];
    const lossLabel = texts.find(({ text }) => text === `-${points.toLocaleString('en')}`);
    const totalLabel = texts.find(({ text }) => text === currentSnapshot.standings[seat].total.toLocaleString('en'));
    expect(lossLabel.fill).toBe('#ff5470');
    expect(lossLabel.x).toBeLessThan(toStageX(-7));
    expect(Math.abs(lossLabel.y - totalLabel.y)).toBeLessThan(80);
    expect(pucks).toHaveLength(currentSnapshot.pucks.length);
  });
});
