import { encodeValue } from './codec.ts';

/** A menu repeats a few dozen queries. The limit only stops a long session from accumulating them. */
const MAX_CACHED_RESULTS = 500;

/** Gives synchronous access to asynchronous queries, for menus that call a game's methods while they render. */
export class QueryCache {
  /** Each value returns the query's result or throws its error. */
  private readonly results = new Map<string, () => unknown>();
  private readonly pendingQueries = new Map<string, Promise<void>>();
  private missCount = 0;
  private readonly onResult: () => void;

  constructor(onResult: () => void) {
    this.onResult = onResult;
  }

  /** Returns the cached result for `keyParts`. Otherwise starts `runQuery` and returns `provisionalValue`. */
  read<T>(keyParts: unknown[], runQuery: () => Promise<T>, provisionalValue: T): T {
    const key = encodeValue(keyParts).json;
    const getResult = this.results.get(key);
    if (getResult) return getResult() as T;
    this.missCount += 1;
    if (!this.pendingQueries.has(key)) this.pendingQueries.set(key, this.storeResult(key, runQuery()));
    return provisionalValue;
  }

  /** Repeats `callback` until it has read no provisional value, and returns or throws its last result. */
  async resolve<T>(callback: () => T | Promise<T>): Promise<T> {
    for (;;) {
      const previousMissCount = this.missCount;
      const resultPromise = (async () => callback())();
      await resultPromise.catch(() => {});
      if (this.missCount === previousMissCount) return resultPromise;
      await Promise.all(this.pendingQueries.values());
    }
  }

  private async storeResult(key: string, query: Promise<unknown>): Promise<void> {
    const getResult = await query.then(
      (value) => () => value,
      (error: unknown) => () => {
        throw error;
      },
    );
    if (this.results.size >= MAX_CACHED_RESULTS) this.results.clear();
    this.results.set(key, getResult);
    this.pendingQueries.delete(key);
    this.onResult();
  }
}
