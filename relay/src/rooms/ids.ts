import { createHash, randomInt } from 'node:crypto';
import { CODE_LENGTH, NEW_CODE_ALPHABET, SECRET_BYTES } from '@swingcast/shared/protocol';

function hashSecret(kind: string, secret: string): string {
  return createHash('sha256').update(`${kind}:${secret}`).digest().toString('hex', 0, SECRET_BYTES);
}

export const deriveRoomId = (secret: string): string => hashSecret('room', secret);
/** One-way, so a screen with the secret cannot impersonate the owner, even on a relay with no state for the room. */
export const deriveRoomSecret = (ownerKey: string): string => hashSecret('secret', ownerKey);
export const deriveDeviceId = (secret: string): string => hashSecret('device', secret);

/** 96 bits, in 16 characters, so that the QR code stays coarse enough to scan from a distance. */
export const deriveJoinToken = (secret: string): string =>
  Buffer.from(hashSecret('join', secret), 'hex').toString('base64url', 0, 12);

/** Finds a free code with over 99% probability when 75% of codes are in use. */
const CODE_CANDIDATE_COUNT = 20;

function generateRandomCode(): string {
  const pickCharacter = (): string => NEW_CODE_ALPHABET.charAt(randomInt(NEW_CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, pickCharacter).join('');
}

/** Returns `requestedCode`, if any, followed by random codes. */
export function generateCandidateCodes(requestedCode: string | undefined): string[] {
  const randomCodes = Array.from({ length: CODE_CANDIDATE_COUNT }, generateRandomCode);
  return requestedCode ? [requestedCode, ...randomCodes] : randomCodes;
}
