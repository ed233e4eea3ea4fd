import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { createMemoryEntryDatabase } from '@swingcast/display/store/log-storage';
import { buildLeaderboards } from '@swingcast/display/store/records';
import { addPlayer, appendResult, createCategory, loadStore } from '@swingcast/display/store/store.fixture';
import { listBuiltInNamespaces, readTranslations } from '@swingcast/scripts/messages/namespaces';
import { createBotPlayer, Match, prepareSetup } from '@swingcast/sdk/engine';
import { Translator } from '@swingcast/shared/language';
import { deserializeText, english, joined, Message, serializeMessages } from '@swingcast/shared/text';
import { expect, test } from 'vitest';

const japaneseTranslator = new Translator('ja');
for (const namespace of listBuiltInNamespaces())
  japaneseTranslator.addTranslations(namespace.name, readTranslations(namespace, 'ja'));

const translateStoredText = (text) => japaneseTranslator.translate(deserializeText(text));

/** Saves a result, and returns its record as a new page loads it. */
async function saveAndReload(title, stats = []) {
  const database = createMemoryEntryDatabase();
  const store = await loadStore(undefined, database);
  const category = createCategory('id', { category: title });
  appendResult(store, addPlayer(store, 'Ada', 'phone'), 1, serializeMessages({ category, stats }));
  return (await loadStore(undefined, database)).data.profiles[0].records[0];
}

test.each([
  ['rally', { mode: 'knockout' }, {}],
  ['plinko', { mode: 'rush' }, {}],
  ['bowling', {}, {}],
  ['rhythm', {}, { difficulty: 'normal' }],
  ['rhythm', { excerpt: true }, { difficulty: 'easy' }],
  ['rhythm', { strict: true }, { difficulty: 'expert' }],
  ['rhythm', { strict: true, excerpt: true }, { difficulty: 'hard', oneThumb: true }],
])(
  'a stored %s record with options %j and seat options %j translates as on the results screen',
  async (id, options, seatOptions) => {
    const game = await BUILT_IN_REGISTRY.find(id).load();
    const setup = await prepareSetup(game, { players: [createBotPlayer(0, 0.5, seatOptions)], options });
    const match = new Match(game, setup, 1);
    match.notice({ type: 'ended' });
    const { category = match.translatableOutcome.category, stats } = match.translatableOutcome.results[0];
    const record = await saveAndReload(category, stats);
    expect(japaneseTranslator.translate(category)).not.toBe(english(category));
    expect(translateStoredText(record.category)).toBe(japaneseTranslator.translate(category));
    expect(record.stats.map(({ label }) => translateStoredText(label))).toEqual(
      stats.map(({ label }) => japaneseTranslator.translate(label)),
    );
  },
);

test.each(['Easy', 'Hard · Easy', ' · ', '{n} rounds'])('never translates the song title "%s"', async (title) => {
  const suffix = new Message('rhythm', 'Excerpt');
  const record = await saveAndReload(joined([title, suffix], ' · '));
  expect(japaneseTranslator.translate(suffix)).not.toMatch(/[a-z]/);
  expect(translateStoredText(record.category)).toBe(`${title} · ${japaneseTranslator.translate(suffix)}`);
});

test('a leaderboard with an English name becomes translatable when anyone plays it', async () => {
  const store = await loadStore();
  const title = serializeMessages(new Message('rally', 'Solo'));
  appendResult(store, addPlayer(store, 'Ada', 'a'), 9, { category: createCategory('solo', { category: 'Solo' }) });
  appendResult(store, addPlayer(store, 'Bo', 'b'), 1, { category: createCategory('solo', { category: title }) });
  expect(buildLeaderboards(store.data.profiles)).toMatchObject([{ category: { area: 'rally', id: 'Solo' } }]);
});

test('a stored message with an invalid pattern is shown as its ID', () => {
  expect(deserializeText({ area: 'rally', id: '{n, plural', values: { n: 1 } })).toBe('{n, plural');
});
