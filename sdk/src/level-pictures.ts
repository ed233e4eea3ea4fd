/** SVG paths for `Choice.picture`, from the slowest level to the fastest, plus `auto` for an adaptive level. */
export const LEVEL_PICTURES = {
  /** A snail. */
  gentle: 'M2 20h14q4 0 4-4v-5M20 11l2-4M20 11l-2-4M9 20a6.5 6.5 0 1 1 6.5-6.5c0 4.5-8 5-8 .5q0-2.5 3-2',
  /** A tortoise. */
  easy: 'M2 15a7.5 8 0 0 1 15 0zM5.5 15v4M13.5 15v4M17 15q5 1 5-3q-2-3-5.5 0M7 8l2.5 3.5L12 8M9.5 11.5V15',
  /** A hare. */
  medium: 'M8.5 11Q4 2 7.5 2T11 10h2q0-8 3.5-8t-1 9a6.5 6 0 1 1-7 0zM9.5 15h.01M14.5 15h.01M12 18h.01',
  /** A rocket. */
  hard: 'M21 3q0 9-9 14l-5-5q5-9 14-9zM9 9H5l-3 4h5M15 15v4l-4 3v-5M6 18l-3 3M15.5 8.5h.01',
  /** A bolt of lightning. */
  expert: 'M14 2L4 14h7l-1 8 10-12h-7z',
  /** Rising steps. */
  auto: 'M2 21h6v-5h6v-5h7v10M3 11l8-8M6 3h5v5',
} as const;
