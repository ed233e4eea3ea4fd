// Match endings, History, Rivals and the daily challenge, through the screens and real sockets.
import { formatRivalry } from '@swingcast/display/screens/history/lobby-extras';
import { GameRegistry } from '@swingcast/display/registry/game-registry';
import { countCompletedChallenges, findDailyChallenge } from '@swingcast/display/session/history/daily-challenge';
import { english } from '@swingcast/shared/text';
import { describe, expect } from 'vitest';
import { STUB_OUTPUTS } from './tv-harness.fixture.ts';
import { test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const getProfile = (harness, name) => harness.session.profiles.all.find((profile) => profile.name === name);

/** Lets a bot of each of `skills` finish the match for a person, and skips the end delay. */
function finishMatch(harness, skills) {
  const { match } = harness;
  match.setup.players
    .filter(({ control }) => control !== 'bot')
    .forEach(({ seat }, index) => {
      match.addBot(seat, skills[index]);
      match.advanceWatermark(seat, 1e9);
    });
  match.advanceTo(30 * 60_000);
  harness.session.match.state.endedAtMs = -Infinity;
  return waitUntil(() => harness.session.matches.report);
}

/** Plays a seeded match. The TV's clock is stopped until the bots take over, so that its result never varies. */
async function playMatch(harness, gameId, options, skills, seed = 1) {
  const { dependencies } = harness.tv;
  const { now } = dependencies;
  const startMs = now();
  dependencies.now = () => startMs;
  await harness.session.matches.start({ listing: harness.registry.find(gameId), options, seed });
  dependencies.now = now;
  return finishMatch(harness, skills);
}

/** The first player wins. */
const playBowling = (harness) => playMatch(harness, 'bowling', { frames: 2 }, [1, 0]);

async function enableAutoplay(harness, overrides = {}) {
  harness.outputs = { ...STUB_OUTPUTS, canAutoplay: () => true, ...overrides };
  await harness.loadTv();
}

/** Waits for the stage's replay, and pauses it so that it does not end by itself. */
async function holdReplay({ session: { matches } }) {
  const player = await waitUntil(() => matches.replay);
  player.pause();
  return player;
}

function markRivalsBeaten(harness, name, ...rivalIds) {
  const category = { game: 'rally', categoryId: 'ladder', category: 'Rivals', lowerIsBetter: false };
  const progress = { ratingChange: 0, earned: rivalIds.map((id) => `beat-${id}`) };
  const result = {
    profileId: getProfile(harness, name).id,
    category,
    rank: 1,
    score: 11,
    stats: [],
    figures: [],
    progress,
  };
  harness.store.append({ type: 'result', versus: true, results: [result] });
}

describe.concurrent('the end of a match', () => {
  test('saves the result, plays the highlight, and then shows the winner', async ({ harness }) => {
    await enableAutoplay(harness);
    const ada = await harness.join('Ada');
    await harness.join('Bo');
    const { highlight } = await playBowling(harness);
    expect(getProfile(harness, 'Ada').records).toMatchObject([{ played: 1, wins: 1 }]);
    const player = await holdReplay(harness);
    await waitUntil(() => harness.title === 'Best moment');
    expect(player.startMs).toBe(highlight.startMs);
    await player.seek(Infinity);
    await waitUntil(() => harness.title === 'Ada wins!');
    await ada.press('Details', 'Best moment', 'Skip', 'Back', 'All games');
    await waitUntil(() => harness.tv.isAtHome);
    expect([harness.session.matches.replay, english(formatRivalry(harness.session))]).toEqual([null, 'Ada leads 1–0']);
  });

  test('its buttons work during the highlight', async ({ harness }) => {
    await enableAutoplay(harness);
    await harness.join('Ada');
    await playBowling(harness);
    await holdReplay(harness);
    await harness.pressOnTv('Details');
    await waitUntil(() => harness.phones[0].findWidget('Watch replay'));
    await harness.pressOnTv('Back', 'Rematch');
    await finishMatch(harness, [1]);
    await holdReplay(harness);
    await harness.pressOnTv('Rematch');
    await waitUntil(() => harness.match);
    expect([harness.session.matches.replay, harness.session.matches.reel.playlist]).toEqual([null, null]);
  });

  test('shows the winner and no error if the highlight cannot be loaded', async ({ harness }) => {
    let loadCount = 0;
    const loadPresentation = () =>
      loadCount++ === 0 ? STUB_OUTPUTS.loadPresentation() : Promise.reject(new Error('lost'));
    await enableAutoplay(harness, { loadPresentation });
    const ada = await harness.join('Ada');
    await playBowling(harness);
    await waitUntil(() => loadCount === 2 && ada.findWidget('Details') && !ada.findWidget('Skip'));
    expect(harness.session.notice).toBeUndefined();
  });

  test('retains the result if no replay can be stored', async ({ harness }) => {
    const ada = await harness.join('Ada');
    await harness.join('Bo');
    harness.journals.write = () => Promise.reject(new Error('QuotaExceededError'));
    await playBowling(harness);
    await ada.press('All games');
    await waitUntil(() => harness.tv.isAtHome);
    await harness.loadTv();
    await harness.pressOnTv('History', 'Ada won');
    expect(harness.tv.top.getItems().map(({ id }) => id)).toEqual(['back']);
  });
});

describe.concurrent('a replay', () => {
  test('plays from History after a reload, with pause and seek', async ({ harness }) => {
    const ada = await harness.join('Ada');
    await harness.join('Bo');
    await playBowling(harness);
    await harness.pressOnTv('All games');
    await harness.loadTv();
    await harness.pressOnTv('History', 'Head-to-heads', 'Ada won', 'Watch replay', 'Pause');
    const { replay } = harness.session.matches;
    const pausedMs = replay.positionMs;
    await harness.pressOnTv('10 s on');
    expect(replay.positionMs).toBeCloseTo(pausedMs + 10_000);
    await harness.pressOnTv('10 s back', '10 s back');
    expect([replay.positionMs, replay.isPaused]).toEqual([0, true]);
    await waitUntil(() => ada.link.status === 'seated' && ada.findWidget('Slow motion'));
    await ada.press('Back');
    await waitUntil(() => harness.title === 'Ada won');
    expect(getProfile(harness, 'Ada').records).toMatchObject([{ played: 1 }]);
  });

  test('plays from a dropped file, and a damaged file is refused with its cause', async ({ harness }) => {
    await harness.join('Ada');
    await playBowling(harness);
    await harness.pressOnTv('Save replay', 'All games');
    const [{ text }] = harness.downloads;
    harness.tv.handleDroppedFiles([new File([text.slice(0, 500)], 'replay.json')]);
    expect(await waitUntil(() => harness.session.notice)).toMatch(/replay/);
    expect(harness.tv.isAtHome).toBe(true);
    harness.tv.handleDroppedFiles([new File([text], 'replay.json')]);
    await waitUntil(() => harness.title === 'Bowling replay');
  });
});

describe.concurrent('Rivals', () => {
  test('names the next rival after a win, and offers a rematch after a loss', async ({ harness }) => {
    const ada = await harness.join('Ada');
    await playMatch(harness, 'rally', { mode: 'ladder', rival: 'pip' }, [1]);
    await ada.press('Next: Lofty');
    await waitUntil(() => harness.match);
    expect(harness.match.setup.players.map(({ name }) => name)).toEqual(['Ada', 'Lofty']);
    harness.session.matches.abandon();
    await playMatch(harness, 'rally', { mode: 'ladder', rival: 'lofty' }, [0]);
    await ada.press('Rematch');
    await waitUntil(() => harness.match);
    expect(harness.match.setup.players[1].name).toBe('Lofty');
  });

  test.for(['Rivals', 'Rally'])(
    'with a second phone, %s starts the captain’s next rival',
    async (tile, { harness }) => {
      const ada = await harness.join('Ada');
      await harness.join('Bo');
      markRivalsBeaten(harness, 'Ada', 'pip', 'lofty');
      await harness.startGame(ada, 'rally', tile, { mode: 'ladder', rival: 'pip' });
      expect(harness.match.setup.players.map(({ name }) => name)).toEqual(['Ada', 'Basher']);
    },
  );

  test('offers no locked rival, in its own menu or in More settings', async ({ harness }) => {
    const ada = await harness.join('Ada');
    await harness.join('Bo');
    markRivalsBeaten(harness, 'Ada', 'pip');
    harness.session.data.setGameOptions('rally', { mode: 'ladder' });
    await ada.press('Rally', 'More settings');
    await waitUntil(() => ada.findWidget('Gets harder'));
    expect(ada.findWidget('Rival')).toBeUndefined();
    harness.tv.navigateHome();
    await ada.press('Rivals');
    const names = [];
    for (let count = 0; count < 3; count += 1) {
      await ada.stepOption('Rival');
      names.push(ada.findWidget('Rival').value);
    }
    expect(names).toEqual(['Pip', 'Lofty', 'Pip']);
    await ada.stepOption('Player');
    expect(ada.findWidget('Rival')).toBeUndefined();
    await ada.press('Start');
    await waitUntil(() => harness.match);
    expect(harness.match.setup.players.map(({ name }) => name)).toEqual(['Bo', 'Pip']);
  });
});

describe.concurrent('unlocks', () => {
  const getUnlocks = ({ attributedResults }) => attributedResults.map(({ unlockedItemIds }) => unlockedItemIds);

  test('a first win is announced once, on the winner’s phone', async ({ harness }) => {
    const ada = await harness.join('Ada');
    await harness.join('Bo');
    const [adaIds, boIds] = getUnlocks(await playBowling(harness));
    expect([adaIds, boIds]).toEqual([['party-hat'], []]);
    await waitUntil(() => ada.link.pad.widgets.some(({ text }) => /^Unlocked: Party hat/i.test(text)));
    expect(getUnlocks(await playBowling(harness))).toEqual([[], []]);
  });

  test('the daily challenge counts once, at its score, with its seed', async ({ harness }) => {
    const { meta, load } = harness.registry.find('bowling');
    const challenge = { title: 'Two frames', options: { frames: 2 }, minScore: 1 };
    harness.registry = new GameRegistry([{ meta, load, challenges: [challenge] }], []);
    await harness.loadTv();
    const ada = await harness.join('Ada');
    await ada.press('Daily challenge', 'Start');
    const { seed, setup } = await waitUntil(() => harness.match);
    expect(setup.options.frames).toBe(2);
    expect(findDailyChallenge(harness.registry, { gameId: 'bowling', seed })).toMatchObject(challenge);
    harness.session.matches.abandon();
    /** The seed depends on the date, so a match may also earn a medal. */
    async function play(matchSeed) {
      const [itemIds] = getUnlocks(await playMatch(harness, 'bowling', challenge.options, [1], matchSeed));
      return [countCompletedChallenges(getProfile(harness, 'Ada')), itemIds.includes('bunny-ears')];
    }
    expect(await play(seed + 1)).toEqual([0, false]);
    challenge.minScore = 61;
    expect(await play(seed)).toEqual([0, false]);
    challenge.minScore = 1;
    expect(await play(seed)).toEqual([1, true]);
    expect(await play(seed)).toEqual([1, false]);
    await ada.press('Again');
    expect((await waitUntil(() => harness.match)).seed).toBe(seed);
  });
});
