import { clamp, type Cue, type Feel, nameOf, type Setup, type Text } from 'swingcast/sdk';
import { formatBed } from './labels.ts';
import { msg } from './messages.ts';
import { type Bed, BULL } from './rules/board.ts';
import type { DartsEvent } from './rules/state.ts';
import type { SOUNDS } from './sounds.ts';
import { BIG_TURN_SCORE } from './tuning.ts';

type SoundName = keyof typeof SOUNDS;

/** A dart's merit as a highlight is its score over this. */
const MAX_MERIT_SCORE = 80;

const createSoundCue = (name: SoundName, pan = 0): Cue => ({ type: 'sound', name, pan });

function getHitSound({ number, multiplier }: Bed): SoundName {
  if (number === BULL) return multiplier === 2 ? 'bullseye' : 'double';
  return multiplier === 1 ? 'hit' : multiplier === 2 ? 'double' : 'treble';
}

export function createCues(event: DartsEvent, { players }: Setup<null>): Cue[] {
  const { seat } = event;
  const name = nameOf(players, seat);
  const createHapticCue = (feel: Feel): Cue => ({ type: 'buzz', seat, feel });
  const createLogCue = (line: Text): Cue => ({ type: 'log', seat, line });
  const createHighlightCue = (title: Text, merit: number): Cue => ({
    type: 'highlight',
    seat,
    title,
    merit,
    beforeMs: 2500,
  });
  switch (event.type) {
    case 'turn-began':
      return [createSoundCue('turn'), createHapticCue('turn')];
    case 'thrown':
      return [createSoundCue('whoosh')];
    case 'landed': {
      const { at, bed, counted } = event;
      const isMiss = bed.number === 0;
      const impactCue = createSoundCue(isMiss ? 'wall' : 'thud', clamp(at.x / 2, -1, 1));
      const line = isMiss
        ? msg('{name} missed the board', { name })
        : msg('{name} hit {bed}', { name, bed: formatBed(bed) });
      if (!counted) return [impactCue, createHapticCue('miss'), createLogCue(line)];
      const sound = getHitSound(bed);
      const highlightCue = createHighlightCue(formatBed(bed), (bed.number * bed.multiplier) / MAX_MERIT_SCORE);
      return [
        impactCue,
        createSoundCue(sound),
        createHapticCue(sound === 'hit' ? 'hit' : 'big'),
        createLogCue(line),
        highlightCue,
      ];
    }
    case 'timed-out':
      return [createSoundCue('wall'), createHapticCue('miss'), createLogCue(msg('{name} ran out of time', { name }))];
    case 'bust':
      return [createSoundCue('bust'), createLogCue(msg('{name} went bust', { name }))];
    case 'turn-ended':
      if (event.scored < BIG_TURN_SCORE) return [];
      return [createSoundCue('cheer'), createLogCue(msg('{name} scored {points}', { name, points: event.scored }))];
    case 'finished': {
      const line = msg('{name} finished in {darts} darts', { name, darts: event.dartCount });
      return [
        createSoundCue('cheer'),
        createHapticCue('big'),
        createLogCue(line),
        createHighlightCue(msg('The last dart'), 0.55),
      ];
    }
    case 'won':
      return [createSoundCue('win'), createHapticCue('win')];
  }
}
