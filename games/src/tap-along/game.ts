import {
  type Bot,
  COLOURS,
  type Cue,
  type Drawing,
  type Game,
  type HowTo,
  type Move,
  type Pad,
  type Random,
  type Setup,
} from 'swingcast/sdk';
import { msg } from './messages.ts';
import { meta } from './meta.ts';
import { createMetronome, getCueTimes } from './metronome.ts';
import {
  createSnapshot,
  createState,
  describeLags,
  getOutcome,
  handleInput,
  handleNotice,
  handleTick,
  type Snapshot,
  type State,
  type TapEvent,
} from './rules/session.ts';

const SPREAD_MS = 45;

/** Creates a bot that taps as if the TV's real lags equalled the configured `lags`. */
function createBot(_seat: number, skill: number, random: Random, { lags }: Setup<null>): Bot<Snapshot> {
  const tapTimesMs = [
    ...getCueTimes('flash').map((atMs) => atMs + lags.screenLagMs),
    ...getCueTimes('click').map((atMs) => atMs + lags.audioLagMs),
  ].map((atMs) => atMs + random.normal() * SPREAD_MS * (1 - skill));
  let lastMs: number | undefined;
  return {
    act(_snapshot, nowMs) {
      const previousMs = lastMs ?? nowMs;
      lastMs = nowMs;
      return tapTimesMs
        .filter((atMs) => atMs > previousMs && atMs <= nowMs)
        .flatMap((atMs): Move[] => [
          { atMs, gesture: { type: 'press', widget: 'right' } },
          { atMs, gesture: { type: 'release', widget: 'right' } },
        ]);
    },
  };
}

const LAMP_RAYS_PATH = 'M48 45H38M112 45h10M57 22l-7-7M103 22l7-7M57 68l-7 7M103 68l7 7';
const LAMP_DRAWING: Drawing[] = [
  { path: 'M80 45h.1', stroke: COLOURS.edge, width: 44 },
  {
    path: 'M80 45h.1',
    stroke: '#ffffff',
    width: 44,
    parts: [{ path: LAMP_RAYS_PATH, stroke: COLOURS.gold, width: 4 }],
    keys: [{ at: 0.48, opacity: 0 }, { at: 0.5 }, { at: 0.7, opacity: 0 }],
  },
];

const getHowTo = (): HowTo => ({
  touch: { line: msg('Tap with each flash'), demonstrations: [{ move: 'tap', onTv: LAMP_DRAWING }] },
});

const PROMPTS = { flash: msg('Tap with each flash'), click: msg('Tap with each click'), measured: msg('Done') };

function buildPad({ phase, isSkippable }: Snapshot): Pad {
  return {
    widgets: [
      { type: 'text', id: 'prompt', size: 'title', text: PROMPTS[phase] },
      { type: 'surface', id: 'right', label: msg('Tap here'), mode: 'stick', disabled: phase === 'measured' },
      ...(isSkippable ? [{ type: 'button', id: 'skip', label: msg('Skip'), tone: 'quiet' } as const] : []),
    ],
  };
}

const PART_LOG_LINES = {
  flash: msg('Tap with each flash: three, then a rest'),
  click: msg('Tap with each click: three, then a rest'),
};

/** Taps produce no sound or haptic cue: it would arrive late, and players would follow it instead of the beat. */
function getCues(event: TapEvent, { players }: Setup<null>): Cue[] {
  if (event.type === 'measured') return [{ type: 'log', line: describeLags(event.lags) }];
  if (event.type === 'part-began') return [{ type: 'log', line: PART_LOG_LINES[event.part] }];
  const { seat } = event;
  const name = players.find((player) => player.seat === seat)?.name ?? '';
  return [{ type: 'log', seat, line: msg('{name} skipped the tap-along', { name }) }];
}

export const game: Game<null, State, Snapshot, TapEvent> = {
  meta,
  options: [
    {
      key: 'short',
      label: msg('Short form'),
      help: msg('Can be skipped, and ends by itself when nobody taps'),
      kind: 'switch',
      default: false,
      menu: 'none',
    },
  ],
  howTo: getHowTo,
  start: createState,
  input: handleInput,
  notice: handleNotice,
  tick: handleTick,
  snapshot: createSnapshot,
  outcome: getOutcome,
  needs: () => false,
  pad: buildPad,
  bot: createBot,
  cues: getCues,
  sounds: {},
  loadMusic: () => Promise.resolve(createMetronome()),
  loadView: async () => (await import('./view/index.ts')).createView,
};
