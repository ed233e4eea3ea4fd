import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePack, encodePack } from '@swingcast/cli/external/pack-format';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { expect, onTestFinished, test } from 'vitest';
import {
  createEmptyDirectory,
  createStarterGame,
  replaceInFile,
  ROOT,
  runCli,
  SAMPLE_PACK,
} from '../contract/game-directory.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { freezeCountdowns } from './support/fast-forward.ts';

test('Darts is playable from a phone via --games, and a game that throws or is removed does not affect it', async () => {
  const gamesDirectory = createEmptyDirectory();
  const throwingGameDirectory = createStarterGame(join(gamesDirectory, 'throwing'));
  replaceInFile(
    join(throwingGameDirectory, 'rules.ts'),
    'tick(state, step) {',
    "tick(state, step) { if (step.tick > 30) throw new Error('oh no');",
  );
  writeFileSync(join(gamesDirectory, 'broken.swingcast'), 'not a game');
  const room = await startBrowserFixture({
    relay: { games: openGameDirectories([join(ROOT, 'examples'), gamesDirectory]) },
  });
  onTestFinished(() => room.close());
  const { tv } = room;
  const ada = await room.join('Ada', 'touch');
  await ada.getButton('Darts').waitFor();
  await saveScreenshot(tv, 'external-lobby');

  for (const name of ['My Game', 'Start']) await ada.tap(name);
  await tv.getHeading('My Game went wrong').waitFor();
  for (const name of ['Carry on', 'Back']) await ada.tap(name);

  await ada.tap('Darts');
  await saveScreenshot(tv, 'darts-setup');
  await ada.tap('Start');
  await ada.getButton('Swipe up to throw').press('Enter');
  await expect.poll(() => tv.getLog()).toEqual([expect.stringMatching(/^Ada hit /)]);
  await saveScreenshot(tv, 'darts-tv');
  await saveScreenshot(ada, 'darts-phone');

  // A reloaded TV waits for the external game list before it restores the match.
  rmSync(throwingGameDirectory, { recursive: true });
  const log = await tv.getLog();
  await tv.page.reload();
  await expect.poll(() => tv.getLog()).toEqual(expect.arrayContaining(log));
  for (const name of ['End the match', 'Yes, end it']) await ada.tap(name);
  const { path, text } = await tv.downloadFile('Save replay');
  const replayResult = await runCli(ROOT, 'replay', path, '--games', 'examples', '--json', '--log');
  expect(replayResult.stderr).toBe('');
  expect(JSON.parse(replayResult.stdout).log).toEqual(JSON.parse(text).log);
  expect(room.errors).toEqual([]);
});

/** Presses the arrow keys until the last tile has focus, and returns whether that tile is fully visible. */
async function focusLastTile({ page }) {
  const grid = page.getByRole('navigation', { name: 'Games' });
  const lastTile = grid.getByRole('button').last();
  await grid.getByRole('button').first().focus();
  for (let pressCount = 0; pressCount < 12; pressCount += 1) {
    if (await lastTile.evaluate((tile) => tile === document.activeElement)) break;
    const isInLastRow = await lastTile.evaluate((tile) => tile.offsetTop === document.activeElement.offsetTop);
    await page.keyboard.press(isInLastRow ? 'ArrowRight' : 'ArrowDown');
  }
  const [tileBox, gridBox] = [await lastTile.boundingBox(), await grid.boundingBox()];
  return (
    tileBox.y >= gridBox.y &&
    tileBox.y + tileBox.height <= Math.min(gridBox.y + gridBox.height, page.viewportSize().height)
  );
}

test('with 16 games, the remote and the phone reach the last tile in the lobby and in the vote', async () => {
  const gamesDirectory = createEmptyDirectory();
  const pack = decodePack(readFileSync(SAMPLE_PACK));
  const code = Buffer.from(pack.files.get('game.js')).toString();
  for (let gameNumber = 1; gameNumber <= 12; gameNumber += 1) {
    const meta = { ...pack.meta, id: `game-${gameNumber}`, title: `Game ${gameNumber}`, menuOrder: 100 + gameNumber };
    const renamedCode = code.replaceAll(pack.meta.id, meta.id).replaceAll(pack.meta.title, meta.title);
    const files = new Map([...pack.files, ['game.js', Buffer.from(renamedCode)]]);
    writeFileSync(join(gamesDirectory, `${gameNumber}.swingcast`), encodePack({ ...pack, meta, files, party: true }));
  }
  const room = await startBrowserFixture({ relay: { games: openGameDirectories([gamesDirectory]) } });
  onTestFinished(() => room.close());
  const { tv } = room;
  const ada = await room.join('Ada', 'touch');
  await ada.getButton('Game 12').waitFor();
  await saveScreenshot(tv, 'many-lobby');
  expect(await focusLastTile(tv)).toBe(true);

  for (const name of ['Party', 'Start']) await ada.tap(name);
  await tv.getHeading('Vote for the next game').waitFor();
  await tv.page.evaluate(freezeCountdowns);
  await saveScreenshot(tv, 'many-vote');
  expect(await focusLastTile(tv)).toBe(true);
  await ada.tap('Game 12');
  await tv.getHeading('Game 12').waitFor();
  expect(room.errors).toEqual([]);
});
