import { createBackItem, createButtonItem } from '@swingcast/sdk/menus';
import type { IconName } from '@swingcast/shared/pad';
import type { TunnelFailure, TunnelState } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { renderNoticeCard } from '../components/notice-card.ts';
import type { Screen, Ui } from '../screen.ts';

type StatusCard = [iconName: IconName, headline: Text, detail: Text];

const STATUS_CARDS: Record<Exclude<TunnelState['status'], 'failed'> | TunnelFailure, StatusCard> = {
  off: [
    'wifi',
    msg('Let phones join with no warning, on any network.'),
    msg(
      'Their moves then go over the internet, through Cloudflare. Anyone who has the address and the room’s code can join.',
    ),
  ],
  starting: ['clock', msg('Connecting…'), msg('This takes about ten seconds.')],
  open: ['check', msg('The link is on.'), msg('The QR code now works on any network, with no warning.')],
  reconnecting: ['clock', msg('The link broke. Trying again…'), msg('Meanwhile, phones can join over Wi-Fi.')],
  missing: [
    'warning',
    msg('This computer needs a free program, cloudflared.'),
    msg(
      'On a Mac, run “brew install cloudflared”. On Windows, run “winget install Cloudflare.cloudflared”. For Linux, see pkg.cloudflare.com. Then start Swingcast again.',
    ),
  ],
  refused: [
    'warning',
    msg('Cloudflare is busy.'),
    msg('Try again in a few minutes. Phones can still join over Wi-Fi.'),
  ],
  unreachable: [
    'warning',
    msg('The link could not connect.'),
    msg('Is this computer on the internet? Phones can still join over Wi-Fi.'),
  ],
  lost: [
    'warning',
    msg('The link broke.'),
    msg('Seats are kept. Tap “Play over Wi-Fi” on each phone that is waiting.'),
  ],
};

export function createTunnelScreen(ui: Ui): Screen {
  const { tunnel } = ui.session;
  const getState = (): TunnelState => tunnel.state ?? { status: 'off' };
  return {
    title: msg('Internet link'),
    renderBody() {
      const state = getState();
      return renderNoticeCard(...STATUS_CARDS[state.status === 'failed' ? state.cause : state.status]);
    },
    getItems() {
      const isOff = getState().status === 'off' || getState().status === 'failed';
      const toggleTunnel = (): void => tunnel.setEnabled(isOff);
      // `tvOnly`: only the host, not a guest's phone, may expose this computer to the internet.
      const toggleItem = isOff
        ? createButtonItem('switch', msg('Turn it on'), toggleTunnel, { icon: 'check', tone: 'primary', tvOnly: true })
        : createButtonItem('switch', msg('Turn it off'), toggleTunnel, { icon: 'close', tvOnly: true });
      return [toggleItem, createBackItem(ui)];
    },
  };
}
