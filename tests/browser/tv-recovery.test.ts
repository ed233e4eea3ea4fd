import { afterAll, beforeAll, expect, test } from 'vitest';
import { startRelayProcess } from '../integration/relay-process.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room, tv, ada;

async function scoreServe(fixture, phone) {
  await fixture.tv.setGameOptions('rally', { knockUp: false });
  await phone.tap('Rally');
  await phone.setStepper('Level', 'Gentle');
  await phone.tap('Start');
  await fixture.tv.waitForFirstFrames();
  await phone.tap('Hard lob');
  await fixture.tv.waitUntil((match) => match.log.length > 0);
}
const getScoreAndLives = (screen) =>
  screen.evaluateMatch((match) => [match.snapshot.team.score, match.snapshot.team.lives]);

beforeAll(async () => {
  room = await startBrowserFixture();
  tv = room.tv;
  ada = await room.join('Ada');
  await scoreServe(room, ada);
  await tv.waitUntil((match) => match.snapshot.team.lives === 2);
});
afterAll(() => room.close());

test('a reloaded TV restores the room, seat, score and log, paused', async () => {
  const log = await tv.getLog();
  await tv.page.reload();
  await tv.getHeading('Paused').waitFor();
  expect(await tv.getLog()).toEqual(expect.arrayContaining(log));
  expect(await getScoreAndLives(tv)).toEqual([1, 2]);
  expect(await tv.page.locator('.code b').innerText()).toBe(room.joinUrl.slice(-4));
  await ada.tap('Resume');
  await tv.waitUntilPlaying();
});

test('hiding the TV page pauses the match', async () => {
  await tv.setHidden(true);
  await ada.getButton('Resume').waitFor();
  await ada.tap('Resume');
  await tv.waitUntil((match) => match.toReplay().entries.filter(({ notice }) => notice?.type === 'paused').length > 2);
  await tv.setHidden(false);
  expect(await getScoreAndLives(tv)).toEqual([1, 2]);
  await ada.tap('Resume');
  await tv.waitUntilPlaying();
});

test("the TV names a locked phone's player, and play resumes when it is unlocked", async () => {
  await ada.setHidden(true);
  await tv.getHeading('Wake your phone, Ada').waitFor();
  await tv.page.getByRole('button', { name: 'Let a bot play for Ada' }).waitFor();
  await saveScreenshot(tv, 'wake-your-phone');
  await ada.setHidden(false);
  await tv.waitUntilPlaying();
  expect(await getScoreAndLives(tv)).toEqual([1, 2]);
  expect(room.errors).toEqual([]);
});

test('after the relay is killed and restarted, the room has the same code and the match resumes', async () => {
  const relay = await startRelayProcess();
  const secondRoom = await startBrowserFixture({ url: relay.url });
  try {
    const phone = await secondRoom.join('Ada');
    await scoreServe(secondRoom, phone);
    await relay.stop('SIGKILL');
    await secondRoom.tv.getHeading('Reconnecting').waitFor();
    await saveScreenshot(secondRoom.tv, 'reconnecting');
    const [score, lives] = await getScoreAndLives(secondRoom.tv);
    await startRelayProcess(['--port', new URL(relay.url).port]);
    await secondRoom.tv.waitUntilPlaying();
    expect(await getScoreAndLives(secondRoom.tv)).toEqual([score, lives]);
    await phone.tap('Pause');
    expect(await secondRoom.tv.page.locator('.code b').innerText()).toBe(secondRoom.joinUrl.slice(-4));
  } finally {
    await secondRoom.close();
  }
});

test('a TV page with an outdated protocol version prompts for a reload', async () => {
  const outdatedTv = await room.openTv({
    prepare: (page) =>
      page.route(/socket\.io/, (route) =>
        route.continue({
          postData: route
            .request()
            .postData()
            ?.replace(/"protocol":\d+/, '"protocol":0'),
        }),
      ),
  });
  await outdatedTv.getHeading('Swingcast has been updated').waitFor();
  expect(await outdatedTv.page.getByRole('button', { name: 'Reload' }).count()).toBe(1);
});
