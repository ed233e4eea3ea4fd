import { afterEach, expect, test } from 'vitest';
import { waitUntil } from '../integration/wait.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { GRAVITY_BY_SHOT } from './support/phone.ts';
import { expectReplayReproduces } from './support/replay.ts';

let room;
afterEach(() => room.close());

/** Starts a match that runs at 0.1× speed while a lob can be hit, so that a loaded machine swings in time. */
async function startMatch(captain) {
  await captain.tap('Rally');
  await captain.tap('Start');
  await room.tv.waitForFirstFrames();
  await room.tv.evaluateMatch((match) => {
    const isOpen = ({ phase, ball }) => phase === 'rally' && match.nowMs >= ball.opensAtMs && ball.shot.cell < 3;
    match.game.pace = (snapshot) => (isOpen(snapshot) ? 0.1 : 1);
  });
}

const countHits = () =>
  room.tv.evaluateMatch((match) => match.log.filter(({ line }) => line.includes(' hit: ')).length);

/** Waits for the serve or bounce of `seat`, then runs `action`. Retries, because a loaded machine can drop a swing. */
async function hitBall(seat, action) {
  await room.tv.waitUntil(`({ snapshot: { phase, turn, ball }, nowMs }) =>
    turn === ${seat} && (phase === 'serve' || (phase === 'rally' && nowMs >= ball.opensAtMs + 50))`);
  const initialHitCount = await countHits();
  for (let attempt = 0; attempt < 5; attempt += 1) {
    await action();
    if (await waitUntil(async () => (await countHits()) > initialHitCount, 'a new hit', 2000).catch(() => false))
      return;
  }
  throw new Error(`seat ${seat} did not hit the ball in 5 attempts; log: ${(await room.tv.getLog()).join('; ')}`);
}

test('a phone scans the TV, is redirected to HTTPS, and serves and returns with real motion events', async () => {
  room = await startBrowserFixture({ lan: true });
  const ada = await room.join('Ada', 'motion');
  expect(ada.page.url()).toMatch(/^https:/);
  await startMatch(ada);
  await ada.page.getByText('Swing to serve').waitFor();
  await saveScreenshot(ada, 'rally-motion-pad');
  await saveScreenshot(room.tv, 'rally-serve');

  for (let shotCount = 0; shotCount < 4; shotCount += 1)
    await hitBall(0, () => ada.swing({ gravity: GRAVITY_BY_SHOT.lob }));

  expect(await room.tv.evaluateMatch((match) => match.snapshot)).toMatchObject({
    rallyShots: 4,
    team: { score: 4, lives: 3 },
  });
  expect(await room.tv.getLog()).toContainEqual(expect.stringMatching(/^Ada hit: \w+ LOB$/));
  expect(room.errors).toEqual([]);
});

test('four phones play co-op to game over on long-polling, and the saved replay reproduces it in Node', async () => {
  room = await startBrowserFixture();
  const phones = [];
  for (const [name, mode] of Object.entries({ Ada: 'touch', Bo: 'motion', Cy: 'touch', Di: 'motion' })) {
    phones.push(await room.join(name, mode, { polling: true }));
  }
  await startMatch(phones[0]);
  await phones[0].getButton('Hard lob').waitFor();
  await saveScreenshot(phones[0], 'rally-touch-pad');
  const hitShot = (seat, shape) =>
    hitBall(seat, () =>
      seat % 2 ? phones[seat].swing({ gravity: GRAVITY_BY_SHOT[shape] }) : phones[seat].tap(`Hard ${shape}`),
    );

  // Three shots each complete every player's knock-up. The next three balls are not returned.
  for (let shotCount = 0; shotCount < 12; shotCount += 1) await hitShot(shotCount % 4, 'lob');
  await hitShot(0, 'flat');
  for (const seat of [1, 2]) {
    await room.tv.waitUntil(({ snapshot }) => snapshot.phase === 'serve');
    await hitShot(seat, 'flat');
  }
  await phones[0].getButton('Rematch').waitFor();
  await saveScreenshot(room.tv, 'rally-results');

  const replayFile = await room.tv.downloadFile('Save replay');
  const { outcome, log } = JSON.parse(replayFile.text);
  expect(log.flatMap((line) => /^(\w+) hit: /.exec(line)?.[1] ?? []).join(' ')).toBe(
    `${'Ada Bo Cy Di '.repeat(3)}Ada Bo Cy`,
  );
  expect(log.slice(-2)).toEqual(['Di lost a life: 0 left', 'Game over: 15 points together']);
  await expectReplayReproduces(replayFile.path, { log, outcome });
  expect(room.errors).toEqual([]);
});
