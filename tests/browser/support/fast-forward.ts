// Timing helpers: a full party takes many minutes, and its screens advance on timers.

/** Freezes the countdowns until everyone has voted, so that no screen advances between taps on a slow machine. */
export function freezeCountdowns() {
  const countdownPrototype = Object.getPrototypeOf(document.querySelector('tv-page').tv.session.party.countdown);
  const { advance } = countdownPrototype;
  countdownPrototype.advance = function (nowMs) {
    if (this.seconds <= 2) advance.call(this, nowMs);
  };
}

/** Waits for the match's first frames, then simulates the remainder with bots. */
export async function fastForwardAfterStart(tv) {
  await tv.waitForFirstFrames();
  await fastForwardMatch(tv);
}

/** Simulates the remainder of the match with bots. The lowest seat gets the highest skill. */
export async function fastForwardMatch(tv) {
  await tv.evaluateMatch((match) => {
    const { onEvent } = match;
    match.onEvent = () => {};
    for (const { seat } of match.setup.players) {
      match.addBot(seat, 0.7 - 0.2 * match.setup.players.findIndex((player) => player.seat === seat));
      match.advanceWatermark(seat, 1e9);
    }
    match.advanceTo(30 * 60_000);
    match.onEvent = onEvent;
  });
}
