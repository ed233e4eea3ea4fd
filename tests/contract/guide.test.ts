import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePack } from '@swingcast/cli/external/pack-format';
import { createBotPlayer, Match, prepareSetup } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';
import { createEmptyDirectory, runCli } from './game-directory.fixture.ts';
import { followGuide } from './guide.fixture.ts';
import { quickDraw } from './quick-draw.fixture.ts';

const readTextFile = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('following the guide produces a pack with an image and a sound that scores by the edited rule', async () => {
  const directory = createEmptyDirectory();
  const output = await followGuide(directory, async (...args) => {
    const { code, stdout, stderr } = await runCli(directory, ...args);
    expect({ code, stderr }, stdout).toEqual({ code: 0, stderr: '' });
    return stdout;
  });
  expect(output).toContain('ring-toss keeps the contract');
  expect(output).toMatch(/Bolt scored (19\d|200)/);
  const { meta, files } = decodePack(readFileSync(join(directory, 'games/ring-toss.swingcast')));
  expect(meta.title).toBe('Ring Toss');
  expect([...files.keys()].join()).toMatch(/^game\.js,assets\/ding-\w+\.wav,assets\/star-\w+\.svg$/);
});

test('the guide contains the quick-draw fixture verbatim, in under 100 lines', () => {
  const example = readTextFile('quick-draw.fixture.ts');
  expect(readTextFile('../../docs/adding-a-game.md')).toContain(example);
  expect(example.split('\n').length).toBeLessThan(100);
});

test('quick-draw ranks by gesture timestamp, not by arrival order', async () => {
  const game = await quickDraw.load();
  const players = [0, 1, 2].map((seat) => ({ ...createBotPlayer(seat, 1), control: 'local' }));
  const match = new Match(game, await prepareSetup(game, { players }), 3);
  const { signalMs } = match.snapshot;
  const sendPress = (seat, afterMs) => match.input(seat, { type: 'press', widget: 'draw' }, signalMs + afterMs);
  match.advanceTo(signalMs + 600);
  sendPress(2, -50);
  sendPress(0, 300);
  sendPress(1, 200);
  match.advanceTo(signalMs + 3000);
  expect(match.outcome.results.map(({ rank, score }) => [rank, score])).toEqual([
    [2, 1700],
    [1, 1800],
    [3, 0],
  ]);
});
