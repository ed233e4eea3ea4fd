import { GameRegistry } from '@swingcast/display/registry/game-registry';
import * as games from '@swingcast/games';
import * as drills from '@swingcast/games/drills';

export const BUILT_IN_REGISTRY = new GameRegistry(Object.values(games), Object.values(drills));
