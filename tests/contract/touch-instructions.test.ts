// A touch player must never be told to move the phone.
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { game as rally } from '@swingcast/games/rally/game';
import { listTips } from '@swingcast/games/rally/view/tips';
import { createBotPlayer, Match, prepareSetup } from '@swingcast/sdk/engine';
import { inEnglish } from '@swingcast/shared/text';
import { expect, test } from 'vitest';
import darts from '../../examples/darts/index.ts';

const MOTION_PATTERN =
  /tilt|wrist|shake|flick the|and (swing|flick)|swing (to|with|at|after|gently|firmly|hard)|gentle swing|screen (up|down|to)|(turn|point) your phone/i;
const MOTION_MOVES = ['swing', 'point', 'throw-underarm', 'throw-overarm', 'tilt', 'flick'];
const TEXT_KEYS = ['text', 'label', 'note', 'value'];
const MAX_MATCH_MS = 100_000;

const LISTINGS = [...BUILT_IN_REGISTRY.allListings, { meta: darts.meta, load: async () => darts }];

const createPlayers = (control) => [0, 1].map((seat) => ({ ...createBotPlayer(seat, 0.5), control }));

/** Returns every text of the pads that `control` gets while bots play `game`, and of the log. */
async function collectTexts(game, control) {
  const players = createPlayers(control).slice(0, game.meta.seats[1]);
  const setup = await prepareSetup(game, { players, options: game.partyOptions });
  const match = new Match(game, setup, 1);
  for (const { seat } of players) match.addBot(seat, 0.5);
  const texts = new Set();
  for (; !match.outcome && match.nowMs < MAX_MATCH_MS; match.advanceTo(match.nowMs + 400)) {
    const pad = inEnglish(game.pad(match.snapshot, setup.players[0]));
    JSON.stringify(pad, (key, value) => (TEXT_KEYS.includes(key) ? void texts.add(String(value)) : value));
  }
  return [...texts, ...match.log.map(({ line }) => line)];
}

const filterMotionTexts = (texts) => texts.map(String).filter((text) => MOTION_PATTERN.test(text));

test.each(LISTINGS.map((listing) => [listing.meta.id, listing]))(
  '%s describes no phone movement in a touch player’s pads, log or card',
  async (_id, listing) => {
    const game = await listing.load();
    const { options } = await prepareSetup(game, { players: createPlayers('touch').slice(0, 1) });
    const instruction = game.howTo?.(options, createPlayers('touch')).touch;
    const cardTexts = instruction ? [instruction.line] : (game.meta.controls ?? []).map(({ text }) => text);
    const texts = await collectTexts(game, 'touch');
    expect(texts).not.toEqual([]);
    expect(filterMotionTexts([...cardTexts, ...texts])).toEqual([]);
    expect(instruction?.demonstrations.filter(({ move }) => MOTION_MOVES.includes(move)) ?? []).toEqual([]);
  },
);

test('the same search finds a motion player’s instructions', async () => {
  expect(filterMotionTexts(await collectTexts(darts, 'motion'))).toEqual(['Hold and flick']);
});

test.each(['coop', 'classic', 'knockout'])('Rally’s %s tips describe phone movement only for motion', async (mode) => {
  const listMotionTips = async (control) =>
    filterMotionTexts(
      listTips(await prepareSetup(rally, { players: createPlayers(control), options: { mode, spin: true } })),
    );
  expect(await listMotionTips('touch')).toEqual([]);
  expect(await listMotionTips('motion')).not.toEqual([]);
});
