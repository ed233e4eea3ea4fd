import { createBackItem, createButtonItem, createStepperItem, type MenuItem, wrapIndex } from '@swingcast/sdk/menus';
import { LANGUAGE_CODES, LANGUAGES, pageLanguage } from '@swingcast/shared/language';
import { numberText, type Text } from '@swingcast/shared/text';
import { html } from 'lit';
import { findVoice } from '../../audio/voices.ts';
import { msg } from '../../messages.ts';
import type { TvSession } from '../../session/tv-session.ts';
import { getLocalOrigins, getSelectedOrigin, renderJoinCard } from '../components/join-card.ts';
import { createRouteItem } from '../components/menu.ts';
import type { Screen, Ui } from '../screen.ts';

const VOLUME_STEP_COUNT = 10;
const VOLUME_SETTINGS = [
  { key: 'musicVolume', label: msg('Music') },
  { key: 'effectsVolume', label: msg('Effects') },
] as const;

export const formatSwitch = (isOn: boolean): Text => (isOn ? msg('On') : msg('Off'));

export function createFullScreenItem({ platform }: Ui): MenuItem {
  const toggleFullScreen = (): Promise<void> => platform.toggleFullScreen();
  return createButtonItem('full-screen', msg('Full screen'), toggleFullScreen, { icon: 'expand', tvOnly: true });
}

export function createVolumeItems({ data }: TvSession): MenuItem[] {
  return VOLUME_SETTINGS.map(({ key, label }) => {
    const level = Math.round(data.settings[key] * VOLUME_STEP_COUNT);
    const handleStep = (direction: number): void =>
      data.updateSettings({ [key]: Math.min(VOLUME_STEP_COUNT, Math.max(0, level + direction)) / VOLUME_STEP_COUNT });
    const value = level === 0 ? msg('Off') : numberText(level / VOLUME_STEP_COUNT, 'percent');
    return createStepperItem(key, label, value, handleStep);
  });
}

function createAnnouncerItem({ data }: TvSession): MenuItem {
  const { announcer } = data.settings;
  const help = findVoice(pageLanguage.activeLanguage)
    ? msg('Reads cards, turns and winners aloud, at the effects volume.')
    : msg('Silent here: this device has no voice for this language.');
  const toggleAnnouncer = (): void => data.updateSettings({ announcer: !announcer });
  return createStepperItem('announcer', msg('Announcer'), formatSwitch(announcer), toggleAnnouncer, { help });
}

/** Null selects the browser's language. */
const LANGUAGE_CHOICES = [null, ...LANGUAGE_CODES];

/** The TV's language is stored per screen, so it is not included in a backup or a handover. */
function createLanguageItem(): MenuItem {
  const choice = LANGUAGE_CODES.find((code) => code === pageLanguage.selectedLanguage) ?? null;
  const handleStep = (direction: number): Promise<void> =>
    pageLanguage.selectLanguage(
      LANGUAGE_CHOICES[wrapIndex(LANGUAGE_CHOICES.indexOf(choice), direction, LANGUAGE_CHOICES.length)] ?? null,
    );
  return createStepperItem('language', msg('TV language'), choice ? LANGUAGES[choice] : msg('Automatic'), handleStep, {
    help: msg('Each phone has its own language, at the foot of its menus.'),
  });
}

const ACCESSIBILITY_SETTINGS = [
  { key: 'largerText', label: msg('Larger text') },
  { key: 'highContrast', label: msg('High contrast') },
] as const;

function createAccessibilityItems({ data }: TvSession): MenuItem[] {
  const help = msg('For the TV. Each phone has its own, at the foot of its menus.');
  return ACCESSIBILITY_SETTINGS.map(({ key, label }) => {
    const toggleSetting = (): void => data.updateSettings({ [key]: !data.settings[key] });
    return createStepperItem(key, label, formatSwitch(data.settings[key]), toggleSetting, { help });
  });
}

function createAddressItems(session: TvSession): MenuItem[] {
  const origins = getLocalOrigins(session);
  const selectedOrigin = getSelectedOrigin(session);
  if (!selectedOrigin || origins.length < 2 || session.tunnel.url) return [];
  const index = origins.indexOf(selectedOrigin);
  const handleStep = (direction: number): void =>
    session.data.updateSettings({ origin: origins[wrapIndex(index, direction, origins.length)]?.url ?? null });
  const help = msg('On {network}. Choose the network that the phones are on.', { network: selectedOrigin.label });
  return [createStepperItem('address', msg('Address'), new URL(selectedOrigin.url).hostname, handleStep, { help })];
}

function createTunnelItems(ui: Ui): MenuItem[] {
  if (!ui.session.tunnel.state) return [];
  const help = msg('Lets phones join with no warning, on any network.');
  return [createRouteItem(ui, msg('Internet link'), { to: 'tunnel' }, { icon: 'wifi', tvOnly: true, help })];
}

function createPairingItem(ui: Ui, label: Text): MenuItem {
  return createRouteItem(ui, label, { to: 'pairing' }, { icon: 'tv', captainOnly: true });
}

export function createSettingsScreen(ui: Ui): Screen {
  const { session } = ui;
  return {
    title: msg('Settings'),
    hasQrCode: true,
    renderBody: () => html`<div class="notice-card">${renderJoinCard(session)}</div>`,
    getItems: () => [
      ...(session.link.site?.isPaired === false ? [createPairingItem(ui, msg('Pair this screen'))] : []),
      ...createVolumeItems(session),
      createAnnouncerItem(session),
      createLanguageItem(),
      ...createAccessibilityItems(session),
      ...createAddressItems(session),
      createRouteItem(ui, msg('Screen lag'), { to: 'calibration' }, { icon: 'clock' }),
      createRouteItem(ui, msg('Players'), { to: 'players' }, { icon: 'people' }),
      createRouteItem(ui, msg('Profiles'), { to: 'profiles' }, { icon: 'person', captainOnly: true }),
      createRouteItem(ui, msg('Keyboard and gamepad'), { to: 'bindings' }, { icon: 'keyboard' }),
      createRouteItem(ui, msg('Saved data'), { to: 'saved-data' }, { icon: 'save' }),
      ...(session.link.site?.isPaired ? [createPairingItem(ui, msg('Paired screens'))] : []),
      ...createTunnelItems(ui),
      createFullScreenItem(ui),
      createBackItem(ui),
    ],
  };
}
