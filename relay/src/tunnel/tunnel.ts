import type { TunnelState } from '@swingcast/shared/protocol';
import { runCloudflared, type TunnelProgram } from './cloudflared.ts';

/** The local listener that the tunnel forwards to. */
export interface TunnelListener {
  port: number;
  close(): Promise<void>;
}

/** Manages the host's Cloudflare quick tunnel. Its listener exists only while cloudflared runs. */
export class Tunnel {
  state: TunnelState = { status: 'off' };
  private activeTunnel: { stopProgram?: () => void; listener: TunnelListener } | null = null;
  private isEnabled = false;
  private operationQueue = Promise.resolve();
  private readonly program: TunnelProgram;
  private readonly openListener: () => Promise<TunnelListener>;
  private readonly onChange: (state: TunnelState) => void;

  constructor(
    program: TunnelProgram,
    openListener: () => Promise<TunnelListener>,
    onChange: (state: TunnelState) => void,
  ) {
    this.program = program;
    this.openListener = openListener;
    this.onChange = onChange;
  }

  get url(): string | undefined {
    return this.state.status === 'open' ? this.state.url : undefined;
  }

  /** Of several calls in quick succession, only the last takes effect. */
  setEnabled(isEnabled: boolean): Promise<void> {
    this.isEnabled = isEnabled;
    return this.enqueue(() => (this.isEnabled ? this.start() : this.stop({ status: 'off' })));
  }

  private async start(): Promise<void> {
    if (this.activeTunnel) return;
    this.setState({ status: 'starting' });
    const listener = await this.openListener();
    this.activeTunnel = { listener };
    this.activeTunnel.stopProgram = runCloudflared(this.program, listener.port, {
      onConnect: (url) => this.setState({ status: 'open', url }),
      onDisconnect: () => this.setState({ status: 'reconnecting' }),
      onEnd: (cause) => void this.enqueue(() => this.stop({ status: 'failed', cause })),
    });
  }

  private async stop(state: TunnelState): Promise<void> {
    this.activeTunnel?.stopProgram?.();
    await this.activeTunnel?.listener.close();
    this.activeTunnel = null;
    if (state.status !== this.state.status) this.setState(state);
  }

  /** Serializes operations, so that a stop cannot overtake a start that is still opening its listener. */
  private enqueue(operation: () => Promise<void>): Promise<void> {
    this.operationQueue = this.operationQueue
      .then(operation)
      .catch(() => this.stop({ status: 'failed', cause: 'unreachable' }));
    return this.operationQueue;
  }

  private setState(state: TunnelState): void {
    this.state = state;
    this.onChange(state);
  }
}
