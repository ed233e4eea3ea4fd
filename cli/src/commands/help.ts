import { PARTY_OPTIONS } from '@swingcast/display/session/party/plan';
import { describeRange, type Option, type OptionSpec } from '@swingcast/sdk/engine';
import { english } from '@swingcast/shared/text';
import { BUILT_IN_REGISTRY } from '../built-in-registry.ts';

const HEADING = `
Games and their --set keys. A key marked * is per player, and takes one value or one for each seat (a,b,c).`;

const formatOption = (option: Option, keySuffix = ''): string =>
  `  ${`${option.key}${keySuffix}`.padEnd(18)} ${english(option.label)}: ${describeRange(option)} (default ${option.default})`;

function formatSection(id: string, spec: OptionSpec, seatSpec: OptionSpec = []): string {
  const seatLines = seatSpec.map((option) => formatOption(option, '*'));
  return [id, ...spec.map((option) => formatOption(option)), ...seatLines].join('\n');
}

/** Formats the help section that lists each built-in game's `--set` keys. */
export async function formatGameOptions(): Promise<string> {
  const games = await Promise.all(BUILT_IN_REGISTRY.games.map((listing) => listing.load()));
  const sections = games.map(({ meta, options, seatOptions }) => formatSection(meta.id, options, seatOptions));
  const seatSpec = games.flatMap((game) => game.seatOptions ?? []);
  return [HEADING, ...sections, formatSection('party', PARTY_OPTIONS, seatSpec)].join('\n\n');
}
