/** Time constants, in seconds. */
const ATTACK_S = 0.015;
const RELEASE_S = 0.2;

interface Reduction {
  gain: number;
  endTime: number;
}

/** A gain stage that lowers music under other sounds. Of overlapping reductions, the deepest applies. */
export class Ducker {
  readonly node: GainNode;
  private reductions: Reduction[] = [];

  constructor(context: BaseAudioContext) {
    this.node = context.createGain();
  }

  /** Lowers the output to `gain` for `durationMs`. Returns a function that ends this reduction early. */
  duck(gain: number, durationMs: number): () => void {
    const reduction = { gain, endTime: this.node.context.currentTime + durationMs / 1000 };
    this.reductions.push(reduction);
    this.scheduleGain();
    return () => {
      reduction.endTime = 0;
      this.scheduleGain();
    };
  }

  private scheduleGain(): void {
    const { gain: gainParam, context } = this.node;
    const now = context.currentTime;
    const reductions = this.reductions.filter(({ endTime }) => endTime > now).sort((a, b) => a.endTime - b.endTime);
    const getGainAt = (time: number): number =>
      Math.min(1, ...reductions.filter(({ endTime }) => endTime > time).map(({ gain }) => gain));
    this.reductions = reductions;
    gainParam.cancelScheduledValues(now);
    gainParam.setTargetAtTime(getGainAt(now), now, getGainAt(now) < gainParam.value ? ATTACK_S : RELEASE_S);
    for (const { endTime } of reductions) gainParam.setTargetAtTime(getGainAt(endTime), endTime, RELEASE_S);
  }
}
