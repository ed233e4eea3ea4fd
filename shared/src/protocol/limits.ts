/** Increment whenever an open page could misinterpret a message from a newer one. */
export const PROTOCOL_VERSION = 1;

/** The valid letters of a room code. Vowels are excluded, so that codes cannot spell words. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ';
/** The letters of newly generated codes. At a distance, Q and D are misread as O, and G as C. */
export const NEW_CODE_ALPHABET = 'BCFHJKMNPRSTVWXZ';
export const CODE_LENGTH = 4;

/** Secrets, room ids and device ids are 16 bytes, hex-encoded. Secrets are random. */
export const SECRET_BYTES = 16;

/** In grapheme clusters. */
export const MAX_NAME_LENGTH = 16;
/** In UTF-16 code units; one emoji can take 15. */
export const MAX_NAME_CODE_UNITS = 200;
/** The maximum length of a profile ID, a visit ID or a join token in a phone's message. */
export const MAX_ID_LENGTH = 64;
/** The maximum number of member devices that a TV may report to the relay: twice a room's capacity. */
export const MAX_MEMBER_DEVICES = 16;
export const MAX_PHONE_PAYLOAD_CHARS = 1024;
export const MAX_TV_PAYLOAD_CHARS = 16_384;

/** The maximum size of a file that a phone uploads. */
export const MAX_FILE_MEGABYTES = 15;
/** Sized so that a base64 chunk and its message envelope fit in one payload. */
export const FILE_CHUNK_BYTES = 690;

export const PING_INTERVAL_MS = 1000;
export const POSE_INTERVAL_MS = 50;
/** The minimum interval between position updates of a pointer or a throwing arm. */
export const POINT_INTERVAL_MS = 34;
/** In m/s. */
export const MAX_THROW_SPEED = 20;
/** A phone that sends nothing for this long is marked away. It allows for the 1 s ping interval and a 2 s stall. */
export const AWAY_TIMEOUT_MS = 3500;
/** A gesture that is delayed for longer is dropped. */
export const MAX_GESTURE_AGE_MS = 6000;
/** Per packet of a direct link. */
export const MAX_DIRECT_MESSAGES = 32;
/** How long a phone retries joining a room that the relay does not have. */
export const RESUME_TIMEOUT_MS = 120_000;

/** The relay's heartbeat. The timeout is long because a TV page may stall for seconds; phones use a shorter one. */
export const HEARTBEAT_INTERVAL_MS = 2000;
export const HEARTBEAT_TIMEOUT_MS = 12_000;

/** A home relay's backup endpoint, available only to a TV page on the same machine. */
export const BACKUP_PATH = '/saved-copy';
/** The directory of a home relay's copy of the added songs. It has the same access rules as `BACKUP_PATH`. */
export const LIBRARY_COPY_PATH = '/saved-copy/songs/';
