/** A bar is three cues and a rest. A uniform beat cannot distinguish lags one beat apart; a bar of over 2 s can. */
export const BEAT_MS = 525;
export const CUES_PER_BAR = 3;
export const BAR_MS = 4 * BEAT_MS;

export type Part = 'flash' | 'click';

/** The flash part is first: it works while audio is still locked, and lets the click part end at any time. */
export const PARTS: Record<Part, { startsAtMs: number; firstCueMs: number; barCount: number }> = {
  flash: { startsAtMs: 0, firstCueMs: BAR_MS, barCount: 7 },
  click: { startsAtMs: 8.2 * BAR_MS, firstCueMs: 9 * BAR_MS, barCount: 10 },
};

/** Only the last `measured` taps are used, because the first few are inaccurate. */
export const TAP_COUNTS = { measured: 16, warmUp: 2, min: 8 };
/** A measurement is valid if at least `minFraction` of its taps are within `toleranceMs` of it. */
export const CONSISTENCY = { minFraction: 0.75, toleranceMs: 100 };
/** Taps closer together than this, as from two thumbs, count as one. */
export const TAP_DEBOUNCE_MS = 150;
/** Breaks ties between lags one beat apart, when the player also taps on the rests. */
export const TYPICAL_LAG_MS = 150;

/** The short form ends a part that has received no taps for this long. */
export const IDLE_TIMEOUT_MS = 3 * BAR_MS;
export const FINDINGS_DISPLAY_MS = 2000;
