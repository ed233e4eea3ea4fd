import type { Game, Listing, OptionSpec } from '@swingcast/sdk/engine';
import { TextError } from '@swingcast/shared/text';
import { wrapImportError } from '../context.ts';

/** A `TextError` already explains its cause, as when an external game throws. Any other error is a failed import. */
export function loadGame(listing: Listing): Promise<Game> {
  const gamePromise = listing.load();
  return gamePromise.catch((error: unknown) =>
    error instanceof TextError ? gamePromise : wrapImportError(listing.meta.title, gamePromise),
  );
}

/** Resolves the dynamic choices of `game.options`. A stored choice that no longer exists falls back to the default. */
export async function loadOptionSpec(game: Game): Promise<OptionSpec> {
  const dynamicChoices = (await game.listChoices?.()) ?? {};
  return game.options.map((option) => {
    if (option.kind !== 'choice' || !option.open) return option;
    const allChoices = [...option.choices, ...(dynamicChoices[option.key] ?? [])];
    const choices = [...new Map(allChoices.map((choice) => [choice.value, choice])).values()];
    return { ...option, choices, open: false };
  });
}
