import { hash, randomBytes, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PAIRING_CODE_LENGTH, type PairingStatus } from '@swingcast/shared/protocol';
import { TokenBucket } from '@swingcast/shared/utilities/token-bucket';
import { describeError } from '../server/errors.ts';
import type { Log } from '../server/log.ts';

const REQUEST_ID_LENGTH = 4;
const REQUEST_TTL_MS = 10 * 60_000;
const MAX_PENDING_REQUESTS = 8;
/** For all clients together. Guessing the code takes decades at this rate, and approval works meanwhile. */
const CODE_ATTEMPTS = { capacity: 10, perSecond: 1 / 30 };

interface PairingRequest {
  id: string;
  tokenHash: string;
  address: string;
  expiresAtMs: number;
}

const generateDigits = (length: number): string => String(randomInt(10 ** length)).padStart(length, '0');
const hashToken = (token: string): string => hash('sha256', token);

export const generateScreenToken = (): string => randomBytes(24).toString('base64url');

/** The tokens of paired screens, stored as hashes in the data directory, and the requests that await approval. */
export class PairedScreens {
  /** Printed in the terminal, and valid until the relay stops. */
  readonly code = generateDigits(PAIRING_CODE_LENGTH);
  private loadedTokenHashes: Set<string> | null = null;
  private requests: PairingRequest[] = [];
  private pendingWrite = Promise.resolve();
  private readonly attemptBucket = new TokenBucket(CODE_ATTEMPTS.capacity, CODE_ATTEMPTS.perSecond);
  private readonly getDataDirectory: () => string;
  private readonly log: Log;

  constructor(getDataDirectory: () => string, log: Log) {
    this.getDataDirectory = getDataDirectory;
    this.log = log;
  }

  get count(): number {
    return this.tokenHashes.size;
  }

  get pendingRequestIds(): string[] {
    return this.pendingRequests.map(({ id }) => id);
  }

  has(token: string): boolean {
    return this.tokenHashes.has(hashToken(token));
  }

  findRequestId(token: string): string | undefined {
    return this.pendingRequests.find(({ tokenHash }) => tokenHash === hashToken(token))?.id;
  }

  async pairByCode(token: string, code: string): Promise<PairingStatus['error']> {
    if (!this.attemptBucket.tryConsume()) return 'too-many';
    if (code !== this.code) return 'wrong-code';
    await this.addTokenHash(hashToken(token));
    return undefined;
  }

  /** Replaces an earlier request from `address`, so that one device cannot fill the list. */
  addRequest(token: string, address: string): PairingStatus['error'] {
    const otherRequests = this.pendingRequests.filter((request) => request.address !== address);
    if (otherRequests.length >= MAX_PENDING_REQUESTS) return 'too-many';
    let id = generateDigits(REQUEST_ID_LENGTH);
    while (this.pendingRequestIds.includes(id)) id = generateDigits(REQUEST_ID_LENGTH);
    const expiresAtMs = performance.now() + REQUEST_TTL_MS;
    this.requests = [...otherRequests, { id, tokenHash: hashToken(token), address, expiresAtMs }];
    return undefined;
  }

  async approveRequest(requestId: string): Promise<PairingStatus['error']> {
    const request = this.pendingRequests.find(({ id }) => id === requestId);
    if (!request) return 'no-request';
    this.requests = this.requests.filter((otherRequest) => otherRequest !== request);
    await this.addTokenHash(request.tokenHash);
    return undefined;
  }

  async unpairAll(): Promise<void> {
    this.tokenHashes.clear();
    await this.writeFile(() => rm(this.filePath, { force: true }));
  }

  private get pendingRequests(): PairingRequest[] {
    return this.requests.filter(({ expiresAtMs }) => expiresAtMs > performance.now());
  }

  private get filePath(): string {
    return join(this.getDataDirectory(), 'paired-screens.txt');
  }

  /** A missing or unreadable file pairs no screen. */
  private get tokenHashes(): Set<string> {
    try {
      this.loadedTokenHashes ??= new Set(readFileSync(this.filePath, 'utf8').match(/\w+/g));
    } catch {
      this.loadedTokenHashes = new Set();
    }
    return this.loadedTokenHashes;
  }

  /** Appends, so that a file that could not be read is never replaced. */
  private addTokenHash(tokenHash: string): Promise<void> {
    this.tokenHashes.add(tokenHash);
    return this.writeFile(async () => {
      await mkdir(this.getDataDirectory(), { recursive: true, mode: 0o700 });
      await appendFile(this.filePath, `\n${tokenHash}`, { mode: 0o600, flush: true });
    });
  }

  /** If `write` fails, the change lasts until the relay stops. */
  private writeFile(write: () => Promise<void>): Promise<void> {
    this.pendingWrite = this.pendingWrite
      .then(write)
      .catch((error: unknown) => this.log('warn', 'pairing-not-saved', { cause: describeError(error) }));
    return this.pendingWrite;
  }
}
