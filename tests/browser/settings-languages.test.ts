import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { freezeCountdowns } from './support/fast-forward.ts';
import { findTextErrors, PSEUDO_PHONE, PSEUDO_TV, toPseudo } from './support/languages.ts';

/** Player names, brand names and key names. */
const ALLOWED_UNTRANSLATED = [/\b(Ada|Bo|Cleo)\b/g, 'AirPlay', /\b(Shift|Ctrl)\b/g];
const TUNNEL_STATES = [
  ...['off', 'starting', 'reconnecting'].map((status) => ({ status })),
  ...['missing', 'refused', 'unreachable', 'lost'].map((cause) => ({ status: 'failed', cause })),
  { status: 'open', url: 'https://phone.test' },
];

let room, tv, ada;

async function navigateTo(routeName) {
  await tv.evaluateShell((shell) => shell.navigateHome());
  await tv.evaluateShell((shell, route) => shell.navigate(route), { to: routeName });
}

const tapButton = (englishText, values?) => ada.tap(toPseudo(englishText, values));

/** Checks the TV and the phone once each shows its landmark. */
async function checkScreens(name, tvLandmark, phoneLandmark = tvLandmark) {
  await tv.page.getByText(tvLandmark).first().waitFor();
  await ada.page.getByText(phoneLandmark).first().waitFor();
  for (const [deviceName, device] of Object.entries({ tv, phone: ada })) {
    expect.soft(await findTextErrors(device, ALLOWED_UNTRANSLATED), `${name} on the ${deviceName}`).toEqual([]);
    await saveScreenshot(device, `languages-${name}-${deviceName}`);
  }
}

beforeAll(async () => {
  room = await startBrowserFixture({ tv: PSEUDO_TV });
  tv = room.tv;
  tv.page.setDefaultTimeout(20_000);
  ada = await room.join('Ada', 'touch', PSEUDO_PHONE);
  await tv.evaluateShell(({ session }) => session.lending.seatNewPlayer('share', session.members.captain, 'Bo'));
});
afterAll(() => room.close());

test('every settings screen is translated and fits', async () => {
  const landmarks = {
    settings: 'High contrast',
    calibration: 'Picture lag',
    cast: 'Cast to TV',
    'saved-data': 'Export everything',
    bindings: 'Use the defaults',
  };
  for (const [routeName, landmark] of Object.entries(landmarks)) {
    await navigateTo(routeName);
    await checkScreens(routeName, toPseudo(landmark));
  }
  await tapButton('Use the defaults');
  await checkScreens('default-keys', toPseudo('No, keep mine'));

  await navigateTo('players');
  await checkScreens('players', toPseudo('Remove {name}', { name: 'Bo' }));
  await tapButton('Remove {name}', { name: 'Bo' });
  await checkScreens('remove', toPseudo('Yes, remove them'));

  await navigateTo('tunnel');
  for (const tunnel of TUNNEL_STATES) {
    await tv.evaluateShell(({ session }, state) => {
      window.stubProperties(session, 'tunnel', { state });
    }, tunnel);
    const isOff = ['off', 'failed'].includes(tunnel.status);
    await checkScreens(
      `tunnel-${tunnel.cause ?? tunnel.status}`,
      toPseudo(isOff ? 'Turn it on' : 'Turn it off'),
      toPseudo('Back'),
    );
  }
  await tv.evaluateShell(({ session }) => delete session.tunnel.state);
  expect(room.errors).toEqual([]);
});

test('profile screens and errors are translated, and Enter saves a name without activating another item', async () => {
  const selectBoProfile = () => ada.page.getByRole('button', { name: /^Bo/ }).tap();
  await navigateTo('profiles');
  await checkScreens('profiles', toPseudo('Profiles'));
  await selectBoProfile();
  await checkScreens('profile', toPseudo('Rename'));
  await tv.click(toPseudo('Delete'));
  await checkScreens('delete', toPseudo('Yes, delete them'), toPseudo('No, change nothing'));
  await tv.click(toPseudo('No, change nothing'));
  await tv.click(toPseudo('Merge'));
  await checkScreens('merge', toPseudo('Merge {name}', { name: 'Bo' }));
  await tv.page.getByRole('button', { name: /^Ada/ }).click();
  await checkScreens('merge-question', toPseudo('Yes, merge them'), toPseudo('No, change nothing'));

  await navigateTo('profiles');
  await selectBoProfile();
  await tapButton('Rename');
  const nameInput = tv.page.getByRole('textbox');
  await nameInput.fill('Ada');
  await nameInput.press('Enter');
  await tv.page
    .getByText(toPseudo('there is already a {name}. If they are one person, merge the two.', { name: 'Ada' }))
    .first()
    .waitFor();
  await checkScreens('rename', toPseudo('Save the name'));
  await nameInput.fill('Cleo');
  await nameInput.press('Enter');
  await checkScreens('renamed', toPseudo('Rename'));
  expect(await nameInput.count()).toBe(0);
});

test('a deleted profile is restored from the translated undo screen', async () => {
  await tv.evaluateShell(({ session }) => {
    session.dependencies.store.append({ type: 'create-profile', profileId: 'absent', name: 'Bo', avatar: 0 });
    session.membership.deleteProfile('absent');
    session.showNotice(null);
  });
  await navigateTo('profiles');
  await tv.click(toPseudo('Undo'));
  await checkScreens('undo', toPseudo('Bring back {name}', { name: 'Bo' }), toPseudo('Undo'));
  await tv.click(toPseudo('Bring back {name}', { name: 'Bo' }));
  await ada.page.getByRole('button', { name: /^Bo/ }).waitFor();
  expect((await tv.readSavedData()).profiles.map(({ name }) => name)).toEqual(['Ada', 'Cleo', 'Bo']);
});

test('a refused action is translated on the phone', async () => {
  await tv.evaluateShell((shell) =>
    shell.getPhoneMenu(shell.session.members.captain).runAction(() => {
      shell.session.lending.seatNewPlayer('share', shell.session.members.captain, 'Cleo');
    }),
  );
  const expectedText = toPseudo('{name} is already here.', { name: 'Cleo' });
  await checkScreens('refusal', expectedText);
  expect(await ada.page.getByText(expectedText).count()).toBe(1);
});

test('a party is translated from setup to podium, and its awards remain translated after a reload', async () => {
  await tv.evaluateShell(({ session }) => session.membership.remove(session.members.bySeat[1], 'left'));
  await navigateTo('party-setup');
  await checkScreens('party-setup', toPseudo('Length'));
  await tapButton('Start');
  await tv.getHeading(toPseudo('Vote for the next game')).waitFor();
  await tv.page.evaluate(freezeCountdowns);
  await checkScreens('vote', toPseudo('Vote for the next game'));
  await tapButton('End the party');
  await checkScreens('end-party', toPseudo('Keep playing'));
  await tapButton('Keep playing');
  await tv.evaluateShell(({ session }) => session.party.selectGame(session.gameRegistry.find('plinko')));
  await checkScreens('ready', toPseudo('Begin without waiting'));

  await tv.evaluateShell(({ session: { party, members, gameRegistry } }) => {
    const { meta } = gameRegistry.find('plinko');
    const ids = [members.captain.profileId, 'b', 'c', 'd', 'e'];
    const createAttributedResult = (holderId, seat) => ({
      holderId,
      player: { seat, name: 'Bolt', avatar: seat },
      result: { seat, rank: seat + 1, awards: [] },
    });
    const awards = [{ id: 'any', title: meta.title, detail: meta.tagline, merit: 1 }];
    const attributedResults = ids.map(createAttributedResult);
    attributedResults[1].result.awards = awards;
    for (let round = 0; round < party.party.roundCount; round += 1) {
      party.finishRound({ gameId: meta.id, outcome: { headline: meta.title }, attributedResults });
    }
  });
  await checkScreens('standings', toPseudo('To the podium'));
  await tapButton('To the podium');
  await checkScreens('podium', toPseudo('Fast starter'), toPseudo('All games'));
  await tv.page.reload();
  await checkScreens('podium-reloaded', toPseudo('Fast starter'), toPseudo('All games'));
  expect(room.errors).toEqual([]);
});
