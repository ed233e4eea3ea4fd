import { arpeggio, type Cue, type Setup, type Sound, type Text } from 'swingcast/sdk';
import type { Content } from './course.ts';
import { TIER_NAMES } from './labels.ts';
import { msg } from './messages.ts';
import type { ClearType, RhythmEvent } from './rules/state.ts';

/** Above this audio lag, a hit sound from the TV would audibly trail the music. */
const MAX_HIT_SOUND_LAG_MS = 60;

/** Most sounds are unpitched, so that they suit a song in any key. */
export const sounds: Record<string, Sound> = {
  hit: [
    { wave: 'noise', hz: 5200, ms: 45, gain: 0.3, decay: 7 },
    { wave: 'sine', hz: 900, toHz: 400, ms: 35, gain: 0.2 },
  ],
  fever: [{ wave: 'noise', hz: 700, toHz: 6000, ms: 420, attackMs: 220, gain: 0.14, decay: 1.5 }],
  trance: [
    { wave: 'noise', hz: 500, toHz: 7000, ms: 700, attackMs: 300, gain: 0.18, decay: 1.5 },
    { wave: 'sine', hz: 110, toHz: 40, ms: 500, gain: 0.4 },
  ],
  break: [{ wave: 'noise', hz: 1800, toHz: 200, ms: 260, gain: 0.18 }],
  clear: [
    ...arpeggio({ wave: 'triangle', hz: 523.25, ms: 420, gain: 0.3 }, [0, 4, 7, 12], 90),
    { wave: 'sine', hz: 1568, ms: 900, atMs: 360, gain: 0.2 },
  ],
};

const CLEAR_MESSAGES: Record<ClearType, (values: { name: string; score: number; rank: string }) => Text> = {
  clear: (values) => msg('{name} cleared the song: {score}, rank {rank}', values),
  'no-miss': (values) => msg('{name} cleared with no miss: {score}, rank {rank}', values),
  'full-chain': (values) => msg('{name} cleared with a full chain: {score}, rank {rank}', values),
  perfect: (values) => msg('{name} played it perfectly: {score}, rank {rank}', values),
};

const CLEAR_MERITS: Record<ClearType, number> = { clear: 0.2, 'no-miss': 0.7, 'full-chain': 0.9, perfect: 1 };

export function getCues(event: RhythmEvent, { players, lags }: Setup<Content>): Cue[] {
  const { seat } = event;
  const { name = '', control } = players.find((player) => player.seat === seat) ?? {};
  const createLogCue = (line: Text): Cue => ({ type: 'log', seat, line });
  const createSoundCues = (soundName: string): Cue[] => (control === 'bot' ? [] : [{ type: 'sound', name: soundName }]);
  switch (event.type) {
    case 'note-hit': {
      const isMajorHit = event.note === 'ad-lib' || event.note.startsWith('critical');
      return [
        { type: 'buzz', seat, feel: isMajorHit ? 'big' : event.grade === 'great' ? 'hit' : 'tick' },
        ...(control === 'local' && lags.audioLagMs <= MAX_HIT_SOUND_LAG_MS ? createSoundCues('hit') : []),
        ...(event.note === 'ad-lib' ? [createLogCue(msg('{name} found an ad-lib', { name }))] : []),
      ];
    }
    case 'note-missed':
      // A miss is detected too late for haptic feedback in time with the music.
      return [];
    case 'chain-broke': {
      const line = msg('{name} lost a chain of {chain}', { name, chain: event.chain });
      return [...createSoundCues('break'), createLogCue(line)];
    }
    case 'tier-reached': {
      const line = msg('{name} reached {tier}', { name, tier: TIER_NAMES[event.tier] });
      const merit = event.tier === 'trance' ? 0.8 : 0.4;
      const highlightCue: Cue = {
        type: 'highlight',
        seat,
        title: TIER_NAMES[event.tier],
        merit,
        beforeMs: 3000,
        afterMs: 2500,
      };
      return [...createSoundCues(event.tier), createLogCue(line), highlightCue];
    }
    case 'song-cleared':
      return [
        ...(seat === players[0]?.seat ? [{ type: 'sound', name: 'clear' } as const] : []),
        { type: 'buzz', seat, feel: 'win' },
        createLogCue(CLEAR_MESSAGES[event.clearType]({ name, score: event.score, rank: event.rank })),
        {
          type: 'highlight',
          seat,
          title: msg('Rank {rank}', { rank: event.rank }),
          merit: CLEAR_MERITS[event.clearType],
          beforeMs: 5000,
          afterMs: 1000,
        },
      ];
  }
}
