// Checks labels that appear only when selected: every character tab, lag preset, key and gamepad control.
import { describeBinding, isMenuKey } from '@swingcast/display/platform/keys/bindings';
import { RIVALS } from '@swingcast/games/rally/rivals';
import { KEYS } from '@swingcast/games/rhythm/keys';
import { english } from '@swingcast/shared/text';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { toPseudo } from './support/languages.ts';
import { NAMES, ShellFixture } from './support/shell-fixture.ts';

const KEY_CODES = `Space CapsLock Insert Delete Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight Comma
  Period Slash Backslash Semicolon Quote Backquote Minus Equal BracketLeft BracketRight ShiftLeft ControlRight
  Numpad0 NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal`.split(/\s+/);
/** The last button and the last axis have no name, so they are labelled by index. */
const CONTROLS = [
  ...KEY_CODES.map((code) => ({ type: 'key', code })),
  ...Array.from({ length: 17 }, (_, index) => ({ type: 'button', index })),
  ...[0, 1, 2, 3, 4].flatMap((index) => [1, -1].map((sign) => ({ type: 'axis', index, sign }))),
].filter((control) => !isMenuKey(control));

let room, phone;

beforeAll(async () => {
  room = await ShellFixture.open();
  phone = await room.join(NAMES[0]);
});
afterAll(() => room.close());

const expectTextFits = (name, tvLandmark, ...phones) => room.expectTextFits(name, tvLandmark, ...phones);
const tapNext = (label) => phone.tap(toPseudo('Next {label}', { label: toPseudo(label) }));

test('text fits in every tab of the character editor', async () => {
  // An unlock hint may name a rival.
  room.allowedUntranslated.push(...RIVALS.map(({ name }) => name));
  for (const label of ['Profile', 'My character']) await phone.tap(toPseudo(label));
  for (const [tabName, itemName] of [
    ['Shape', 'Raindrop'],
    ['Colour', 'Yellow'],
    ['Eyes', 'Heart glasses'],
    ['Mouth', 'Clown nose'],
    ['Hair and hats', 'Viking helmet'],
    ['Outfit', 'Bowling shirt'],
  ]) {
    for (const label of [tabName, itemName]) await phone.tap(toPseudo(label));
    await expectTextFits(`character-${itemName}`, null, [phone, itemName]);
  }
  await phone.tap(toPseudo('Done'));
  await phone.getButton(toPseudo('My character')).waitFor();
  await phone.tap(toPseudo('Done'));
});

test('text fits for every lag preset and for a custom lag', async () => {
  await room.navigateTo('calibration');
  for (const [index, name] of ['No lag', 'Cable', 'TV’s browser', 'Casting'].entries()) {
    await expectTextFits(`preset-${index}`, name, [phone, name]);
    await tapNext('Preset');
  }
  await tapNext('Picture lag');
  await expectTextFits('preset-own', 'Your own', [phone, 'Your own']);
});

test('text fits for every key and gamepad control', async () => {
  const actions = Object.keys(KEYS.defaults);
  await room.navigateTo('bindings');
  for (let startIndex = 0; startIndex < CONTROLS.length; startIndex += actions.length) {
    const controls = CONTROLS.slice(startIndex, startIndex + actions.length);
    const bindings = Object.fromEntries(actions.map((id, index) => [id, controls.slice(index, index + 1)]));
    await room.tv.evaluateShell(({ session }, changes) => session.data.updateSettings(changes), { bindings });
    const names = controls.map((control) => english(describeBinding(control)));
    const cells = room.tv.page.locator('.bindings td:not(:first-child)').filter({ hasText: /\S/ });
    expect(await cells.count(), names.join()).toBe(controls.length);
    await expectTextFits(`controls-${startIndex}`, 'Gamepad');
  }
  expect(room.browserFixture.errors).toEqual([]);
});
