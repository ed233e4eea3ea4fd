import { clamp, type Cue, type Feel, joined, nameOf, type Setup, type Text } from 'swingcast/sdk';
import { describePins, describeSpeed, getHookName } from './format.ts';
import { msg } from './messages.ts';
import type { Call } from './rules/progress.ts';
import type { BowlingEvent } from './rules/state.ts';
import type { sounds } from './sounds.ts';

/** Ball speed at which the `roll` sound plays at pitch 1. */
const ROLL_SOUND_BASE_MPS = 8;
const REPLAY_PITCH = 0.5;
/** With fewer standing pins than this, the impact plays `knock` instead of `crash`. */
const MIN_CRASH_PIN_COUNT = 4;

type SoundCueFactory = (name: keyof typeof sounds, soundOptions?: { pitch?: number; gain?: number }) => Cue;

const HAPTICS_BY_CALL: Record<Call['kind'], Feel> = {
  strike: 'win',
  spare: 'big',
  'split-spare': 'win',
  split: 'miss',
  pins: 'tick',
  miss: 'miss',
  gutter: 'miss',
};

/** Pans sounds to the screen position of the lane of `seat`, and lowers the gain as the lane count rises. */
function createSoundCueFactory({ players, options }: Setup, seat: number): SoundCueFactory {
  const laneCount = options.lanes === 'turns' ? 1 : players.length;
  const laneIndex = players.findIndex((player) => player.seat === seat);
  const pan = laneCount === 1 ? 0 : 0.7 * ((2 * laneIndex) / (laneCount - 1) - 1);
  const laneGain = 1.1 - 0.1 * laneCount;
  return (name, { pitch = 1, gain = 1 } = {}) => ({ type: 'sound', name, pan, pitch, gain: gain * laneGain });
}

function getCallSoundCues({ kind, streak, pins }: Call, createSoundCue: SoundCueFactory): Cue[] {
  if (kind === 'strike')
    return [createSoundCue('strike', { pitch: 1 + Math.min(streak - 1, 4) / 8 }), createSoundCue('cheer')];
  if (kind === 'split-spare') return [createSoundCue('spare'), createSoundCue('cheer')];
  if (kind === 'spare') return [createSoundCue('spare'), createSoundCue('applause')];
  if (kind !== 'pins') return [createSoundCue('groan', { gain: kind === 'miss' ? 0.6 : 1 })];
  const countCue = createSoundCue('count', { pitch: 1 + pins / 18 });
  return pins >= 8 ? [countCue, createSoundCue('applause', { gain: 0.4 })] : [countCue];
}

function formatCallLogText({ kind, streak, pins, pinsLeft }: Call): Text {
  if (kind === 'strike') return streak > 1 ? msg('STRIKE, {run} in a row', { run: streak }) : msg('STRIKE');
  if (kind === 'spare') return msg('SPARE');
  if (kind === 'split-spare') return msg('SPARE, from a split');
  if (kind === 'gutter') return msg('gutter ball');
  if (kind !== 'split') return describePins(pins);
  return msg('{n, plural, one {# pin} other {# pins}}, split {left}', { n: pins, left: pinsLeft.join('-') });
}

/** The clip begins with the throw, and ends before the lane's own replay of a strike. */
function getHighlightCues(seat: number, call: Call): Cue[] {
  const { kind, streak, pins } = call;
  const merits = { strike: Math.min(1, 0.6 + 0.1 * streak), 'split-spare': 0.9, spare: 0.5, pins: pins / 30 };
  if (kind === 'split' || kind === 'miss' || kind === 'gutter') return [];
  return [
    { type: 'highlight', seat, title: formatCallLogText(call), merit: merits[kind], beforeMs: 4500, afterMs: 1200 },
  ];
}

function formatNameList([name = '', ...otherNames]: string[]): Text {
  return otherNames.length === 0 ? name : msg('{name} and {others}', { name, others: formatNameList(otherNames) });
}

function formatWinnersLogText(winners: string[]): Text {
  const names = formatNameList(winners);
  return winners.length > 1 ? msg('{names} tie', { names }) : msg('{name} wins', { name: names });
}

function getFinaleCues(seats: number[], { players }: Setup): Cue[] {
  const line =
    players.length === 1 ? msg('Game over') : formatWinnersLogText(seats.map((seat) => nameOf(players, seat)));
  return [
    { type: 'sound', name: 'finale' },
    { type: 'sound', name: 'cheer' },
    ...seats.map((seat): Cue => ({ type: 'buzz', seat, feel: 'win' })),
    { type: 'log', line },
  ];
}

export function getCues(event: BowlingEvent, setup: Setup): Cue[] {
  if (event.type === 'frame-began')
    return [{ type: 'log', line: msg('Frame {frame} of {frames}', { frame: event.frame, frames: event.frames }) }];
  if (event.type === 'game-won') return getFinaleCues(event.seats, setup);
  const { seat } = event;
  const name = nameOf(setup.players, seat);
  const createSoundCue = createSoundCueFactory(setup, seat);
  const createHapticCue = (feel: Feel): Cue => ({ type: 'buzz', seat, feel });
  const createLogCue = (line: Text): Cue => ({ type: 'log', seat, line });
  switch (event.type) {
    case 'turn-began':
      return [createSoundCue('turn', { gain: 0.6 }), createHapticCue('turn')];
    case 'stepped':
      return [createSoundCue('step')];
    case 'bumpers-moved':
      return [createSoundCue('bumpers', { pitch: event.areUp ? 1 : 0.8 })];
    case 'timeout-warning':
      return [createSoundCue('hurry'), createHapticCue('tick')];
    case 'ball-thrown': {
      const { speedMps, hook } = event.delivery;
      const hookText = event.timedOut ? msg('time up') : getHookName(hook);
      const line = msg('{name} bowled: {speed} ({how})', { name, speed: describeSpeed(speedMps), how: hookText });
      const pitch = speedMps / ROLL_SOUND_BASE_MPS;
      return [createSoundCue('roll', { pitch }), createHapticCue('hit'), createLogCue(line)];
    }
    case 'ball-bumped':
      return [createSoundCue('bump')];
    case 'ball-guttered':
      return [createSoundCue('gutter')];
    case 'pins-struck': {
      const gain = clamp(0.35 + event.speedMps / 10);
      const soundName = event.pins >= MIN_CRASH_PIN_COUNT ? 'crash' : 'knock';
      return event.isReplay
        ? [createSoundCue(soundName, { gain, pitch: REPLAY_PITCH })]
        : [createSoundCue(soundName, { gain }), createHapticCue('big')];
    }
    case 'pins-knocked': {
      // The low digits of `speedMps` act as a deterministic pseudo-random value that varies the pitch.
      const pitch = (0.75 + ((event.speedMps * 37) % 0.6)) * (event.isReplay ? REPLAY_PITCH : 1);
      return [createSoundCue('knock', { pitch, gain: clamp(event.speedMps / 6, 0.2, 0.8) })];
    }
    case 'ball-called':
      return [
        ...getCallSoundCues(event.call, createSoundCue),
        createHapticCue(HAPTICS_BY_CALL[event.call.kind]),
        createLogCue(joined([name, formatCallLogText(event.call)], ': ')),
        ...getHighlightCues(seat, event.call),
      ];
    case 'replay-began':
      return [createSoundCue('replay')];
  }
}
