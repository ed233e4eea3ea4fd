import type { TunnelState } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import { getOpenTunnelUrl } from '../room/relay-link.ts';
import type { SessionContext } from './context.ts';

type TunnelStatus = TunnelState['status'];

/** Returns null if the transition needs no notice: it is still in progress, or the tunnel was not open before. */
function getTransitionNotice(status: TunnelStatus, previousStatus: TunnelStatus | undefined): Text | null {
  if (status === 'open') return msg('The internet link is on. The QR code works from anywhere.');
  if (previousStatus === 'open' && status === 'off')
    return msg('The internet link is off. If your phone asks, tap “Play over Wi-Fi”.');
  if (previousStatus === 'open') return msg('The internet link broke. If your phone asks, tap “Play over Wi-Fi”.');
  return status === 'failed' ? msg('The internet link is not working. Settings > Internet link says why.') : null;
}

/** Controls the relay's tunnel, labelled "Internet link" in the UI. */
export class TunnelSwitch {
  private lastStatus: TunnelStatus | undefined;
  private readonly context: SessionContext;

  constructor(context: SessionContext) {
    this.context = context;
  }

  /** Undefined if this TV is not permitted to use a tunnel. */
  get state(): TunnelState | undefined {
    return this.context.room.link.site?.tunnel;
  }

  get url(): string | undefined {
    return getOpenTunnelUrl(this.context.room.link.site);
  }

  /** While the tunnel is open: the origin selected in Settings, which phones fall back to if the tunnel fails. */
  get localOrigin(): string | undefined {
    const { room, store } = this.context;
    return this.url && room.link.site?.origins.find(({ url }) => url === store.data.settings.origin)?.url;
  }

  setEnabled(isEnabled: boolean): void {
    this.context.room.link.setTunnelEnabled(isEnabled);
  }

  /** Shows a notice when a tunnel status change affects the QR code's address. */
  checkStatusChange(): void {
    const status = this.state?.status;
    if (!status || status === this.lastStatus) return;
    const notice = getTransitionNotice(status, this.lastStatus);
    this.lastStatus = status;
    if (notice) this.context.showNotice(notice);
  }
}
