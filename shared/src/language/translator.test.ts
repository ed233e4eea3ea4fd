import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  asSentence,
  english,
  extractMessages,
  inCapitals,
  inEnglish,
  joined,
  listOf,
  mapMessages,
  messagesOf,
  numberText,
  restoreMessages,
  TextError,
  textOf,
} from '../text/index.ts';
import { matchLanguage } from './languages.ts';
import { toPseudoLocale } from './pseudo.ts';
import { Translator } from './translator.ts';

const msg = messagesOf('game');
const LIVES_MESSAGE = '{name} has {lives, plural, =0 {no lives} one {# life} other {# lives}}';
const RANK_MESSAGE = '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}';

function createTranslateFunction(language, translations = {}) {
  const translator = new Translator(language);
  translator.addTranslations('game', translations);
  return (text) => translator.translate(text);
}

const toFrench = createTranslateFunction('fr', {
  [LIVES_MESSAGE]: '{name} a {lives, plural, one {# vie} other {# vies}}',
  [RANK_MESSAGE]: '{place, selectordinal, one {#er} other {#e}}',
  Start: 'Jouer',
  'Start // of a race': 'Départ',
  'Hi {name}': 'Salut {name',
});

test("formats plurals and ordinals by the language's rules", () => {
  const lives = [0, 1, 1200].map((count) => msg(LIVES_MESSAGE, { name: 'Ada', lives: count }));
  expect(lives.map(english)).toEqual(['Ada has no lives', 'Ada has 1 life', 'Ada has 1,200 lives']);
  expect(lives.map(toFrench)).toEqual(['Ada a 0 vie', 'Ada a 1 vie', 'Ada a 1\u202f200 vies']);
  const ranks = [1, 2, 11, 23].map((place) => msg(RANK_MESSAGE, { place }));
  expect(ranks.map(english)).toEqual(['1st', '2nd', '11th', '23rd']);
  expect(ranks.map(toFrench)).toEqual(['1er', '2e', '11e', '23e']);
});

test.each([
  ['en', '12,345.68 / 2.0 / 50% / A, B and C'],
  ['de', '12.345,68 / 2,0 / 50\u00a0% / A, B und C'],
  ['ja', '12,345.68 / 2.0 / 50% / A、B、C'],
])('formats numbers and lists in %s', (language, expected) => {
  const parts = [numberText(12345.678), numberText(2, 'tenths'), numberText(0.5, 'percent'), listOf(['A', 'B', 'C'])];
  expect(createTranslateFunction(language)(joined(parts, ' / '))).toBe(expected);
});

test('disambiguates ids by translator note, and falls back to English for a missing or invalid translation', () => {
  const texts = [msg('Start'), msg('Start // of a race'), msg('constructor'), msg('Hi {name}', { name: 'Ada' })];
  expect(texts.map(english)).toEqual(['Start', 'Start', 'constructor', 'Hi Ada']);
  expect(texts.map(toFrench)).toEqual(['Jouer', 'Départ', 'constructor', 'Hi Ada']);
  expect(toFrench(inCapitals(texts[1]))).toBe('DÉPART');
  expect(toFrench(textOf(new TextError(texts[0])))).toBe('Jouer');
});

test('leaves user-supplied strings unchanged', async () => {
  const specialStrings = fc.constantFrom(
    'Start',
    '{x}',
    "'{",
    '#',
    '\\u0041',
    '\\x41',
    '$&',
    '%__lingui_octothorpe__%',
  );
  const names = fc.array(fc.oneof(specialStrings, fc.string())).map((parts) => parts.join(''));
  const property = fc.property(names, (name) => {
    expect(toFrench(name)).toBe(name);
    expect(toFrench(joined([msg(LIVES_MESSAGE, { name, lives: 2 })]))).toBe(`${name} a 2 vies`);
    expect(english(msg('{n, plural, other {# {name}}}', { n: 2, name }))).toBe(`2 ${name}`);
  });
  await fc.assert(property, { seed: 1 });
});

test('serializes a message as English, and restores it from the extracted messages', () => {
  const pad = {
    widgets: [{ label: msg(LIVES_MESSAGE, { name: msg('Start'), lives: 1 }) }, { label: 'Start', value: 0.5 }],
  };
  const parsedPayload = JSON.parse(JSON.stringify({ pad, messages: extractMessages(pad) }));
  expect(JSON.stringify(parsedPayload.pad)).toBe(
    '{"widgets":[{"label":"Start has 1 life"},{"label":"Start","value":0.5}]}',
  );
  expect(inEnglish(pad).widgets[0].label).toBe('Start has 1 life');
  expect(mapMessages(restoreMessages(parsedPayload.pad, parsedPayload.messages), toFrench)).toEqual({
    widgets: [{ label: 'Jouer a 1 vie' }, { label: 'Start', value: 0.5 }],
  });
});

test.each([null, 7, { id: 'x' }, { area: '', id: '{', values: {} }, { area: '', id: 'x', values: { a: null } }])(
  'keeps the English string for the invalid message %j',
  (label) => expect(restoreMessages({ label: 'Go' }, { label }).label).toBe('Go'),
);

test('matchLanguage returns the first supported language tag', () => {
  expect([['nl', 'pt-BR', 'en'], ['JA'], ['nl'], ['constructor']].map(matchLanguage)).toEqual([
    'pt',
    'ja',
    undefined,
    undefined,
  ]);
});

test.each(['Go', 'Play with motion', 'Your seat is kept. Stay on the same Wi-Fi.'])(
  'toPseudoLocale lengthens "%s" by 40%%',
  (text) => {
    expect(toPseudoLocale(text)).toHaveLength(Math.ceil(text.length * 1.4));
    expect(toPseudoLocale(text)).not.toMatch(/[aeiouy]/i);
  },
);

test.each(['דנה', 'علي', '\u{1e900}'])('isolates the right-to-left value %s only for display', (name) => {
  const toEnglish = createTranslateFunction('en');
  const isolatedName = `\u2068${name}\u2069`;
  const message = msg('{substitute} plays for {name}', { substitute: 'Zoé 猫', name });
  expect(toEnglish(message)).toBe(`Zoé 猫 plays for ${isolatedName}`);
  expect(toEnglish(msg('{names} win', { names: listOf([name, 'Ada']) }))).toBe(`${isolatedName} and Ada win`);
  expect(toEnglish(asSentence(`ada ${name}`))).toBe(`\u2068Ada ${name}\u2069`);
  // The French translation is invalid, so this renders the English fallback.
  expect(toFrench(msg('Hi {name}', { name }))).toBe(`Hi ${isolatedName}`);
  expect(english(message)).toBe(`Zoé 猫 plays for ${name}`);
  expect(message.toJSON()).toBe(english(message));

  const pad = { title: message };
  const restoredPad = restoreMessages(inEnglish(pad), extractMessages(pad));
  expect(mapMessages(restoredPad, toEnglish).title).toBe(`Zoé 猫 plays for ${isolatedName}`);
});
