/** Incremented whenever the SDK gains a feature. A game runs on the version it was built with and every later one. */
export const SDK_VERSION = 2;
