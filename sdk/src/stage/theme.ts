/** In stage units, regardless of the TV's resolution. */
export const STAGE_WIDTH = 1920;
/** In stage units. The origin is at the top left. */
export const STAGE_HEIGHT = 1080;

/** The safe area. Keep all text inside it, because TVs crop their edges. */
export const SAFE = { left: 96, top: 54, right: 1824, bottom: 1026 } as const;

/** The default typeface as a CSS font family, followed by bundled and system fonts for the Japanese glyphs it lacks. */
export const FONT =
  'Fredoka, "M PLUS Rounded 1c", "Hiragino Maru Gothic ProN", "Noto Sans CJK JP", "Noto Sans JP", Meiryo, sans-serif';
/** The minimum legible font size at TV viewing distance, in stage units. */
export const SMALLEST_TEXT = 24;

/** The same values as the shell's style sheet. */
export const COLOURS = {
  night: '#0d0a24',
  dusk: '#231a5c',
  panel: '#1b1547',
  edge: '#40368c',
  text: '#ffffff',
  muted: '#b9b3e6',
  accent: '#ff9f43',
  violet: '#a98bff',
  gold: '#ffd23f',
  good: '#5be39a',
  bad: '#ff5470',
} as const;
