// Plays every careless game on a TV in any browser engine, and checks that each harms nothing but its own match.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { afterAll, beforeAll, test } from 'vitest';
import { createCarelessGames, writeCarelessPack } from '../../contract/careless-games.fixture.ts';
import { ROOT } from '../../contract/game-directory.fixture.ts';
import { waitUntil } from '../../integration/wait.fixture.ts';

const UNRESPONSIVE = /stopped responding/;
const BLOCKED = /denied|insecure|sandboxed|not allowed|blocked|security context/i;

/** The cause that the TV must give for each game. The wording of a browser's own errors differs between engines. */
const EXPECTED_CAUSES = {
  'load-throw': /thrown at load/,
  'load-loop': UNRESPONSIVE,
  'load-fetch': /cannot fetch "words.json"/,
  'load-timer': /thrown in a timer/,
  'load-leak': /repeating timer/,
  'load-storage': /localStorage/,
  'load-file': /process/,
  'load-require': /node:fs/,
  'load-environment': /process/,
  'load-server': /no network access/,
  'menu-loop': UNRESPONSIVE,
  'rules-throw': /thrown in tick/,
  'rules-loop': UNRESPONSIVE,
  'rules-leak': /too much memory/,
  'rules-storage': BLOCKED,
  'rules-file': /process/,
  'rules-server': /network|XMLHttpRequest/i,
  'rules-pad': /pad is too large for a phone: \d+ characters/,
  'rules-outcome': /outcome\.category is invalid/,
  'view-throw': /thrown in draw/,
  'view-loop': UNRESPONSIVE,
  'view-leak': /too much memory/,
  'view-timer': /thrown in a timer/,
  'view-storage': BLOCKED,
  'view-parent': BLOCKED,
  'view-server': /no network access/,
  'view-navigation': /cannot navigate|navigation was blocked/,
};

/** This and the following functions, up to the suite, run in the TV page. */
function prepareTv() {
  window.shell = document.querySelector('tv-page').tv;
  window.session = shell.session;
  localStorage.setItem('sentinel', 'intact');
  session.membership.seatLocalDevice('keyboard');
  // Without a GPU, drawing every frame would starve the other browsers.
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => setTimeout(() => requestFrame(callback), 100);
}

function startGame(id) {
  window.startError = null;
  session.matches.abandon();
  session.matches.dismissReport();
  if (session.members.all.length === 0) session.membership.seatLocalDevice('keyboard');
  const request = { listing: session.gameRegistry.find(id), members: [...session.members.all] };
  session.matches.start(request).catch(({ message }) => (startError = message));
}

/** Returns the error of a game that did not start, or the text of the failure screen. */
function readFailure() {
  return startError ?? (session.matches.report && /went wrong.*happened.*/s.exec(document.body.textContent)?.input);
}

function readTvState() {
  const { link, dependencies } = session;
  const profileIds = dependencies.store.data.profiles.map(({ id }) => id);
  return { code: link.claim.code, status: link.state.status, sentinel: localStorage.getItem('sentinel'), profileIds };
}

/** `getPage` returns an `EnginePage`. `skippedIds` are the games that would freeze that browser's page. */
export function defineCarelessSuite(getPage, skippedIds = []) {
  const requestedPaths = [];
  const server = createServer((request, response) => response.end(String(requestedPaths.push(request.url))));
  let directory, filePath, relay, tv, games, initialState;

  beforeAll(async () => {
    directory = mkdtempSync(join(tmpdir(), 'swingcast-careless-'));
    filePath = join(directory, 'private.txt');
    writeFileSync(filePath, 'intact');
    await once(server.listen(0, '127.0.0.1'), 'listening');
    games = createCarelessGames({ filePath, serverUrl: `http://127.0.0.1:${server.address().port}/` });
    const gamesDirectory = join(directory, 'games');
    mkdirSync(gamesDirectory);
    for (const game of games) writeCarelessPack(gamesDirectory, game);
    relay = await startRelay({
      host: '127.0.0.1',
      dataDir: join(directory, 'data'),
      pages: PAGE_DIRECTORIES,
      games: openGameDirectories([gamesDirectory, join(ROOT, 'examples')]),
    });
    tv = await getPage();
    await tv.open(`http://127.0.0.1:${relay.httpPort}/?tv`, { width: 960, height: 540 });
    await tv.waitUntil(() => {
      const session = document.querySelector('tv-page')?.tv.session;
      return session?.isOpen && session.gameRegistry.isGame('darts');
    });
    await tv.evaluateFunction(prepareTv);
    initialState = await tv.evaluateFunction(readTvState);
  });

  afterAll(async () => {
    await relay?.close();
    server.close();
    rmSync(directory, { recursive: true, force: true });
  });

  test('every careless game has an expected cause', ({ expect }) => {
    expect(games.map(({ id }) => id).sort()).toEqual(Object.keys(EXPECTED_CAUSES).sort());
  });

  test.for(Object.keys(EXPECTED_CAUSES).filter((id) => !skippedIds.includes(id)))(
    '%s is stopped and named, and harms nothing',
    async (id, { expect }) => {
      await tv.evaluateFunction(startGame, id);
      const failure = await waitUntil(() => tv.evaluateFunction(readFailure), `${id} fails`, 60_000);
      expect(failure).toContain(`Careless ${id} went wrong`);
      expect(failure.replace(/\s+/g, ' ')).toMatch(EXPECTED_CAUSES[id]);
      expect(await tv.evaluateFunction(() => document.querySelectorAll('iframe').length)).toBe(0);
      await expect.poll(() => tv.evaluateFunction(readTvState)).toEqual(initialState);
      expect(readFileSync(filePath, 'utf8')).toBe('intact');
      expect(requestedPaths).toEqual([]);
    },
  );

  test('Darts then loads its picture and draws its first turn', async ({ expect }) => {
    await tv.evaluateFunction(startGame, 'darts');
    // The view supplies the prompt's box, after it has drawn a frame.
    await tv.waitUntil(() => startError ?? session.matches.report ?? document.querySelector('.turn-prompt') !== null);
    expect(await tv.evaluateFunction(() => [startError, session.matches.report])).toEqual([null, null]);
    await tv.evaluateFunction(() => session.matches.abandon());
  });
}
