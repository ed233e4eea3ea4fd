// Version 1 keyed records and awards by their English names. This module maps those names to IDs.

const RALLY_MODE_IDS = new Map([
  ['Solo', 'solo'],
  ['Co-op', 'coop'],
  ['Classic singles', 'singles'],
  ['Classic doubles', 'doubles'],
  ['Knockout', 'knockout'],
]);
const BUILT_IN_SONG_PATTERN =
  /^(Neon Causeway|Pocket Money|Pixel Comet) · (Easy|Normal|Hard|Expert)( · Strict)?( · Excerpt)?$/;

const toKebabCase = (name: string): string => name.toLowerCase().replace(/ /g, '-');

/** Any other name, such as that of a custom song, is used as the ID until that category is next played. */
export function getVersion1CategoryId(game: string, name: string): string {
  if (game === 'rally') return RALLY_MODE_IDS.get(name) ?? name;
  if (game === 'plinko') return name.replace(/^(\d+) rounds?, (\w+) shoves$/, 'rounds-$1/shoves-$2');
  if (game === 'party') return name.replace(/^(\d+) rounds$/, 'rounds-$1');
  return game === 'rhythm' && BUILT_IN_SONG_PATTERN.test(name) ? name.split(' · ').map(toKebabCase).join('/') : name;
}

export const getVersion1AwardId = toKebabCase;
