import { MOMENTUM } from '../../tuning.ts';
import type { EmitEvent, Miss } from '../events.ts';
import type { Stroke } from '../modes/mode.ts';
import type { Bonus } from './bonus.ts';

/** The team's bonus for a long rally. Unlike other bonuses, it includes the shot being scored. */
export class Momentum implements Bonus {
  shots = 0;
  private readonly emit: EmitEvent;

  constructor(emit: EmitEvent) {
    this.emit = emit;
  }

  getBonusTenths(): number {
    return Math.min(MOMENTUM.maxTenths, Math.floor(this.shots / MOMENTUM.shotsPerTenth));
  }

  onBeforeShot({ seat }: Stroke): void {
    const previousTenths = this.getBonusTenths();
    this.shots += 1;
    if (this.getBonusTenths() > previousTenths)
      this.emit({ type: 'momentum-rose', seat, tenths: this.getBonusTenths() });
  }

  onMiss({ seat }: Miss): void {
    if (this.getBonusTenths() > 0) this.emit({ type: 'momentum-lost', seat });
    this.shots = 0;
  }
}
