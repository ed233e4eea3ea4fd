type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default' | 'name'>;

/** Apple's systems list these sound-effect and robotic voices among the ordinary ones. */
const NOVELTY_VOICE_PATTERN =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Android writes tags such as `en_US`. */
const normalizeTag = (tag: string): string => tag.toLowerCase().replace(/_/g, '-');

/**
 * Returns the best on-device voice for `language`, or undefined. Any other voice would send the players' names to a
 * server. `preferredTags` are the browser's BCP 47 tags, which select the accent.
 */
export function selectVoice<T extends Voice>(
  voices: readonly T[],
  language: string,
  preferredTags: readonly string[],
): T | undefined {
  const getRank = (voice: T): number =>
    4 * Number(!NOVELTY_VOICE_PATTERN.test(voice.name)) +
    2 * Number(preferredTags.map(normalizeTag).includes(normalizeTag(voice.lang))) +
    Number(voice.default);
  return voices
    .filter(({ localService, lang }) => localService && normalizeTag(lang).split('-')[0] === language)
    .sort((a, b) => getRank(b) - getRank(a))[0];
}

/** Returns the on-device voice for `language`. The list may be empty at first, until `voiceschanged` fires. */
export function findVoice(language: string): SpeechSynthesisVoice | undefined {
  if (typeof speechSynthesis === 'undefined') return undefined;
  return selectVoice(speechSynthesis.getVoices(), language, navigator.languages);
}
