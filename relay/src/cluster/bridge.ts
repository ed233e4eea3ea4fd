import { PROTOCOL_VERSION } from '@swingcast/shared/protocol';
import * as v from 'valibot';
import { HOST_AUTHORITIES } from '../rooms/room.ts';
import { noop, type RedisStore } from './redis-store.ts';

const CHANNEL_PREFIX = `swingcast:${PROTOCOL_VERSION}:room:`;

const [connectionId, device, payload, epoch] = [v.string(), v.string(), v.string(), v.number()];
// Payload messages are listed first, because a union tries its options in order.
const messageSchema = v.union([
  v.tuple([v.picklist(['from-phone', 'from-tv']), connectionId, payload]),
  // The last element is the phone's `sourceAddress`.
  v.tuple([v.literal('phone-joined'), connectionId, device, v.nullish(v.literal('id-only')), v.nullish(v.string())]),
  // `terminate`: the phone exceeded its rate limit for messages to the TV.
  v.tuple([v.picklist(['phone-left', 'dismiss', 'terminate']), connectionId]),
  v.tuple([v.literal('hosting'), epoch, v.picklist(HOST_AUTHORITIES)]),
  v.tuple([v.literal('tv-left'), epoch]),
  // Sent to the TV's relay by a relay that may have missed messages.
  v.tuple([v.literal('resync-request')]),
]);
const envelopeSchema = v.pipe(v.string(), v.parseJson(), v.object({ relayId: v.string(), message: messageSchema }));

/** A message between the relays that share a room. */
export type BridgeMessage = v.InferOutput<typeof messageSchema>;

type BridgeListener = (roomId: string, relayId: string, message: BridgeMessage) => void;

/**
 * Sends messages between relays over Redis sharded pub/sub, on one channel per room. Commands fail during a store
 * outage, and their errors are ignored: the registry resubscribes and resyncs every room afterwards.
 */
export class Bridge {
  publishedCount = 0;
  private readonly subscribedRoomIds = new Set<string>();
  private readonly store: RedisStore;
  private readonly relayId: string;

  /** `onMessage` receives neither this relay's messages nor malformed ones. */
  constructor(store: RedisStore, relayId: string, onMessage: BridgeListener) {
    this.store = store;
    this.relayId = relayId;
    store.subscriber.on('smessage', (channel: string, text: string) => {
      const { success, output } = v.safeParse(envelopeSchema, text);
      if (!success || output.relayId === relayId) return;
      onMessage(channel.slice(CHANNEL_PREFIX.length), output.relayId, output.message);
    });
  }

  subscribe(roomId: string): void {
    if (this.subscribedRoomIds.has(roomId)) return;
    this.subscribedRoomIds.add(roomId);
    this.store.subscriber.ssubscribe(CHANNEL_PREFIX + roomId).catch(noop);
  }

  unsubscribe(roomId: string): void {
    if (this.subscribedRoomIds.delete(roomId)) this.store.subscriber.sunsubscribe(CHANNEL_PREFIX + roomId).catch(noop);
  }

  resubscribeAll(): void {
    for (const roomId of this.subscribedRoomIds) this.store.subscriber.ssubscribe(CHANNEL_PREFIX + roomId).catch(noop);
  }

  /** Resolves once the store has processed every earlier `subscribe`. */
  async waitForSubscriptions(): Promise<void> {
    await this.store.subscriber.ping();
  }

  send(roomId: string, message: BridgeMessage): void {
    if (!this.store.isUp) return;
    this.publishedCount++;
    const text = JSON.stringify({ relayId: this.relayId, message });
    this.store.commands.spublish(CHANNEL_PREFIX + roomId, text).catch(noop);
  }
}
