import { arpeggio } from '@swingcast/sdk/audio/synthesise';
import type { Sound } from '@swingcast/sdk/engine';

const FANFARE_VIBRATO = { hz: 5.5, depth: 0.004 };

export const MENU_SOUNDS = {
  move: [{ wave: 'triangle', hz: 660, ms: 50, gain: 0.22 }],
  choose: arpeggio({ wave: 'triangle', hz: 587, ms: 130, gain: 0.3 }, [0, 7], 55),
  back: arpeggio({ wave: 'triangle', hz: 587, ms: 110, gain: 0.25 }, [0, -5], 55),
  join: [
    ...arpeggio({ wave: 'triangle', hz: 523, ms: 260, gain: 0.3 }, [0, 4, 7, 12], 65),
    { wave: 'sine', hz: 180, toHz: 420, ms: 120, gain: 0.3 },
  ],
  away: arpeggio({ wave: 'sine', hz: 440, ms: 320, gain: 0.35 }, [0, -4], 170),
  count: [{ wave: 'square', hz: 784, ms: 110, gain: 0.25, lowpassHz: 2500 }],
  fanfare: [
    ...arpeggio({ wave: 'saw', hz: 392, ms: 170, gain: 0.22, decay: 2, lowpassHz: 2400 }, [0, 5, 9], 130),
    ...arpeggio(
      { wave: 'saw', hz: 523, ms: 1000, atMs: 390, gain: 0.15, decay: 3, lowpassHz: 2800, vibrato: FANFARE_VIBRATO },
      [-12, 0, 4, 7],
      0,
    ),
  ],
} satisfies Record<string, Sound>;
