import type { Snapshot } from '../rules/snapshot.ts';

export type ColourStyle = 'white' | 'orange' | 'rainbow';

interface MultiplierStyle {
  ball: ColourStyle;
  tail: ColourStyle | null;
  badge: { circle: ColourStyle; flame: ColourStyle } | null;
}

const DEFAULT_STYLE: MultiplierStyle = { ball: 'white', tail: null, badge: null };

/** In descending order. `minTenths` is inclusive. */
const STYLE_BANDS: (MultiplierStyle & { minTenths: number })[] = [
  { minTenths: 30, ball: 'rainbow', tail: 'rainbow', badge: { circle: 'rainbow', flame: 'rainbow' } },
  { minTenths: 25, ball: 'rainbow', tail: 'white', badge: { circle: 'rainbow', flame: 'white' } },
  { minTenths: 20, ball: 'orange', tail: 'white', badge: { circle: 'orange', flame: 'orange' } },
  { minTenths: 15, ball: 'orange', tail: null, badge: { circle: 'white', flame: 'orange' } },
  { minTenths: 11, ball: 'white', tail: null, badge: { circle: 'white', flame: 'white' } },
];

export function getMultiplierStyle(tenths: number): MultiplierStyle {
  return STYLE_BANDS.find(({ minTenths }) => tenths >= minTenths) ?? DEFAULT_STYLE;
}

/** Returns the multiplier, in tenths, of the last hitter or the next server. */
export function getDisplayedTenths({ team, ball, turn }: Snapshot): number {
  return team?.boards.find(({ seat }) => seat === (ball?.from ?? turn))?.tenths ?? 10;
}
