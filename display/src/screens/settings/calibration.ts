import type { Lags } from '@swingcast/sdk/engine';
import { LAG_LIMITS } from '@swingcast/sdk/engine/schemas';
import {
  createBackItem,
  createButtonItem,
  createStepperItem,
  type MenuItem,
  renderIcon,
  type StepperItem,
  wrapIndex,
} from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import type { Text } from '@swingcast/shared/text';
import { html } from 'lit';
import { msg } from '../../messages.ts';
import { KEYBOARD_DEVICE, type Member } from '../../room/members.ts';
import type { TvSession } from '../../session/tv-session.ts';
import type { Screen, Ui } from '../screen.ts';

/** Typical lag values, as an alternative to the tap-along measurement. */
const PRESETS = [
  { label: msg('No lag'), lagMs: 0 },
  { label: msg('Cable'), lagMs: 40 },
  { label: msg('TV’s browser'), lagMs: 100 },
  { label: msg('Casting'), lagMs: 300 },
];

const formatMilliseconds = (ms: number): Text => msg('{ms} ms', { ms: Math.round(ms) });

function createOffsetItem(
  key: keyof typeof LAG_LIMITS,
  label: Text,
  valueMs: number,
  onChange: (ms: number) => void,
  help: Text,
): StepperItem {
  const [minMs, maxMs] = LAG_LIMITS[key];
  const stepMs = key === 'inputOffsetMs' ? 5 : 10;
  const handleStep = (direction: number): void =>
    onChange(Math.min(maxMs, Math.max(minMs, (Math.round(valueMs / stepMs) + direction) * stepMs)));
  return createStepperItem(key, label, formatMilliseconds(valueMs), handleStep, { help });
}

export function createInputOffsetItem({ profiles }: TvSession, member: Member, label: Text): StepperItem {
  const save = (inputOffsetMs: number): void => profiles.updatePreferences(member.profileId, { inputOffsetMs });
  const help = msg('Raise it if this player’s notes are judged late.');
  const item = createOffsetItem('inputOffsetMs', label, profiles.getForMember(member).inputOffsetMs, save, help);
  return { ...item, id: `${item.id} ${member.seat}` };
}

export function createCalibrationScreen(ui: Ui): Screen {
  const { session } = ui;
  const listing = session.gameRegistry.find('tap-along');
  const getLags = (): Lags => session.data.settings.lags;
  const saveLags = (change: Partial<Lags>): void => session.data.setLags({ ...getLags(), ...change });

  function createPresetItem(): MenuItem {
    const index = PRESETS.findIndex(({ lagMs }) => lagMs === getLags().screenLagMs && lagMs === getLags().audioLagMs);
    const handleStep = (direction: number): void => {
      const lagMs = PRESETS[wrapIndex(Math.max(0, index), direction, PRESETS.length)]?.lagMs ?? 0;
      saveLags({ screenLagMs: lagMs, audioLagMs: lagMs });
    };
    const help = msg('A typical figure for the way this picture reaches the TV.');
    return createStepperItem('preset', msg('Preset'), PRESETS[index]?.label ?? msg('Your own'), handleStep, { help });
  }

  const createLagItem = (key: keyof Lags, label: Text, help: Text): MenuItem =>
    createOffsetItem(key, label, getLags()[key], (ms) => saveLags({ [key]: ms }), help);

  async function startTapAlong(): Promise<void> {
    if (session.members.present.length === 0) session.membership.seatLocalDevice(KEYBOARD_DEVICE);
    if (!listing) return;
    await session.matches.start({ listing, onFinish: ({ outcome }) => session.showNotice(outcome?.headline ?? null) });
  }

  function createLocalOffsetItem(member: Member): MenuItem {
    const { name } = session.profiles.getForMember(member);
    return createInputOffsetItem(session, member, msg('{name}’s offset', { name }));
  }

  const renderReadout = (label: Text, iconName: 'tv' | 'sound', ms: number): unknown =>
    html`<div class="readout">
      ${renderIcon(iconName)}<strong>${t(formatMilliseconds(ms))}</strong><span>${t(label)}</span>
    </div>`;

  return {
    title: msg('Screen lag'),
    localPlay: listing?.meta,
    renderBody: () =>
      html`<div class="notice-card">
        <div class="readouts">
          ${renderReadout(msg('Picture'), 'tv', getLags().screenLagMs)}${renderReadout(msg('Sound'), 'sound', getLags().audioLagMs)}
        </div>
        <p class="big">${t(msg('Every TV shows things a little late.'))}</p>
        <p>
          ${t(msg('Tap along to measure it, or pick a preset. Every game then judges you by what you saw and heard.'))}
        </p>
      </div>`,
    getMemberItems: (member) => [createInputOffsetItem(session, member, msg('Your input offset'))],
    getItems: () => [
      createButtonItem('tap-along', msg('Tap along'), startTapAlong, { tone: 'primary', icon: 'touch' }),
      createPresetItem(),
      createLagItem('screenLagMs', msg('Picture lag'), msg('Raise it if swings that look right are called late.')),
      createLagItem('audioLagMs', msg('Sound lag'), msg('Raise it if the music comes after the picture.')),
      ...session.members.bySeat.filter(({ control }) => control === 'local').map(createLocalOffsetItem),
      createBackItem(ui),
    ],
  };
}
