/** Maps each seat to a value, created lazily on first access. */
export class SeatMap<T> {
  private readonly values = new Map<number, T>();
  private readonly createValue: (seat: number) => T;

  constructor(createValue: (seat: number) => T) {
    this.createValue = createValue;
  }

  get(seat: number): T {
    const value = this.values.get(seat) ?? this.createValue(seat);
    this.values.set(seat, value);
    return value;
  }
}

/** Returns the seat `offset` positions after `seat` in `rotation`, wrapping around. */
export function getNextSeat(rotation: number[], seat: number, offset = 1): number {
  return rotation[(rotation.indexOf(seat) + offset) % rotation.length] ?? seat;
}
