import { clamp, type Cue, type Feel, lerp, type Setup } from 'swingcast/sdk';
import { getTableEnd } from './aim.ts';
import { getHighlightCues } from './highlights.ts';
import { formatLogLine } from './log-lines.ts';
import { getRotation, hasOpponents } from './options.ts';
import type { Hit, RallyEvent } from './rules/events.ts';
import { isSmash } from './rules/shots.ts';
import type { SoundName } from './sounds.ts';
import { COPY_CAT, RUNNING } from './tuning.ts';

/** Events with a fixed sound and a fixed haptic pattern. */
const STATIC_CUES: Partial<Record<RallyEvent['type'], { name?: SoundName; feel?: Feel }>> = {
  'serve-ready': { name: 'ready', feel: 'turn' },
  'wall-hit': { name: 'wall' },
  'knock-up-ended': { name: 'line' },
  'player-knocked-out': { name: 'knocked-out' },
  'tier-reached': { name: 'tier', feel: 'big' },
  'life-gained': { name: 'extra-life' },
  'momentum-rose': { name: 'momentum' },
  'spin-became-endless': { name: 'spin-infinite', feel: 'big' },
  'sequence-began': { name: 'ready' },
  'copy-rank-reached': { name: 'copy-cat-meow' },
  'square-appeared': { name: 'square' },
  'golden-hit': { name: 'coin' },
  'golden-cleared': { name: 'golden-line' },
  'banana-hit': { name: 'banana-slip', feel: 'miss' },
  'mine-exploded': { name: 'explosion' },
  'shield-earned': { name: 'shield-up' },
  'shield-used': { name: 'shield-down' },
  'outage-warning': { name: 'fizzle' },
  'power-cut': { name: 'power-down', feel: 'big' },
  'recovery-reset': { name: 'fizzle' },
  'power-restored': { name: 'power-up', feel: 'big' },
};

function createSoundCue(name: SoundName, pitch = 1, pan = 0, gain = 1): Cue {
  return { type: 'sound', name, pitch, pan, gain };
}
const createHapticCue = (seat: number, feel: Feel): Cue => ({ type: 'buzz', seat, feel });

/** Indexed by grid column: soft, medium and hard. */
const HIT_GAINS = [0.5, 0.75, 1];
/** Rally length at which the crowd gain reaches its maximum. */
const MAX_CROWD_GAIN_SHOT_COUNT = 16;

function getHitCues({ seat, shot, weak, stretch, rallyShots }: Hit, pan: number): Cue[] {
  if (weak) return [createSoundCue('flop', 1, pan), createHapticCue(seat, 'hit')];
  const strength = shot.cell % 3;
  const hitCue = createSoundCue(isSmash(shot) ? 'smash' : 'hit', 0.85 + 0.15 * strength, pan, HIT_GAINS[strength]);
  const cues = [hitCue, createHapticCue(seat, 'hit')];
  if (strength === 2) cues.push(createSoundCue('thump', 1, pan));
  if (shot.spin) cues.push(createSoundCue('whirr', 1, pan));
  if (stretch >= RUNNING.scrambleThreshold) cues.push(createSoundCue('gasp', 1, 0, getCrowdGain(rallyShots)));
  return cues;
}

function getCrowdGain(rallyShots: number): number {
  return lerp(0.4, 1, clamp(rallyShots / MAX_CROWD_GAIN_SHOT_COUNT));
}

function getFeedbackCues(event: RallyEvent, setup: Setup): Cue[] {
  const getPan = (seat: number): number => getTableEnd(getRotation(setup), seat) / 2;
  switch (event.type) {
    case 'ball-hit':
      return getHitCues(event, getPan(event.seat));
    case 'ball-bounced':
      return [createSoundCue('bounce', 1, getPan(event.seat))];
    case 'ball-missed': {
      const { seat, reason, free, rallyShots } = event;
      if (free) return [createHapticCue(seat, 'miss'), createSoundCue('flop')];
      const isWinner = hasOpponents(setup) && reason !== 'net' && reason !== 'out';
      const crowdCue = createSoundCue(isWinner ? 'applause' : 'groan', 1, 0, getCrowdGain(rallyShots));
      const missCues = reason === 'mine' ? [] : [createSoundCue(reason === 'net' ? 'net' : 'miss')];
      return [createHapticCue(seat, 'miss'), crowdCue, ...missCues];
    }
    case 'lines-cleared':
      return [createSoundCue('line', 0.875 + 0.125 * event.lines.length)];
    case 'spin-type-added':
      return [createSoundCue('step', 1 + event.types / 8)];
    case 'shot-copied':
      return [createSoundCue('step', 1 + event.copies / 9)];
    case 'recovery-advanced':
      return [createSoundCue('step', 0.75 + event.cells / 8)];
    case 'copy-run-completed':
      return [createSoundCue('copy-cat-meow', 1.25), createHapticCue(event.seat, 'big')];
    case 'copy-run-broke':
      return event.cells.length >= COPY_CAT.minCopiesForBreakSound ? [createSoundCue('copy-cat-miss')] : [];
    case 'match-ended':
      return [
        createSoundCue(event.winners.length > 0 ? 'victory' : 'game-over'),
        ...event.winners.map((seat) => createHapticCue(seat, 'win')),
      ];
    default: {
      const { name, feel } = STATIC_CUES[event.type] ?? {};
      const hapticCues = feel && 'seat' in event ? [createHapticCue(event.seat, feel)] : [];
      return name ? [createSoundCue(name), ...hapticCues] : hapticCues;
    }
  }
}

export function getCues(event: RallyEvent, setup: Setup): Cue[] {
  const cues = [...getFeedbackCues(event, setup), ...getHighlightCues(event, setup)];
  const line = formatLogLine(event, setup);
  return line === null ? cues : [...cues, { type: 'log', line, ...('seat' in event && { seat: event.seat }) }];
}
