// Plays Plinko with one thumb: a single touch at a time, confined to the lower half of the phone.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { leaveMatch } from './stage.fixture.ts';
import { startBrowserFixture } from './support/browser-fixture.ts';

const THUMB_Y = 430;
const [LEFT_X, MIDDLE_X, RIGHT_X] = [35, 180, 325];

let room, tv, ada;
beforeAll(async () => {
  room = await startBrowserFixture({ tv: { frameGapMs: 500 } });
  tv = room.tv;
  ada = await room.join('Ada');
});
afterAll(() => room.close());

const releaseTouch = () => ada.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

/** Waits for `widget`, then touches down and drags horizontally to `toX` without releasing. */
async function dragThumb(widget, toX) {
  await widget.waitFor();
  for (const [step, x] of [MIDDLE_X, (MIDDLE_X + toX) / 2, toX].entries()) {
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await ada.cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: THUMB_Y }] });
  }
}

async function aimPuck(toX, expectedAim) {
  await dragThumb(ada.page.getByRole('slider'), toX);
  await tv.waitUntil(
    `({ snapshot }) => snapshot.droppers.some(({ seat, aim }) => seat === 0 && aim === ${expectedAim})`,
  );
}

async function shovePuck(toX, expectedLine) {
  await dragThumb(ada.getButton('Shove'), toX);
  await releaseTouch();
  await expect.poll(() => tv.getLog()).toContain(expectedLine);
}

/** Throttles the match whenever it waits for input, so that a slow machine meets the deadlines. */
async function startMatch(options) {
  await tv.setGameOptions('plinko', options);
  for (const label of ['Plinko', 'Start']) await ada.tap(label);
  await tv.waitUntil((match) => match.ticks > 30);
  await tv.throttleMatchWhile(
    ({ phase, droppers: [{ fall, shovesLeft }] }) => phase === 'aiming' || (fall.isZoneOpen && shovesLeft > 0),
  );
}

test('in turns mode, one thumb aims to the end of the rail, drops and shoves both ways', async () => {
  await startMatch({ mode: 'turns', rounds: 1 });
  await aimPuck(LEFT_X, 0);
  await releaseTouch();
  await shovePuck(RIGHT_X, 'Ada shoved right');
  // A second shove is rejected for 250 ms.
  await tv.waitUntil(`({ nowMs }) => nowMs > ${await tv.evaluateMatch((match) => match.nowMs)} + 250`);
  await shovePuck(LEFT_X, 'Ada shoved left');
  expect(await tv.getLog()).toContain('Ada dropped a puck');
  await leaveMatch(tv);
});

test('in Rush mode, one thumb can still shove after the aiming time expires mid-drag', async () => {
  await startMatch({ mode: 'rush', rounds: 1 });
  await aimPuck(RIGHT_X, 1);
  await tv.evaluateMatch((match) => {
    match.advanceWatermark(0, 1e9);
    while (match.snapshot.phase === 'aiming') match.tick();
  });
  await ada.getButton('Shove').waitFor();
  await releaseTouch();
  await shovePuck(LEFT_X, 'Ada shoved left');
  expect(await tv.getLog()).toContain('Ada dropped a puck (time up)');
  expect(room.errors).toEqual([]);
});
