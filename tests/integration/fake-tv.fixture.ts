import { randomBytes } from 'node:crypto';
import type { Pad } from '@swingcast/shared/pad';
import {
  parsePhoneMessage,
  type PhoneMessage,
  type PlayerList,
  PROTOCOL_VERSION,
  type SeatRefusalReason,
  type TvMessage,
} from '@swingcast/shared/protocol';
import { extractMessages } from '@swingcast/shared/text';
import { io } from 'socket.io-client';

export const MENU_PAD: Pad = { scrolls: true, widgets: [{ type: 'button', id: 'go', label: 'Go' }] };

/** Minimal TV implementation over a real socket that records every received message. */
export class FakeTv {
  code = '';
  roomId = '';
  refusal: SeatRefusalReason | null = null;
  shouldRespond = true;
  players: PlayerList = { known: [], others: [] };
  pad = MENU_PAD;
  scene = 1;
  /** Device ids, indexed by seat. */
  readonly seats: string[] = [];
  readonly messages: (PhoneMessage & { arrivedMs: number })[] = [];
  readonly clock = randomBytes(4).toString('hex');
  private readonly originMs = Math.random() * 1e6;
  private readonly devices = new Map<string, string>();
  private sequenceNumber = 0;
  private socket;
  readonly url: string;
  readonly secret: string;

  constructor(url: string, secret = randomBytes(16).toString('hex')) {
    this.url = url;
    this.secret = secret;
  }

  /** Converts this process's `performance.now()` to the TV's clock. */
  toTvTime = (processMs: number) => processMs + this.originMs;
  now = () => this.toTvTime(performance.now());

  async open() {
    this.socket = io(this.url, { auth: { protocol: PROTOCOL_VERSION }, transports: ['websocket'], forceNew: true });
    this.socket.on('phone-joined', (connection, device) => this.devices.set(connection, device));
    this.socket.on('phone-left', (connection) => this.devices.delete(connection));
    this.socket.on('from-phone', (connection, payload) => this.handlePayload(connection, payload));
    const reply = await this.socket.emitWithAck('host', { secret: this.secret });
    this.code = reply.code;
    this.roomId = reply.roomId;
    return this;
  }

  close() {
    this.socket.close();
  }

  getReceived<Type extends PhoneMessage['type']>(type: Type) {
    return this.messages.filter((message): message is typeof message & { type: Type } => message.type === type);
  }

  get gestures() {
    return this.getReceived('gesture').map(({ gesture }) => gesture);
  }

  get mode() {
    return this.getReceived('hello').at(-1)?.mode;
  }

  sendMessage(message: TvMessage, connections = [...this.devices.keys()]) {
    for (const connection of connections) this.socket.emit('to-phone', connection, JSON.stringify(message));
  }

  showPad(pad: Pad, scene = this.scene) {
    this.pad = pad;
    this.scene = scene;
    this.sendMessage({ type: 'pad', scene, pad, messages: extractMessages(pad), n: ++this.sequenceNumber });
  }

  private handlePayload(connection: string, payload: string) {
    const message = parsePhoneMessage(payload);
    if (!message) throw new Error(`invalid phone message: ${payload}`);
    this.messages.push({ ...message, arrivedMs: this.now() });
    if (!this.shouldRespond) return;
    if (message.type === 'hello') this.seatPhone(connection, message.name);
    if (message.type === 'list-players') this.sendMessage({ type: 'players', ...this.players }, [connection]);
    if (message.type === 'gesture') this.sendMessage({ type: 'seen', n: message.n }, [connection]);
    if (message.type === 'ping')
      this.sendMessage({ type: 'pong', clock: this.clock, sentMs: message.sentMs, tvMs: this.now() }, [connection]);
  }

  private seatPhone(connection: string, name: string) {
    if (this.refusal) return this.sendMessage({ type: 'refused', reason: this.refusal }, [connection]);
    const device = this.devices.get(connection)!;
    if (!this.seats.includes(device)) this.seats.push(device);
    const seat = this.seats.indexOf(device);
    const identity = { seat, name, avatar: seat, captain: seat === 0 };
    this.sendMessage({ type: 'seated', clock: this.clock, identity, n: ++this.sequenceNumber }, [connection]);
    this.sendMessage(
      { type: 'pad', scene: this.scene, pad: this.pad, messages: extractMessages(this.pad), n: ++this.sequenceNumber },
      [connection],
    );
  }
}
