// Checks rare states of the TV's lobby and menus and their pads: help, offers, confirmations, notices and no room.
import { listBuiltInNamespaces, readTranslations } from '@swingcast/scripts/messages/namespaces';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { toPseudo } from './support/languages.ts';
import { NAMES, ShellFixture, toPseudoPattern } from './support/shell-fixture.ts';

const FILE_NAME = 'The_Quite_Remarkably_Long_Name_Of_A_Song_(Live_At_The_Town_Hall)_2019_Remaster.flac';

let room, tv, captain, secondPhone;

beforeAll(async () => {
  room = await ShellFixture.open();
  room.allowedUntranslated.push(FILE_NAME);
  tv = room.tv;
});
afterAll(() => room.close());

const expectTextFits = (name, tvLandmark, ...phones) => room.expectTextFits(name, tvLandmark, ...phones);
const tapButton = (phone, englishText, values?) => phone.tap(toPseudo(englishText, values));
const tapButtonContaining = (phone, englishText) =>
  phone.page.getByRole('button', { name: toPseudoPattern(englishText) }).tap();

const ORIGINS = [
  { url: 'http://192.168.178.101:8080', label: 'Wi-Fi' },
  { url: 'http://10.100.100.101:8080', label: 'Wi-Fi' },
];

test("text fits on the lobby's join options and connection help", async () => {
  room.allowedUntranslated.push(/[\d.:]+\/join/g, 'Wi-Fi');
  await room.runWithStubs('tv.session.link', { site: null }, () => expectTextFits('opening', 'Opening a room'));
  await room.runWithStubs('tv.session.link.site', { origins: [] }, async () => {
    await expectTextFits('no-network', 'on no network');
    await room.navigateTo('cast');
    await expectTextFits('cast-no-network', 'It needs a network');
  });
  await room.runWithStubs('tv.session.link.site', { home: false }, () =>
    expectTextFits('cast-hosted', 'and play there'),
  );
  await room.runWithStubs('tv.platform.casting', { isAvailable: true }, () =>
    expectTextFits('cast-available', 'Choose a TV'),
  );
  await tv.evaluateShell((shell) => shell.navigateHome());
  const url = 'https://considerable-wilderness-recommended-architecture.phone.test';
  await room.runWithStubs('tv.session.link.site', { tunnel: { status: 'open', url } }, () =>
    expectTextFits('lobby-tunnel', 'The internet link is on'),
  );
  await tv.evaluateShell(({ session }) => session.showNotice(null));
  await room.runWithStubs('tv.session.link.site', { origins: ORIGINS }, async () => {
    await tv.evaluateShell(({ session }) => {
      const { now } = session.dependencies;
      session.dependencies.now = () => now() + 46_000;
    });
    await expectTextFits('lobby-stuck', 'Or try another address');
    await room.navigateTo('settings');
    await expectTextFits('settings-address', 'Address');
  });
  await tv.evaluateShell((shell) => {
    shell.navigateHome();
    shell.session.accessList.setLocked(true);
  });
  await expectTextFits('lobby-locked', 'The room is locked');
  await room.navigateTo('players');
  await expectTextFits('players-locked', 'The room is locked');
  await tv.evaluateShell(({ session }) => session.accessList.setLocked(false));
});

test('text fits in a lobby with many games, and with the demo running and audio locked', async () => {
  await tv.evaluateShell((shell) => {
    const { gameRegistry } = shell.session;
    const externalGames = gameRegistry.games.map(({ meta }) => ({ meta: { ...meta, id: `${meta.id}-2` } }));
    window.assignExisting(gameRegistry, { externalGames });
    shell.navigateHome();
  });
  await expectTextFits('lobby-many-games', 'Party');
  await tv.evaluateShell(({ session }, _, page) => {
    session.gameRegistry.externalGames = [];
    page.media = {
      presenter: { mixer: { isLocked: true }, playChime() {} },
      demo: { isVisible: true },
      syncAudio() {},
      draw() {},
    };
  });
  await tv.evaluateShell((shell) => shell.setSoundBlocked(true));
  await expectTextFits('lobby-demo', 'click for sound');
  await tv.evaluateShell((shell) => shell.setSoundBlocked(false));
  await tv.evaluateShell((_shell, _, page) => (page.media = null));
});

test('text fits on menus with an empty room or only a keyboard player', async () => {
  await room.navigateTo('leaderboards');
  await expectTextFits('leaderboards-empty', 'No scores yet');
  await room.navigateTo('party-setup');
  await expectTextFits('party-no-phone', 'A party needs a phone');
  await room.navigateTo('game', 'bowling');
  await expectTextFits('setup-no-phone', 'This game needs a phone');
  await room.navigateTo('game', 'rhythm');
  await tv.evaluateShell(({ session }) => session.membership.seatLocalDevice('keyboard'));
  await expectTextFits('setup-keyboard', 'to take a seat');
  await tv.click(toPseudo('More settings'));
  await tv.click(toPseudo('Use the defaults'));
  await expectTextFits('default-settings', 'will be forgotten');
  await tv.evaluateShell((shell) => shell.navigate({ to: 'calibration' }));
  await expectTextFits('calibration-keyboard', 'offset');
  await room.navigateTo('bindings');
  await tv.page.locator('.menu .item').first().click();
  await expectTextFits('bindings-waiting', 'Press a key or button');
  await tv.page.keyboard.press('NumpadEnter');
  await expectTextFits('bindings-refused', 'works the menus');
  await tv.evaluateShell((shell) => shell.navigateHome());
});

test('text fits on the certificate help and a name claim', async () => {
  captain = await room.join(NAMES[0]);
  await room.runWithStubs('tv.session.link.site', { selfSigned: true }, () =>
    room.runWithStubs('tv.session', { namesAtWarning: [...NAMES.slice(1, 4), ''] }, async () => {
      await expectTextFits('warning-lobby', 'your phone warns you');
      for (const gameId of ['rally', 'rhythm']) {
        await room.navigateTo('game', gameId);
        await expectTextFits(`warning-${gameId}`, 'your phone warns you');
      }
      await room.navigateTo('settings');
      await expectTextFits('warning-settings', 'your phone warns you');
    }),
  );
  await tv.evaluateShell((shell) => shell.navigateHome());

  const duplicateNameClient = await room.joinHeadless(NAMES[2]);
  duplicateNameClient.link.close();
  await room.joinHeadless(NAMES[2]);
  room.allowedUntranslated.push('BARTHOLOMEW WU 2');
  await expectTextFits('name-claim', 'on a new phone', [captain, 'No, someone else']);
  await tapButtonContaining(captain, 'Yes,');
});

test('text fits in each state of a song upload from a phone', async () => {
  secondPhone = await room.join(NAMES[1], 'motion');
  const offerSong = (id, bytes) =>
    tv.evaluateShell(
      ({ session }, offer) =>
        session.fileOffers.handleMessage(session.members.all.at(-1), { type: 'file-offer', ...offer }),
      { id, bytes, name: FILE_NAME },
    );
  await offerSong(1, 1e6);
  await expectTextFits(
    'file-offer',
    'Add it to your music',
    [captain, 'Yes, add it'],
    [secondPhone, 'Waiting for the captain'],
  );
  await tapButton(captain, 'Yes, add it');
  await expectTextFits('file-sending', 'Sending', [captain, 'Stop'], [secondPhone, 'Keep this page open']);
  await tapButton(captain, 'Stop');
  await tapButton(secondPhone, 'Profile');
  await expectTextFits('file-declined', null, [secondPhone, 'Not this time']);
  for (const [endReason, landmark] of Object.entries({
    sent: 'Sent',
    'too-big': 'too big',
    empty: 'is empty',
    stalled: 'get through',
  })) {
    await tv.evaluateShell(
      ({ session }, value) =>
        session.fileOffers.lastResults.forEach((entry) => window.assignExisting(entry, { result: value })),
      endReason,
    );
    await expectTextFits(`file-${endReason}`, null, [secondPhone, landmark]);
  }
});

test("text fits on a phone's profile menus with many profiles", async () => {
  await tv.evaluateShell(
    ({ session }, names) => {
      const { profileId } = session.members.all.at(-1);
      session.profiles.updatePreferences(profileId, {
        swingStyle: { ...session.profiles.find(profileId).swingStyle, measured: true },
      });
      for (const name of names) session.membership.identityResolver.createProfile(name);
    },
    [...NAMES.slice(3), '1', '2', '3', '4'],
  );
  await tapButton(secondPhone, 'Forget my warm-up');
  await expectTextFits('forget', null, [secondPhone, 'Yes, forget it']);
  await tapButton(secondPhone, 'No, keep it');
  await tapButton(secondPhone, 'Leave the room');
  await expectTextFits('leave', null, [secondPhone, 'Your records stay']);
  await tapButton(secondPhone, 'No, stay');
  await tapButtonContaining(secondPhone, 'Pass the phone on');
  await expectTextFits('lend', null, [secondPhone, 'Page']);
  await tapButton(secondPhone, 'Back');
  await tapButtonContaining(secondPhone, 'Share this phone');
  await tapButton(secondPhone, 'Add {name}', { name: NAMES[3] });
  await expectTextFits('approval', 'play on', [captain, 'Decline'], [secondPhone, 'Waiting for the captain']);
  await room.navigateTo('settings');
  await expectTextFits('approval-menu', 'play on', [captain, 'Decline']);
  await tv.evaluateShell((shell) => shell.navigateHome());
  await tv.click(toPseudo('Allow'));
  await expectTextFits('share', 'With', [secondPhone, 'Tap to stop sharing']);
  await tapButton(secondPhone, 'Someone new');
  await secondPhone.submitName(NAMES[4]);
  await expectTextFits('name-page', null, [secondPhone, 'Choose that player']);
  await secondPhone.submitName('Ww');
  await secondPhone.getButton('Ww').waitFor();
  await tapButton(secondPhone, 'Back');
  await tapButton(secondPhone, 'Done');
  await tv.evaluateShell(({ session }) => (session.members.captain.control = 'motion'));
  await expectTextFits('pointing', null, [captain, 'Hold to point']);
  await tv.evaluateShell(({ session }) => (session.members.captain.control = 'touch'));
});

test('text fits for a shared phone and on match overlays', async () => {
  await tv.evaluateShell(({ session }) => {
    session.membership.remove(session.members.all.at(-1), 'left');
    session.data.setGameOptions('plinko', { mode: 'rush' });
  });
  await room.navigateTo('game', 'plinko');
  await expectTextFits('setup-shared', 'Play in turns', [captain, 'Play in turns'], [secondPhone, 'is choosing']);
  await tv.evaluateShell(async ({ session }) => {
    const listing = session.gameRegistry.find('plinko');
    (await listing.load()).pace = () => 0;
    await session.matches.start({ listing, members: [session.members.captain] });
    window.stubProperties(session, 'matches.sharedPhones', { newHolders: session.members.all.slice(-1) });
  });
  await expectTextFits('watching', 'Pass the phone to', [secondPhone, 'You are in the next match']);
  await room.runWithStubs('tv.session.moveRequests', { pending: {} }, () =>
    expectTextFits('move-bar', 'asking for the game'),
  );
  await room.runWithStubs('tv.session.link', { state: { status: 'offline' } }, () =>
    expectTextFits('offline-match', 'is down'),
  );
  await tv.evaluateShell(({ session }) => session.matches.abandon());
});

test('text fits for removed players and for a player added on the TV', async () => {
  await room.navigateTo('players');
  await tv.evaluateShell(({ session }) => session.membership.banMember(session.members.all[1]));
  await room.runWithStubs('tv.platform.directLink', { isAvailable: true }, () =>
    expectTextFits('players-removed', 'Direct link', [captain, 'back in']),
  );
  await tv.click(toPseudo('Add someone without a phone'));
  await tv.page.getByRole('textbox').fill(NAMES[0]);
  await tv.page.keyboard.press('Enter');
  await expectTextFits('add-sharer', 'is already here');
});

test('text fits on confirmations with long names', async () => {
  const selectProfile = (name) => captain.page.getByRole('button', { name: new RegExp(`^${name}`) }).tap();
  await tv.evaluateShell(({ session }) => session.showNotice(null));
  await room.navigateTo('players');
  await tapButton(captain, 'Remove {name}', { name: NAMES[1] });
  await expectTextFits('remove', 'Yes, remove them', [captain, 'Yes, remove them']);
  await room.navigateTo('profiles');
  await selectProfile(NAMES[2]);
  await tapButton(captain, 'Rename');
  await expectTextFits('rename', 'Save the name', [captain, 'Type the name']);
  await tapButton(captain, 'Back');
  await tv.click(await tv.translate('tv', 'Merge'));
  await expectTextFits('merge', 'Who else is');
  await tv.page.getByRole('button', { name: new RegExp(`^${NAMES[3]}`) }).click();
  await expectTextFits('merge-question', 'Yes, merge them');
});

test('text fits on notices and warnings', async () => {
  room.allowedUntranslated.push('1.json');
  const store = { format: 'swingcast-store', version: 99 };
  await room.navigateTo('saved-data');
  await tv.evaluateShell(
    (shell, text) => shell.handleDroppedFiles([new File([text], '1.json')]),
    JSON.stringify({ format: 'swingcast-backup', version: 1, store }),
  );
  await expectTextFits('not-imported', 'was not imported');
  await tv.evaluateShell(async (shell, text) => {
    const { storage, store } = shell.session.dependencies;
    storage.write('swingcast.store', text);
    await store.load();
    shell.notifyChange();
  }, JSON.stringify(store));
  await expectTextFits('unreadable', 'Set it aside', [captain, 'Set it aside']);
  await tv.evaluateShell((shell) => shell.navigateHome());
  await expectTextFits('lobby-unreadable', 'Older scores cannot be shown');
  await tv.evaluateShell(({ session }) => session.data.archiveUnreadableData());
  await room.runWithStubs('tv.session.link', { state: { status: 'refused' } }, () =>
    expectTextFits('refused', 'no room to spare'),
  );
  await room.runWithStubs('tv.session', { staleRoom: {} }, () =>
    expectTextFits('old-copy', 'only an old copy', [captain, 'Use the old copy']),
  );
});

test('the longest message fits as a notice', async () => {
  const messageIds = Object.keys(
    readTranslations(
      listBuiltInNamespaces().find(({ name }) => name === 'tv'),
      'de',
    ),
  );
  const [maxLengthMessageId] = messageIds.filter((id) => !id.includes('{')).sort((a, b) => b.length - a.length);
  for (const route of ['leaderboards', null]) {
    await (route ? room.navigateTo(route) : tv.evaluateShell((shell) => shell.navigateHome()));
    await room.runWithStubs('tv.session', { noticeText: toPseudo(maxLengthMessageId) }, () =>
      expectTextFits(`notice-${route ?? 'lobby'}`, maxLengthMessageId),
    );
  }
  await tv.evaluateShell(({ session }) => session.showNotice(null));
});

test('text fits on the cards of a page that hosts no room', async () => {
  const cards = [
    ['idle', 'everyone keeps their seat'],
    ['pending', 'on the other screen'],
    ['declined', 'The other screen said no'],
  ];
  await room.runWithStubs('tv.session.link', { state: { status: 'room-open' } }, async () => {
    for (const [moveStatus, landmark] of cards)
      await room.runWithStubs('ownership', { moveStatus }, () => expectTextFits(`open-${moveStatus}`, landmark));
  });
  await tv.evaluateShell(({ session }) => session.room.link.closeWithStatus('replaced'));
  await room.runWithStubs('wakeLock', { isHeld: false }, () =>
    expectTextFits('moved', 'cannot keep the computer awake'),
  );
  await room.runWithStubs('wakeLock', { isHeld: true }, () =>
    room.runWithStubs('tv.platform.casting', { isActive: true }, () => expectTextFits('casting', 'Stop casting')),
  );
  await tv.evaluateShell(({ session }) => session.room.link.closeWithStatus('outdated'));
  await expectTextFits('outdated', 'has been updated');

  await captain.page.goto(room.browserFixture.origin);
  await expectTextFits('visitor', null, [captain, 'Use this as the TV']);
  expect(room.browserFixture.errors).toEqual([]);
});
