import { buildSeatCourse } from '@swingcast/games/rhythm/course';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { createTouchPlayer, waitForMatchTime } from './support/rhythm-player.ts';

const NOTE_TYPES = ['critical', 'hold', 'slide', 'tap'];
const KEY_BY_DIRECTION = { N: 'KeyW', S: 'KeyS', W: 'KeyA', E: 'KeyD' };

let room;
beforeAll(async () => (room = await startBrowserFixture()));
afterAll(() => room.close());

async function createKeyboardPlayer({ page }) {
  const cdp = await page.context().newCDPSession(page);
  const getKeyCodes = ({ type, direction }) =>
    type === 'slide'
      ? direction.split('').map((compassPoint) => KEY_BY_DIRECTION[compassPoint])
      : type === 'critical'
        ? ['Space', 'ShiftRight']
        : ['Space'];
  const createKeyDispatcher = (type) => (note, epochMs) =>
    Promise.all(
      getKeyCodes(note).map((code) => cdp.send('Input.dispatchKeyEvent', { type, code, timestamp: epochMs / 1000 })),
    );
  return { pressNote: createKeyDispatcher('rawKeyDown'), releaseNote: createKeyDispatcher('keyUp') };
}

test('a touch phone and the keyboard play a song together after skipping the tap-along', async () => {
  const { tv } = room;
  const ada = await room.join('Ada', 'touch');
  await saveScreenshot(tv, 'rhythm-lobby');
  await ada.tap('Rhythm Rail');
  await ada.tap('More settings');
  await ada.setStepper('One minute only', 'On');
  await ada.tap('Back');
  await ada.setStepper('Difficulty', 'Normal');
  await tv.page.keyboard.press('Space');
  await ada.setStepper('Keyboard', 'Normal');
  await saveScreenshot(tv, 'rhythm-setup');
  await saveScreenshot(ada, 'rhythm-phone-setup');
  await ada.tap('Start');
  await ada.getButton('Tap here').waitFor();
  await saveScreenshot(ada, 'rhythm-phone-tap-along');
  await ada.tap('Skip');
  await ada.getButton('Left thumb').waitFor();

  await tv.evaluateMatch((match) => {
    const { onEvent } = match;
    window.hits = [];
    match.onEvent = (event, cues) => {
      if (event.type === 'note-hit') window.hits.push(event);
      onEvent(event, cues);
    };
  });
  const players = [await createTouchPlayer(ada), await createKeyboardPlayer(tv)];
  const getHitNoteTypes = async () => {
    const hits = await tv.evaluateMatch(() => window.hits);
    return players.map((_, seat) =>
      NOTE_TYPES.filter((type) => hits.some((hit) => hit.seat === seat && hit.note === type)),
    );
  };

  for (const note of buildSeatCourse(await tv.evaluateMatch((match) => match.setup), 0).notes) {
    const isNeeded =
      NOTE_TYPES.includes(note.type) && (await getHitNoteTypes()).some((types) => !types.includes(note.type));
    if (!isNeeded || note.atMs < (await tv.evaluateMatch((match) => match.nowMs))) continue;
    const pressEpochMs = await waitForMatchTime(tv, note.atMs);
    await Promise.all(players.map((player) => player.pressNote(note, pressEpochMs)));
    const releaseEpochMs = await waitForMatchTime(tv, note.endMs + 40);
    await Promise.all(players.map((player) => player.releaseNote(note, releaseEpochMs)));
  }
  expect(await getHitNoteTypes()).toEqual([NOTE_TYPES, NOTE_TYPES]);
  await saveScreenshot(tv, 'rhythm-play');
  await saveScreenshot(ada, 'rhythm-phone-play');

  await tv.page.keyboard.press('Escape');
  await tv.getHeading('Paused').waitFor();
  await ada.tap('End the match');
  await ada.tap('Yes, end it');
  await ada.getButton('Rematch').waitFor();
  await saveScreenshot(tv, 'rhythm-results');
  await saveScreenshot(ada, 'rhythm-phone-results');
  expect(room.errors).toEqual([]);
});
