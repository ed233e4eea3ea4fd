import {
  type Game,
  LEVEL_PICTURES,
  type OptionSpec,
  type Pad,
  type Player,
  type Setup,
  type Text,
  TextError,
  type Widget,
} from 'swingcast/sdk';
import { createBot } from './bot.ts';
import { type Content, getSongEndMs } from './course.ts';
import { getCues, sounds } from './cues.ts';
import { getHowTo } from './how-to.ts';
import { DIFFICULTY_NAMES, TIER_NAMES } from './labels.ts';
import { msg } from './messages.ts';
import { meta } from './meta.ts';
import { DIFFICULTIES, type Difficulty, readChart } from './music/chart/index.ts';
import { checkDuration } from './music/decode/limits.ts';
import { BUILT_IN_SONGS } from './music/originals/index.ts';
import { BUILT_IN_REPOSITORY, createSongRepository } from './music/song-repository.ts';
import { RAIL_ART } from './pad-art.ts';
import { getOutcome } from './rules/results.ts';
import { advanceTick, createState, handleInput, handleNotice } from './rules/ride.ts';
import { createSnapshot, needsSeat, type Snapshot } from './rules/snapshot.ts';
import type { RhythmEvent, State } from './rules/state.ts';
import { createSongLoaders, toSongChoice } from './songs.ts';
import { STRICT_GREAT_MS } from './tuning.ts';

const options: OptionSpec = [
  {
    key: 'song',
    label: msg('Song'),
    kind: 'choice',
    default: BUILT_IN_SONGS[0]?.id ?? '',
    choices: BUILT_IN_SONGS.map(toSongChoice),
    open: true,
    menu: 'setup',
  },
  {
    key: 'excerpt',
    label: msg('One minute only'),
    help: msg('Plays the heart of the song'),
    kind: 'switch',
    default: false,
  },
  {
    key: 'strict',
    label: msg('Strict timing'),
    help: msg('GREAT needs a hit within {ms} ms', { ms: STRICT_GREAT_MS }),
    kind: 'switch',
    default: false,
  },
  {
    key: 'cameraRotation',
    label: msg('Turn with the rail'),
    help: msg('The camera turns so that you always ride to the right'),
    kind: 'switch',
    default: false,
  },
  {
    key: 'lookAhead',
    label: msg('Look ahead'),
    help: msg('How far the camera leads you'),
    kind: 'number',
    default: 1.5,
    min: 0,
    max: 3,
    step: 0.5,
    unit: msg('beats'),
  },
];

const DIFFICULTY_DESCRIPTIONS: Record<Difficulty, Text> = {
  easy: msg('Taps and holds, with wide timing'),
  normal: msg('Adds flicks and both thumbs'),
  hard: msg('Adds rubbing and drumming'),
  expert: msg('Everything, and fast'),
};

const seatOptions: OptionSpec = [
  {
    key: 'difficulty',
    label: msg('Difficulty'),
    kind: 'choice',
    default: 'easy',
    choices: DIFFICULTIES.map((value) => ({
      value,
      label: DIFFICULTY_NAMES[value],
      note: DIFFICULTY_DESCRIPTIONS[value],
      picture: LEVEL_PICTURES[value === 'normal' ? 'medium' : value],
    })),
    menu: 'setup',
  },
  {
    key: 'oneThumb',
    label: msg('One thumb'),
    help: msg('No note needs both thumbs'),
    kind: 'switch',
    default: false,
    menu: 'setup',
  },
];

export const game: Game<Content, State, Snapshot, RhythmEvent> = {
  meta,
  options,
  seatOptions,
  partyOptions: { excerpt: true },
  ...createSongLoaders(BUILT_IN_REPOSITORY),
  howTo: getHowTo,
  checkReplay,
  start: createState,
  input: handleInput,
  notice: handleNotice,
  tick: advanceTick,
  snapshot: createSnapshot,
  outcome: getOutcome,
  isDecided: ({ riders }) => riders.every(({ finish }) => finish !== null),
  needs: needsSeat,
  pad: createPad,
  bot: createBot,
  cues: getCues,
  sounds,
  loadView: async () => (await import('./view/index.ts')).createView,
};

/** A match runs past the end of its song only while it waits for a phone's input watermark. */
const MAX_OVERRUN_MINUTES = 5;

const ONE_THUMB_WIDGET: Widget = { type: 'surface', id: 'right', label: msg('Tap here'), mode: 'stick', art: RAIL_ART };
const TWO_THUMB_WIDGET: Widget = {
  type: 'row',
  id: 'boosters',
  widgets: [
    { type: 'surface', id: 'left', label: msg('Left thumb'), mode: 'stick', art: RAIL_ART },
    { type: 'surface', id: 'right', label: msg('Right thumb'), mode: 'stick', art: RAIL_ART },
  ],
};

function createPad({ riders }: Snapshot, { seat, options }: Player): Pad {
  const { difficulty = 'easy', tier = 'normal' } = riders.find((rider) => rider.seat === seat) ?? {};
  const text = tier === 'normal' ? DIFFICULTY_NAMES[difficulty] : TIER_NAMES[tier];
  const surfaceWidget = options.oneThumb === true ? ONE_THUMB_WIDGET : TWO_THUMB_WIDGET;
  const widgets: Widget[] = [{ type: 'text', id: 'tier', size: 'note', text }, surfaceWidget];
  return { widgets, motion: { swings: true, touchable: true } };
}

function checkReplay({ content }: Setup<Content>, durationMs: number): void {
  const songDurationMs = readChart(content.chart).durationMs;
  checkDuration(songDurationMs);
  const isWithinSong = content.fromMs >= 0 && content.toMs <= songDurationMs;
  if (!isWithinSong) throw new TextError(msg('the part that it plays is not within its song'));
  const overrunMinutes = Math.ceil((durationMs - getSongEndMs(content)) / 60_000);
  if (overrunMinutes > MAX_OVERRUN_MINUTES) {
    const values = { minutes: overrunMinutes, limit: MAX_OVERRUN_MINUTES };
    throw new TextError(msg('it runs {minutes} minutes past its song, and the limit is {limit}', values));
  }
}

/** Returns the game with the user's song library added. Requires a browser page. */
export function createGameWithUserSongs(loadSongLibrary: Parameters<typeof createSongRepository>[0]): typeof game {
  return { ...game, ...createSongLoaders(createSongRepository(loadSongLibrary)) };
}
