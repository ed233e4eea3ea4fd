// Tests what `swingcast dev` exposes to the network and leaves on the disk.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEmptyDirectory, createStarterGame, replaceInFile } from '../contract/game-directory.fixture.ts';
import { expectExchange, hostRoom, joinRoom, sendRawRequest } from './relay.fixture.ts';
import { BIN, launchProcess } from './relay-process.fixture.ts';

/** The relay treats a forwarded request as coming from another computer. */
const REMOTE_HEADERS = { 'X-Forwarded-For': '192.0.2.1' };

test("dev serves a remote client only the phone's files, survives a careless edit, and leaves no data", async () => {
  const [gamePath, homePath, tempPath] = [createStarterGame(), createEmptyDirectory(), createEmptyDirectory()];
  for (const name of ['locales', '.swingcast']) mkdirSync(join(gamePath, name));
  writeFileSync(join(gamePath, 'locales/de.json'), '{}');
  writeFileSync(join(homePath, 'diary.txt'), 'original');
  symlinkSync(join(homePath, 'diary.txt'), join(gamePath, '.swingcast/tsconfig.json'));
  const environment = { HOME: homePath, XDG_DATA_HOME: homePath, LOCALAPPDATA: homePath, TMPDIR: tempPath };
  const flags = ['--host', '127.0.0.1', '--port', '0', '--no-open'];
  const dev = launchProcess(process.execPath, [BIN, 'dev', gamePath, ...flags], environment);
  await expect.poll(() => dev.output.stdout + dev.output.stderr).toContain('Page');
  const [url] = /http:\/\/[\d.:]+/.exec(dev.output.stdout);
  const listGames = async () => (await (await fetch(`${url}/games`)).json()).games;
  await expect.poll(listGames).toHaveLength(1);
  const [{ script }] = await listGames();

  const getStatus = async (path, headers) => (await sendRawRequest(url, path, headers)).status;
  const excerptPath = '/dev/locate-error?stack=game.js:30:1';
  for (const path of ['/', '/games', script, excerptPath]) expect(await getStatus(path), path).toBe(200);
  for (const path of ['/', '/tv.html', '/games', script, excerptPath, '/dev/builds', '/%67ames'])
    expect(await getStatus(path, REMOTE_HEADERS), path).toBe(403);
  for (const path of [`/phone/..${script}`, `/phone/..${excerptPath}`, '/phone/../../../index.ts'])
    expect(await getStatus(path, REMOTE_HEADERS), path).toBe(404);
  for (const path of ['/join', '/play', '/site', '/games/my-game/locales/de.json'])
    expect(await getStatus(path, REMOTE_HEADERS), path).toBe(200);

  const tv = await hostRoom(url);
  const phone = await joinRoom(url, { code: tv.code });
  const lineNumber = replaceInFile(
    join(gamePath, 'rules.ts'),
    'const WINDOW_MS',
    "fetch('words.json'); const WINDOW_MS",
  );
  await expect.poll(() => dev.output.stdout).toContain(`rules.ts:${lineNumber}:1: cannot fetch "words.json"`);
  await expectExchange(tv, phone);

  const listDataDirectories = () => readdirSync(tempPath).filter((name) => name.startsWith('swingcast-dev-'));
  expect(listDataDirectories()).toHaveLength(1);
  expect(await dev.stop('SIGINT')).toBe(0);
  expect(listDataDirectories()).toEqual([]);
  expect(readdirSync(homePath)).toEqual(['diary.txt']);
  expect(readFileSync(join(homePath, 'diary.txt'), 'utf8')).toBe('original');
});
