// Locale-independent text formatting, because a log must be identical wherever it is replayed.

/** Formats `value` with commas between thousands, and at most two decimals. */
function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100).replace(/\B(?=(\d{3})+(\.|$))/g, ',');
}

/** Formats `count` with its noun, such as "1 life" or "3 lives". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** Returns the name of the player in `seat`, or "Someone" if there is none. */
export function nameOf(players: { seat: number; name: string }[], seat: number): string {
  return players.find((player) => player.seat === seat)?.name ?? 'Someone';
}
