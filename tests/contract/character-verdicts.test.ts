import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { fillWithBots, Match, prepareSetup } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';

const DURATION_MS = 15_000;
const CHARACTER = { shape: 'ghost', colour: 'pink', eyes: 'visor', mouth: 'beard', hat: 'crown', outfit: 'cape' };

test.each(BUILT_IN_REGISTRY.games.map((listing) => [listing.meta.id, listing]))(
  'characters and the crowd do not change the events of %s',
  async (_id, listing) => {
    const game = await listing.load();
    const setup = await prepareSetup(game, { players: fillWithBots([], 2, 0.6) });
    function recordEvents(matchSetup) {
      const match = new Match(game, matchSetup, 1).startBots();
      const events = [];
      match.onEvent = (event, _cues, tick) => events.push(JSON.stringify([tick, event]));
      match.advanceTo(DURATION_MS);
      return events;
    }
    const players = setup.players.map((player) => ({ ...player, character: CHARACTER }));
    const expectedEvents = recordEvents(setup);
    expect(expectedEvents).not.toEqual([]);
    expect(recordEvents({ ...setup, players, crowd: [CHARACTER] })).toEqual(expectedEvents);
  },
);
