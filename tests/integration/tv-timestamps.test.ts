import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '@swingcast/sdk/engine';
import { expect } from 'vitest';
import { corruptJson } from '../contract/corrupt-json.fixture.ts';
import { joinRoom } from './relay.fixture.ts';
import { getInputs, getLogLines, SERVE_GESTURE, test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const createTracer = (widget, type = 'press') => ({ type, widget });
const getTracedWidgets = (harness) => getInputs(harness).map(({ gesture }) => gesture.widget);

test.concurrent('a gesture delayed by 200 ms is applied at its timestamp', async ({ harness }) => {
  const ada = await harness.join('Ada');
  await harness.startGame(ada, 'rally', 'Rally');
  await waitUntil(() => harness.match.nowMs > 300);
  // Disable pings: the next ping's watermark would invalidate the delayed gesture's timestamp.
  ada.link.sendPing = () => {};
  const gestureTimeMs = ada.now();
  ada.link.sendGesture(createTracer('prompt'), gestureTimeMs);
  await waitUntil(() => getTracedWidgets(harness).includes('prompt'));
  ada.proxy.getDelayMs = () => 200;
  ada.link.sendGesture(createTracer('late'), gestureTimeMs);
  await waitUntil(() => getTracedWidgets(harness).includes('late'));
  const [immediateInput, delayedInput] = getInputs(harness).slice(-2);
  expect(delayedInput.arrivedMs - immediateInput.arrivedMs).toBeGreaterThan(190);
  expect(Math.abs(delayedInput.atMs - immediateInput.atMs)).toBeLessThan(20);
});

test.concurrent('drops stale gestures and gestures made during a pause, except releases', async ({ harness }) => {
  const ada = await harness.join('Ada');
  await harness.startGame(ada, 'rally', 'Rally');
  const { scene } = ada.link;
  await waitUntil(() => harness.match.nowMs > 2700);
  ada.link.sendGesture(createTracer('stale'), ada.now() - 2500);
  ada.link.sendGesture(createTracer('stale release', 'release'), ada.now() - 2500);
  ada.link.sendGesture(createTracer('future'), ada.now() + 60_000);
  const beforePauseMs = ada.now() - 150;
  ada.link.sendPing = () => {};
  ada.pause();
  await waitUntil(() => ada.findWidget('Resume'));
  ada.link.sendGesture(createTracer('before the pause'), beforePauseMs, scene);
  await sleep(200);
  ada.link.sendGesture(createTracer('in the pause'), ada.now(), scene);
  await waitUntil(() => getTracedWidgets(harness).includes('before the pause'));
  await sleep(300);
  await ada.press('Resume');
  await waitUntil(() => harness.title === 'Rally');
  expect(getTracedWidgets(harness)).toEqual(['stale release', 'future', 'before the pause']);
  expect(getInputs(harness)[1].atMs).toBeLessThanOrEqual(getInputs(harness)[1].arrivedMs);
});

test.concurrent('a missed ball costs a life once the phone has sent a watermark', async ({ harness }) => {
  const ada = await harness.join('Ada');
  await harness.startGame(ada, 'rally', 'Rally', { knockUp: false });
  ada.link.sendGesture(SERVE_GESTURE);
  await waitUntil(() => harness.match.snapshot.team.lives === 2);
  expect(harness.match.toReplay().entries.filter((entry) => 'heard' in entry)).toHaveLength(1);
});

test('deduplicates gestures by sequence number and tolerates malformed messages from a seated phone', async ({
  harness,
}) => {
  const ada = await harness.join('Ada');
  const rawClient = await joinRoom(`http://127.0.0.1:${harness.port}`, { code: harness.code });
  const sendMessage = (message) => rawClient.socket.emit('to-tv', JSON.stringify(message) ?? '{');
  const hello = { type: 'hello', name: '<b>Mal</b>\u202e\n', mode: 'touch', page: 'one' };
  sendMessage(hello);
  await waitUntil(() => harness.session.members.all.length === 2);
  await harness.startGame(ada, 'rally', 'Rally');
  const createGestureMessage = (n, gesture) => ({ type: 'gesture', n, scene: ada.link.scene, gesture });
  for (const n of [1, 1, 2, 1]) sendMessage(createGestureMessage(n, createTracer(`number ${n}`)));
  await waitUntil(() => getTracedWidgets(harness).includes('number 2'));
  expect(getTracedWidgets(harness)).toEqual(['number 1', 'number 2']);
  expect(harness.match.setup.players[1].name).toBe('<b>Mal</b>');

  const random = createRandom('junk');
  const axes = { x: 1, y: 2, z: 3 };
  const timestamp = { clock: 'old', atMs: 5 };
  for (let n = 3; n < 900; n += 1) {
    const swing = { type: 'swing', strength: 20, tilt: axes, rotation: axes, direction: { x: 0, y: 1 } };
    const validMessages = [
      hello,
      { ...createGestureMessage(n, swing), stamp: timestamp },
      createGestureMessage(n, SERVE_GESTURE),
      { type: 'ping', sentMs: 1, quiet: timestamp },
      { type: 'pose', pose: [0, 0, 0, 1] },
      { type: 'hopping', name: 'x' },
      { type: 'hidden' },
      { type: 'move-request' },
    ];
    sendMessage(corruptJson(random.pick(validMessages), random));
  }
  sendMessage({ ...hello, page: 'two', resumes: false });
  sendMessage(createGestureMessage(1000, createTracer('last')));
  await waitUntil(() => getTracedWidgets(harness).includes('last'));
  ada.link.sendGesture(SERVE_GESTURE);
  await waitUntil(() => getLogLines(harness).includes('Ada hit: HARD LOB'));
});

test.concurrent.for(['a pause', 'a wake'])(
  'Plinko applies an aim sent during the count-in after %s',
  async (interruption, { harness }) => {
    const ada = await harness.join('Ada');
    await harness.startGame(ada, 'plinko', 'Plinko');
    await waitUntil(() => ada.findWidget('Drop'));
    if (interruption === 'a pause') ada.pause();
    else ada.link.hide();
    await waitUntil(() => harness.title !== 'Plinko');
    if (interruption === 'a pause') await ada.press('Resume');
    else ada.link.show();
    await waitUntil(() => harness.title === 'Plinko' && ada.findWidget('Drop') && ada.link.status === 'seated');
    for (const value of [0.7, 0.9]) ada.link.sendGesture({ type: 'value', widget: 'aim', value });
    ada.link.sendGesture({ type: 'release', widget: 'aim' });
    const { ticks } = harness.match;
    await waitUntil(() => harness.match.ticks > ticks + 10);
    expect(harness.match.snapshot.droppers[0].aim).toBe(0.9);
  },
);

test.concurrent('a stick held through the count-in stays pressed, and a released one does not', async ({ harness }) => {
  const ada = await harness.join('Ada');
  await harness.startGame(ada, 'rhythm', 'Rhythm Rail');
  ada.pause();
  await ada.press('Resume');
  await ada.waitUntilPlaying();
  for (const gesture of [createTracer('left'), createTracer('right'), createTracer('right', 'release')])
    ada.link.sendGesture(gesture);
  const { ticks } = harness.match;
  await waitUntil(() => harness.match.ticks > ticks + 10);
  expect(getInputs(harness).flatMap(({ gesture }) => (gesture.type === 'press' ? gesture.widget : []))).toEqual([
    'left',
  ]);
});
