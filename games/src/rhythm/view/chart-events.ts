import { easeInOut, lerp } from 'swingcast/sdk';
import { type ChartEvent, findLastSorted } from '../music/chart/index.ts';

type EventType = ChartEvent['type'];
type ChartEventOfType<Type> = Extract<ChartEvent, { type: Type }>;

/** Returns the eased progress of `event` at `beat`, from 0 to 1. */
function getEventProgress(event: ChartEvent, beat: number): number {
  return event.length > 0 ? easeInOut((beat - event.beat) / event.length) : 1;
}

export function filterEventsByType<Type extends EventType>(events: ChartEvent[], type: Type): ChartEventOfType<Type>[] {
  return events.filter((event): event is ChartEventOfType<Type> => event.type === type);
}

/** Returns a value as a continuous function of the beat: each event eases from the value at its start. */
export function createEventTrack<Event extends ChartEvent>(
  events: Event[],
  initialValue: number,
  getTarget: (event: Event) => number,
): (beat: number) => number {
  const tweens: { event: Event; from: number }[] = [];
  const getValue = (beat: number): number => {
    const tween = findLastSorted(tweens, ({ event }) => event.beat <= beat);
    return tween ? lerp(tween.from, getTarget(tween.event), getEventProgress(tween.event, beat)) : initialValue;
  };
  for (const event of events) tweens.push({ event, from: getValue(event.beat) });
  return getValue;
}
