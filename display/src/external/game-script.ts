// An external game is one CommonJS script that gets the SDK and Pixi through `require`, since TVs lack import maps.
import type { Game } from '@swingcast/sdk/engine';

export const RULES_MODULE = 'swingcast/sdk';
/** These modules require a DOM, so only a game's view may import them. */
export const VIEW_MODULES = ['swingcast/sdk/view', 'pixi.js'] as const;

export type SharedModules = Partial<Record<typeof RULES_MODULE | (typeof VIEW_MODULES)[number], object>>;

export type GameScript = (require: (name: string) => object, module: { exports: object }, assetBase: string) => void;
export const SCRIPT_PARAMETERS = ['require', 'module', 'swingcastAssetBase'] as const;

const REQUIRED_METHODS = [
  'start',
  'input',
  'notice',
  'tick',
  'snapshot',
  'outcome',
  'needs',
  'pad',
  'bot',
  'cues',
  'loadView',
] as const;

function validateGameExport(moduleExports: { default?: Partial<Game> }): Game {
  const game = moduleExports.default;
  if (!game?.meta) throw new Error('its index file must have the game as its default export');
  const missingMembers: string[] = REQUIRED_METHODS.filter((name) => typeof game[name] !== 'function');
  if (!Array.isArray(game.options)) missingMembers.push('options');
  if (!game.sounds) missingMembers.push('sounds');
  if (missingMembers.length > 0) throw new Error(`the game has no ${missingMembers.join(', ')}`);
  return game as Game;
}

export function runGameScript(script: GameScript, modules: SharedModules, assetBase: string): Game {
  const module = { exports: {} };
  function require(name: string): object {
    const sharedModule = modules[name as keyof SharedModules];
    if (sharedModule) return sharedModule;
    throw new Error(`the rules import "${name}", which needs a page; import the view with import() inside loadView`);
  }
  script(require, module, assetBase);
  return validateGameExport(module.exports);
}
