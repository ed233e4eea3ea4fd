import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Announcer } from './announcer.ts';
import { selectVoice } from './voices.ts';

const createVoice = (name, lang, overrides = {}) => ({ name, lang, localService: true, default: false, ...overrides });

let voices, utterances, activeUtterance, duckCount, update;

beforeEach(() => {
  vi.useFakeTimers();
  [voices, utterances, activeUtterance, duckCount] = [[createVoice('Local', 'en-GB')], [], null, 0];
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text;
  });
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    speak: (utterance) => utterances.push((activeUtterance = utterance)),
    cancel: () => (activeUtterance = null),
  });
  const announcer = new Announcer(() => {
    duckCount += 1;
    return () => (duckCount -= 1);
  });
  update = (lines, overrides = {}, elapsedMs = 300) => {
    announcer.update({ scope: 'card', lines, language: 'en', volume: 0.8, ...overrides });
    vi.advanceTimersByTime(elapsedMs);
  };
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const getSpokenTexts = () => utterances.map(({ text }) => text);

function endUtterance() {
  activeUtterance.onend();
  vi.advanceTimersByTime(300);
}

test('speaks each line once and in order, and ducks the music only meanwhile', () => {
  update(['Darts', 'Swipe up']);
  expect([getSpokenTexts(), duckCount]).toEqual([['Darts'], 1]);
  expect(activeUtterance).toMatchObject({ voice: voices[0], volume: 0.8 });
  endUtterance();
  endUtterance();
  update(['Darts', 'Swipe up']);
  update(['Swipe up']);
  expect([getSpokenTexts(), duckCount]).toEqual([['Darts', 'Swipe up'], 0]);
  update(['Swipe up'], { scope: 'match' });
  expect(getSpokenTexts()).toEqual(['Darts', 'Swipe up', 'Swipe up']);
});

test('cancels a stale line, and never starts the lines behind it', () => {
  update(['Ada, your turn!', 'Swipe up']);
  update(['Bo, your turn!'], {}, 10);
  expect(activeUtterance).toBeNull();
  update(['Cy, your turn!']);
  update([], {}, 60_000);
  expect([getSpokenTexts(), activeUtterance, duckCount]).toEqual([['Ada, your turn!', 'Cy, your turn!'], null, 0]);
});

test('continues after a timeout if the engine fires no end event', () => {
  update(['Darts', 'Swipe up'], {}, 60_000);
  expect([getSpokenTexts(), duckCount]).toEqual([['Darts', 'Swipe up'], 0]);
});

test('is silent without an on-device voice for the language, until one has loaded', () => {
  voices.push(createVoice('Online', 'de-DE', { localService: false, default: true }));
  update(['Hallo'], { language: 'de' });
  expect([utterances, duckCount]).toEqual([[], 0]);
  voices.push(createVoice('Anna', 'de_DE'));
  update(['Hallo'], { language: 'de' });
  expect(activeUtterance.voice.name).toBe('Anna');
});

test('is silent in a browser without speech synthesis', () => {
  vi.stubGlobal('speechSynthesis', undefined);
  update(['Darts']);
  expect(duckCount).toBe(0);
});

test('selectVoice avoids novelty voices, then prefers the browser’s accent', () => {
  const candidates = [
    createVoice('Bad News', 'en-US', { default: true }),
    createVoice('Daniel', 'en-GB', { default: true }),
    createVoice('Samantha', 'en-US'),
  ];
  expect(selectVoice(candidates, 'en', ['en-US']).name).toBe('Samantha');
  expect(selectVoice(candidates, 'en', ['fr']).name).toBe('Daniel');
});
