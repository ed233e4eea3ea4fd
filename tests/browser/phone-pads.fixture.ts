import type { Pad } from '@swingcast/shared/pad';

const pauseButton = { type: 'button', id: 'pause', label: 'Pause', icon: 'pause' } as const;
const TONES = [undefined, 'marked', 'raised', 'prize', 'warning', 'danger', 'dark', undefined, undefined] as const;
const SHOTS = ['Soft', 'Medium', 'Hard'].flatMap((power) =>
  ['lob', 'flat', 'smash'].map((shape) => `${power} ${shape}`),
);
const starBadge = { path: 'M12 3l3 6 6 1-5 4 2 7-6-4-6 4 2-7-5-4 6-1z', name: 'Star' };

/** Together these pads cover every widget type and tone. */
export const PADS = {
  menu: {
    scrolls: true,
    widgets: [
      { type: 'text', id: 'title', text: 'Pick a game', size: 'title' },
      { type: 'button', id: 'start', label: 'Start', icon: 'play', tone: 'primary' },
      { type: 'button', id: 'one', label: 'Tennis', note: 'One to four players', icon: 'racket', selected: true },
      { type: 'button', id: 'two', label: 'Pucks', note: 'Needs two players', icon: 'puck', disabled: true },
      { type: 'stepper', id: 'level', label: 'Level', value: 'Gentle' },
      {
        type: 'row',
        id: 'more',
        widgets: [
          { type: 'button', id: 'settings', label: 'Settings', icon: 'settings', tone: 'quiet' },
          { type: 'button', id: 'leave', label: 'Leave', icon: 'leave', tone: 'danger' },
        ],
      },
      { type: 'text', id: 'hint', text: 'The crown picks the game', size: 'note', icon: 'crown' },
    ],
  },
  grid: {
    corner: pauseButton,
    widgets: [
      { type: 'text', id: 'prompt', text: 'Tap a shot to serve', size: 'title' },
      {
        type: 'grid',
        id: 'shots',
        columns: 3,
        cells: SHOTS.map((label, cell) => ({
          label,
          note: 'Up to 3',
          tone: TONES[cell],
          badge: cell % 2 ? starBadge : undefined,
        })),
      },
      { type: 'text', id: 'score', text: '12 points' },
    ],
  },
  sticks: {
    corner: pauseButton,
    widgets: [
      {
        type: 'row',
        id: 'hands',
        widgets: [
          { type: 'surface', id: 'left', label: 'Left', mode: 'stick' },
          { type: 'surface', id: 'right', label: 'Right', mode: 'stick', note: 'Tap, hold or slide' },
        ],
      },
    ],
  },
  aim: {
    corner: pauseButton,
    widgets: [
      { type: 'slider', id: 'aim', label: 'Aim', value: 0.5, tilt: true },
      { type: 'surface', id: 'shove', label: 'Shove', mode: 'swipe', note: 'Swipe any way' },
      { type: 'button', id: 'drop', label: 'Drop', tone: 'primary' },
    ],
  },
  throwing: {
    corner: pauseButton,
    widgets: [
      { type: 'text', id: 'prompt', text: 'Your throw', size: 'title' },
      { type: 'pointer', id: 'aim', label: 'Drag to aim' },
      { type: 'throw', id: 'ball', label: 'Throw', note: 'Twist to hook', style: 'underarm' },
    ],
  },
  racket: {
    corner: pauseButton,
    motion: { swings: true, pose: true },
    widgets: [
      { type: 'text', id: 'prompt', text: 'Swing to serve', size: 'hero', icon: 'swing' },
      { type: 'button', id: 'skip', label: 'Skip' },
    ],
  },
} satisfies Record<string, Pad>;
