import { PRESS_MS, simulateThrow } from '@swingcast/controller/motion/aiming.fixture';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { feedSensorSamples } from './motion.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { expectReplayReproduces } from './support/replay.ts';

const SWING_SAMPLES = simulateThrow({ style: 'underarm', speed: 3, twistDeg: -60 }).samples;
const LEFT_CURVE_PATH = [0, 0, -12, -40].map((x, index) => ({ x, y: 60 - 45 * index }));

let room;
beforeAll(async () => (room = await startBrowserFixture()));
afterAll(() => room.close());

/** Touches the widget `name`, moves through `offsets` from its centre, and releases after `onHold` resolves. */
async function dispatchTouchPath(phone, name, offsets, onHold = async () => {}) {
  const { x, y, width, height } = await phone.getButton(name).boundingBox();
  for (const [index, offset] of offsets.entries()) {
    await phone.cdp.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x: x + width / 2 + offset.x, y: y + height / 2 + offset.y }],
    });
  }
  await onHold();
  await phone.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function throwByMotion(phone) {
  await feedSensorSamples(phone, SWING_SAMPLES.slice(0, 1));
  const samplesAfterPress = SWING_SAMPLES.filter(({ atMs }) => atMs >= PRESS_MS);
  await dispatchTouchPath(phone, /^Hold and swing/, [{ x: 0, y: 0 }], () =>
    feedSensorSamples(phone, samplesAfterPress),
  );
}

const throwBySwipe = (phone) => dispatchTouchPath(phone, /^Swipe up/, LEFT_CURVE_PATH);

/** Throws until the lane is finished, because a loaded machine can invalidate a throw. */
async function bowlFrame(phone, seat, throwBall) {
  const laneExpression = `snapshot.lanes[${seat}]`;
  for (;;) {
    await room.tv.waitUntil(`({ snapshot }) => ${laneExpression}.phase === 'aiming' || ${laneExpression}.isFinished`);
    if (await room.tv.evaluateMatch(`({ snapshot }) => ${laneExpression}.isFinished`)) return;
    await throwBall(phone);
    await room.tv.page.waitForTimeout(1000);
  }
}

test('bowls one frame by motion and one by touch, and the saved replay reproduces the scores', async () => {
  const { tv } = room;
  const ada = await room.join('Ada');
  const ben = await room.join('Ben', 'motion');
  await ada.tap('Bowling');
  await ada.setStepper('Frames', /\b1$/, 'Previous');
  await saveScreenshot(tv, 'bowling-setup');
  expect(await ada.getButton('Warm-up').count()).toBe(0);
  await ada.tap('Start');
  await tv.waitForFirstFrames();
  await tv.throttleMatchWhile(({ lanes }) => lanes.some(({ secondsLeft }) => secondsLeft !== null));

  await ada.tap('Next Step');
  await dispatchTouchPath(
    ada,
    'Drag to aim',
    [0, 20, 40].map((x) => ({ x, y: 0 })),
  );
  await tv.waitUntil(({ snapshot }) => snapshot.lanes[0].stance.steps === 2 && snapshot.lanes[0].line.slope > 0);
  await saveScreenshot(tv, 'bowling-first-ball');
  await saveScreenshot(ada, 'bowling-phone-touch');
  await saveScreenshot(ben, 'bowling-phone-motion');
  await Promise.all([bowlFrame(ada, 0, throwBySwipe), bowlFrame(ben, 1, throwByMotion)]);
  await saveScreenshot(ada, 'bowling-phone-watching');
  await ada.getButton('Rematch').waitFor();
  await saveScreenshot(tv, 'bowling-results');

  const replayFile = await tv.downloadFile('Save replay');
  const { entries, outcome, log } = JSON.parse(replayFile.text);
  for (const seat of [0, 1]) {
    const throws = entries.filter(({ input }) => input?.seat === seat && input.gesture.type === 'throw');
    expect(throws.length).toBeGreaterThanOrEqual(2);
  }
  for (const name of ['Ada', 'Ben']) expect(log).toContainEqual(expect.stringMatching(`^${name} bowled.*curve left`));
  expect(Math.max(...outcome.results.map(({ score }) => score))).toBeGreaterThan(0);
  await expectReplayReproduces(replayFile.path, { log, outcome });
  expect(room.errors).toEqual([]);
});
