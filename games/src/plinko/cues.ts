import { type Cue, type Feel, joined, nameOf, type Setup, type Text, type Vec2 } from 'swingcast/sdk';
import { getBucketValue, JACKPOT_BUCKET } from './board.ts';
import { msg } from './messages.ts';
import { isRushMode } from './options.ts';
import type { PlinkoEvent, PuckLandedEvent, PucksGrewEvent } from './rules/events.ts';
import type { sounds } from './sounds.ts';
import { describeRound, describeWinners, formatScoreEquation } from './text-format.ts';
import { BOARD } from './tuning.ts';

/** Each scoring bounce plays the next note of this scale. */
const PENTATONIC_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33, 36];

/** A landing that scores this much has a merit of 0.5. Merit never saturates, so a higher score always ranks higher. */
const HALF_MERIT_POINTS = 2000;

const toPitchRatio = (semitones: number): number => 2 ** (semitones / 12);
const createHapticCue = (seat: number, feel: Feel): Cue => ({ type: 'buzz', seat, feel });

type SoundOverrides = { pitch?: number; gain?: number };

function createSoundCue(name: keyof typeof sounds, position?: Vec2, overrides: SoundOverrides = {}): Cue {
  return { type: 'sound', name, pan: position ? (0.6 * position.x) / BOARD.halfWidth : 0, ...overrides };
}

function getLandingCues(event: PuckLandedEvent, name: string): Cue[] {
  const { seat, at, bucket, cause } = event;
  const value = getBucketValue(bucket);
  // Two lines, because the log is narrow.
  const lines = [msg('{name} landed in {value, number}', { name, value }), formatScoreEquation(event)];
  const logCues = lines.map((line): Cue => ({ type: 'log', seat, line }));
  const isJackpot = bucket === JACKPOT_BUCKET && cause !== 'returned';
  const title = isJackpot ? msg('Jackpot') : msg('{points, number} points', { points: event.points });
  const merit = event.points / (event.points + HALF_MERIT_POINTS);
  const highlightCues: Cue[] = cause === 'returned' ? [] : [{ type: 'highlight', seat, title, merit }];
  if (isJackpot) return [createSoundCue('jackpot'), createHapticCue(seat, 'win'), ...logCues, ...highlightCues];
  return [
    createSoundCue(value > 100 ? 'land-high' : 'land-low', at),
    createHapticCue(seat, 'hit'),
    ...logCues,
    ...highlightCues,
  ];
}

function getGrowthCues({ seat, at, chainLength }: PucksGrewEvent, name: string): Cue[] {
  const line =
    chainLength > 1
      ? msg("{name}'s pucks grew: chain ×{link}", { name, link: chainLength })
      : msg("{name}'s pucks grew", { name });
  const pitch = toPitchRatio(2 * (chainLength - 1));
  const cues: Cue[] = [createSoundCue('pop', at, { pitch }), createHapticCue(seat, 'big'), { type: 'log', seat, line }];
  if (chainLength > 1) cues.push({ type: 'highlight', seat, title: msg('Chain reaction'), merit: 1 - 1 / chainLength });
  return cues;
}

export function getCues(event: PlinkoEvent, { players, options }: Setup): Cue[] {
  if (event.type === 'round-began') return [{ type: 'log', line: describeRound(event) }];
  if ('seats' in event) {
    const names = event.seats.map((seat) => nameOf(players, seat));
    if (event.type === 'tie-break-began') {
      const line = msg('Tie-break: {names}', { names: joined(names, ', ') });
      return [createSoundCue('tie-break'), { type: 'log', line }];
    }
    const line = players.length > 1 ? describeWinners(names) : msg('Game over');
    const hapticCues = event.seats.map((seat) => createHapticCue(seat, 'win'));
    return [createSoundCue('finale'), ...hapticCues, { type: 'log', line }];
  }
  const { seat } = event;
  const name = nameOf(players, seat);
  const createLogCue = (line: Text): Cue => ({ type: 'log', seat, line });
  // In Rush mode some sounds play simultaneously for every player, so their gains sum.
  const gain = isRushMode(options) ? 1 / players.length : 1;
  switch (event.type) {
    case 'turn-began':
      return [createSoundCue('turn', undefined, { gain }), createHapticCue(seat, 'turn')];
    case 'aim-locked': {
      const pitch = toPitchRatio(PENTATONIC_SEMITONES[seat] ?? 0);
      return [createSoundCue('ready', undefined, { pitch }), createHapticCue(seat, 'tick')];
    }
    case 'timeout-warning': {
      const pitch = toPitchRatio(3 - event.seconds);
      return [createSoundCue('hurry', undefined, { pitch, gain: Math.sqrt(gain) }), createHapticCue(seat, 'tick')];
    }
    case 'puck-dropped': {
      const line = event.timedOut
        ? msg('{name} dropped a puck (time up)', { name })
        : msg('{name} dropped a puck', { name });
      return [createSoundCue('drop', event.at, { gain }), createHapticCue(seat, 'tick'), createLogCue(line)];
    }
    case 'puck-shoved': {
      const line = describeShove(name, event.impulse);
      return [createSoundCue('shove', event.at), createHapticCue(seat, 'hit'), createLogCue(line)];
    }
    case 'shove-refused':
      return [createSoundCue('refused'), createHapticCue(seat, 'miss')];
    case 'zone-closed':
      return [createSoundCue('shut', undefined, { gain })];
    case 'bounce-scored': {
      const pitch = toPitchRatio(PENTATONIC_SEMITONES[event.bounces - 1] ?? 36);
      return [createSoundCue('pin', event.at, { pitch, gain: Math.sqrt(gain) })];
    }
    case 'puck-collided':
      return [createSoundCue('clack', event.at, { gain: Math.min(1, event.speed / 5) })];
    case 'pucks-grew':
      return getGrowthCues(event, name);
    case 'puck-landed':
      return getLandingCues(event, name);
    case 'puck-knocked-out': {
      const line = msg('{name} knocked out: -{points, number}', { name, points: event.points });
      return [createSoundCue('knock-out', event.at), createHapticCue(seat, 'miss'), createLogCue(line)];
    }
    case 'puck-stalled':
      return [createSoundCue('stalled', event.at)];
    case 'puck-nudged': {
      const line = msg("{name}'s puck was nudged", { name });
      return [createSoundCue('shove', event.at, { pitch: 0.7 }), createLogCue(line)];
    }
  }
}

function describeShove(name: string, { x, y }: Vec2): Text {
  if (Math.abs(x) >= Math.abs(y))
    return x < 0 ? msg('{name} shoved left', { name }) : msg('{name} shoved right', { name });
  return y < 0 ? msg('{name} shoved down', { name }) : msg('{name} shoved up', { name });
}
