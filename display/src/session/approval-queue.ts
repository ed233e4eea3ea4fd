import { generateSecret } from '@swingcast/shared/protocol';
import type { ApprovalRequest } from '../store/access-format.ts';
import type { RoomStateStore } from './room-state-store.ts';

/** Long enough for a match to end before the captain responds. */
const RESPONSE_TIMEOUT_MS = 5 * 60_000;
/** A request that was not approved counts towards the limits for this long. */
const RATE_WINDOW_MS = 15 * 60_000;
/** The `entry` limit is shared by all devices, because a stranger can create any number of device IDs. */
const MAX_REQUEST_COUNT = { entry: 3, perDevice: 5, total: 32 };

export type RequestDraft = Omit<ApprovalRequest, 'id' | 'status' | 'createdAt'>;
export type RequestResult = 'waiting' | 'approved' | 'declined' | 'unanswered' | 'busy';

/** The rate-limited approval requests of a room. Each device has at most one open request, and one claim. */
export class ApprovalQueue {
  private readonly roomState: RoomStateStore;

  constructor(roomState: RoomStateStore) {
    this.roomState = roomState;
  }

  get pending(): ApprovalRequest[] {
    return this.requests.filter(({ status }) => status === 'pending');
  }

  /** Returns the request of `device` that is pending, or whose result has not been delivered. Ignores claims. */
  findOpenRequest(device: string): ApprovalRequest | undefined {
    return this.requests.find(
      (request) => request.device === device && request.kind !== 'claim' && request.status !== 'closed',
    );
  }

  /** Returns the result of the open request that matches `draft`, and closes it if that is final. Else opens one. */
  pollRequest(draft: RequestDraft): RequestResult {
    const request = this.findOpenRequest(draft.device);
    if (request?.kind !== draft.kind || request.profileId !== draft.profileId || request.status === 'closed')
      return this.openRequest(draft);
    if (request.status === 'pending') return 'waiting';
    if (request.status === 'approved') this.removeRequest(request);
    else this.setStatus(request, 'closed');
    return request.status;
  }

  /** Replaces the device's open request. */
  openRequest(draft: RequestDraft): 'waiting' | 'busy' {
    this.withdrawRequest(draft.device);
    const isEntry = draft.kind === 'entry';
    const requests = this.requests.filter(({ kind }) => kind !== 'claim');
    const similarCount = requests.filter(({ kind, device }) =>
      isEntry ? kind === 'entry' : device === draft.device,
    ).length;
    const maxSimilarCount = isEntry ? MAX_REQUEST_COUNT.entry : MAX_REQUEST_COUNT.perDevice;
    if (similarCount >= maxSimilarCount || requests.length >= MAX_REQUEST_COUNT.total) return 'busy';
    this.setRequests([...this.requests, createRequest(draft)]);
    return 'waiting';
  }

  /** Replaces the device's claim. A claim has no timeout. */
  openClaim(draft: Omit<RequestDraft, 'kind'>): void {
    const otherRequests = this.requests.filter(({ kind, device }) => kind !== 'claim' || device !== draft.device);
    this.setRequests([...otherRequests, createRequest({ ...draft, kind: 'claim' })]);
  }

  withdrawRequest(device: string): void {
    const request = this.findOpenRequest(device);
    if (request) this.setStatus(request, 'closed');
  }

  setStatus({ id }: ApprovalRequest, status: ApprovalRequest['status']): void {
    this.setRequests(this.requests.map((request) => (request.id === id ? { ...request, status } : request)));
  }

  removeRequest({ id }: ApprovalRequest): void {
    this.setRequests(this.requests.filter((request) => request.id !== id));
  }

  expireRequests(): void {
    for (const request of this.requests) {
      const ageMs = request.kind === 'claim' ? 0 : Date.now() - request.createdAt;
      if (ageMs > RATE_WINDOW_MS) this.removeRequest(request);
      else if (ageMs > RESPONSE_TIMEOUT_MS && request.status === 'pending') this.setStatus(request, 'unanswered');
    }
  }

  private get requests(): readonly ApprovalRequest[] {
    return this.roomState.value.guestList.requests;
  }

  private setRequests(requests: ApprovalRequest[]): void {
    this.roomState.update({ guestList: { ...this.roomState.value.guestList, requests } });
  }
}

function createRequest(draft: RequestDraft): ApprovalRequest {
  return { ...draft, id: generateSecret(crypto), status: 'pending', createdAt: Date.now() };
}
