import type { Random, Swipe } from 'swingcast/sdk';
import { WIDGET_IDS } from '../rules/inputs.ts';
import { getVectorLength } from '../rules/puck.ts';
import type { FallSnapshot } from '../rules/snapshot.ts';
import { BOT, PUCK, SHOVE, STEPS_PER_SECOND } from '../tuning.ts';

const PUCK_MASS = Math.PI * PUCK.radius * PUCK.radius * PUCK.density;
const MIN_SHOVE_INTERVAL_STEPS = (SHOVE.minIntervalMs * STEPS_PER_SECOND) / 1000 + 1;
/** The target horizontal speed per unit of the puck's distance from the centre. */
const CENTRING_GAIN = 2;
const [[MIN_SWIPE_SPEED, MIN_IMPULSE], [MAX_SWIPE_SPEED, MAX_IMPULSE]] = SHOVE.swipeScale;

function toSwipe(x: number, y: number): Swipe | null {
  const magnitude = getVectorLength(x, y);
  if (magnitude < MIN_IMPULSE / 2) return null;
  const speed =
    MIN_SWIPE_SPEED + ((magnitude - MIN_IMPULSE) * (MAX_SWIPE_SPEED - MIN_SWIPE_SPEED)) / (MAX_IMPULSE - MIN_IMPULSE);
  const direction = { x: x / magnitude, y: y / magnitude };
  return { type: 'swipe', widget: WIDGET_IDS.shove, direction, speed: Math.max(MIN_SWIPE_SPEED, speed) };
}

/** Shoves one falling puck towards the centre at preset heights. `error` is each impulse's standard deviation. */
export class Steering {
  private remainingHeights: number[];
  private lastShoveStep = -MIN_SHOVE_INTERVAL_STEPS;
  private readonly error: number;
  private readonly random: Random;

  constructor(error: number, random: Random) {
    this.error = error;
    this.random = random;
    this.remainingHeights = BOT.shoveHeights.map((height) => height + random.between(-0.15, 0.15));
  }

  chooseShove({ puck, velocity, steps }: Pick<FallSnapshot, 'puck' | 'velocity' | 'steps'>): Swipe | null {
    const isShoveDue = this.remainingHeights.some((height) => puck.y < height);
    if (!isShoveDue || steps - this.lastShoveStep < MIN_SHOVE_INTERVAL_STEPS) return null;
    this.remainingHeights = this.remainingHeights.filter((height) => puck.y >= height);
    this.lastShoveStep = steps;
    const targetImpulse = (-puck.x * CENTRING_GAIN - velocity.x) * PUCK_MASS;
    return toSwipe(targetImpulse + this.random.normal() * this.error, this.random.normal() * this.error);
  }
}
