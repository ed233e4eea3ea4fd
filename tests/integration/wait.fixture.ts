import { setTimeout as sleep } from 'node:timers/promises';

const POLL_INTERVAL_MS = 10;

/**
 * Polls `predicate`, which may be async, and returns its first truthy result. Benchmarks use it too, so it does not
 * depend on vitest. To wait for an assertion, use `expect.poll`.
 */
export async function waitUntil(predicate, description = String(predicate), timeoutMs = 30_000) {
  for (const deadlineMs = performance.now() + timeoutMs; ; await sleep(POLL_INTERVAL_MS)) {
    const result = await predicate();
    if (result) return result;
    if (performance.now() > deadlineMs) throw new Error(`timed out after ${timeoutMs} ms waiting for: ${description}`);
  }
}
