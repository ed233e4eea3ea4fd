/** A token bucket that starts full. Times are on the caller's monotonic clock. */
export class TokenBucket {
  private readonly capacity: number;
  private readonly tokensPerSecond: number;
  private availableTokens: number;
  private refilledAtMs = -Infinity;

  constructor(capacity: number, tokensPerSecond: number) {
    this.capacity = capacity;
    this.tokensPerSecond = tokensPerSecond;
    this.availableTokens = capacity;
  }

  /** Returns false and consumes no tokens if fewer than `tokenCount` remain. */
  tryConsume(tokenCount = 1, nowMs = performance.now()): boolean {
    this.refill(nowMs);
    if (this.availableTokens < tokenCount) return false;
    this.availableTokens -= tokenCount;
    return true;
  }

  refundToken(): void {
    this.availableTokens = Math.min(this.capacity, this.availableTokens + 1);
  }

  isFull(nowMs = performance.now()): boolean {
    this.refill(nowMs);
    return this.availableTokens === this.capacity;
  }

  private refill(nowMs: number): void {
    if (this.availableTokens < this.capacity) {
      const addedTokens = ((nowMs - this.refilledAtMs) * this.tokensPerSecond) / 1000;
      this.availableTokens = Math.min(this.capacity, this.availableTokens + addedTokens);
    }
    this.refilledAtMs = nowMs;
  }
}
