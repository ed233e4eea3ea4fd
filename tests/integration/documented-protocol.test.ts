// Tests a phone written from docs/protocol.md alone, which shares no code with the controller.
import { expect } from 'vitest';
import { joinRoom } from './relay.fixture.ts';
import { getLogLines, test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

async function connectMinimalPhone(harness, name) {
  const { socket } = await joinRoom(`http://127.0.0.1:${harness.port}`, { code: harness.code });
  const phone = {
    n: 0,
    sendMessage: (message) => socket.emit('to-tv', JSON.stringify(message)),
    close: () => socket.close(),
  };
  const sendPing = () =>
    phone.sendMessage({ type: 'ping', sentMs: 0, quiet: phone.tvMs && { clock: phone.clock, atMs: phone.tvMs } });
  socket.on('from-tv', (payload) => {
    const { type, ...fields } = JSON.parse(payload);
    Object.assign(phone, fields);
    if (type === 'probe') sendPing();
  });
  const pingTimer = setInterval(sendPing, 200);
  socket.on('disconnect', () => clearInterval(pingTimer));
  phone.loadPage = (page, resumes) => phone.sendMessage({ type: 'hello', name, mode: 'touch', page, resumes });
  phone.send = (gesture) => phone.sendMessage({ type: 'gesture', n: ++phone.n, scene: phone.scene, gesture });
  phone.find = (label) => [phone.pad?.corner, ...(phone.pad?.widgets ?? [])].find((widget) => widget?.label === label);
  phone.press = async (...labels) => {
    for (const label of labels) {
      await waitUntil(() => phone.find(label), `the phone shows ${label}`);
      phone.send({ type: 'press', widget: phone.find(label).id });
    }
  };
  phone.loadPage('first');
  return phone;
}

test('a phone that implements only the documented protocol completes a match', async ({ harness }) => {
  harness.session.data.setGameOptions('plinko', { rounds: 1 });
  const ada = await connectMinimalPhone(harness, 'Ada');
  await ada.press('Plinko', 'Start');
  await waitUntil(() => harness.match?.nowMs > 200);
  await ada.press('Drop');
  await waitUntil(() => getLogLines(harness).some((line) => line.startsWith('Ada')));
  await waitUntil(() => ada.find('Rematch'), 'the results', 60_000);
  expect(harness.store.data.profiles).toMatchObject([{ name: 'Ada', records: [{ game: 'plinko', played: 1 }] }]);
  ada.close();
});

test('a borrowed phone retains the borrower if its hello sets resumes, and otherwise reverts to its owner', async ({
  harness,
}) => {
  const ada = await connectMinimalPhone(harness, 'Ada');
  await ada.press('Profile', 'Pass the phone on', 'Someone new', 'Done', 'Plinko', 'Start');
  await waitUntil(() => ada.find('Pause'));
  ada.loadPage('second', true);
  await ada.press('Pause', 'End the match', 'Yes, end it', 'All games');
  expect(ada.identity.name).toBe('Guest');
  ada.loadPage('third');
  await waitUntil(() => ada.identity.name === 'Ada');
  ada.close();
});

test('a phone receives throw widgets whether or not its hello has the obsolete pointsAndThrows field', async ({
  harness,
}) => {
  const ada = await connectMinimalPhone(harness, 'Ada');
  await ada.press('Bowling', 'Start');
  await waitUntil(() => ada.find('Swipe up'));
  ada.pad = undefined;
  ada.sendMessage({ type: 'hello', name: 'Ada', mode: 'touch', page: 'second', resumes: true, pointsAndThrows: true });
  await waitUntil(() => ada.find('Swipe up'));
  ada.close();
});
