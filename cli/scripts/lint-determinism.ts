// Part of `npm run lint`: runs the determinism check of `swingcast check` on the source in the working directory.
import { globSync } from 'node:fs';
import { SDK_VERSION } from '@swingcast/sdk';
import { type DeterminismPolicy, EXTERNAL_GAME_POLICY, findIndeterminism } from '../src/check/determinism.ts';
import { describeProblem } from '../src/external/source-mapper.ts';

/** These run without a DOM and give the same results in every JavaScript engine. */
const RULES_PACKAGES = ['swingcast/sdk', 'planck', 'valibot'];

const GAME_POLICY: DeterminismPolicy = {
  ...EXTERNAL_GAME_POLICY,
  followsListings: true,
  isImportAllowed: (specifier) =>
    specifier.startsWith('.') ? !/\/view(\/|\.ts$|$)/.test(specifier) : RULES_PACKAGES.includes(specifier),
};

const ENGINE_POLICY: DeterminismPolicy = {
  // An easing function for views.
  exemptMembers: ['spring'],
  followsListings: false,
  isImportAllowed: (specifier) => !/^(lit|pixi\.js|@pixi|\.\/sdk\/src\/menus)(\/|$)/.test(specifier),
  isGlobalAllowed: () => false,
};

/** Maps a glob of entry files to their policy. */
const POLICIES: Record<string, DeterminismPolicy> = {
  'games/src/*.ts': GAME_POLICY,
  // Covers a listing whose `load` calls import() indirectly, which `followsListings` cannot follow.
  'games/src/**/game.ts': GAME_POLICY,
  '{examples/*,cli/template}/index.ts': GAME_POLICY,
  'sdk/src/engine/**/*.ts': ENGINE_POLICY,
  // `swingcast/sdk` also exports the synthesiser, which does not affect a match.
  'sdk/src/index.ts': { ...ENGINE_POLICY, isGlobalAllowed: () => true },
};

const results = await Promise.all(
  Object.entries(POLICIES).flatMap(([pattern, policy]) =>
    globSync(pattern, { exclude: ['**/*.{test,fixture}.ts'] }).map((entry) =>
      findIndeterminism({ path: process.cwd(), entry, sdk: SDK_VERSION }, policy),
    ),
  ),
);
for (const description of new Set(results.flat().map(describeProblem))) {
  console.error(description);
  process.exitCode = 1;
}
