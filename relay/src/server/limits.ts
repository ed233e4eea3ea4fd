/** Each can be overridden with `--limit name=value`. See docs/hosting.md. */
export const DEFAULT_LIMITS = {
  sockets: 50_000,
  socketsPerAddress: 1000,
  /** A quick tunnel allows 200 requests in flight, and a polling socket uses up to two. */
  socketsPerTunnelAddress: 40,
  rooms: 20_000,
  roomsPerAddress: 200,
  phonesPerRoom: 32,
  absentTvSeconds: 600,
  phoneMessagesPerSecond: 300,
  unseatedMessagesPerSecond: 30,
  tvMessagesPerSecond: 3000,
  burstSeconds: 6,
  wrongCodesPerSocket: 10,
  wrongCodesPerAddress: 30,
  backlogMegabytes: 32,
  totalBacklogMegabytes: 128,
};

export type Limits = typeof DEFAULT_LIMITS;

/** Fits the largest payload even if every character is escaped. */
export const MAX_PACKET_BYTES = 128 * 1024;
