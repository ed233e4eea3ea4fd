// The registry of built-in games: one `Listing` export per game.
export { rally } from './rally/index.ts';
export { plinko } from './plinko/index.ts';
export { rhythm } from './rhythm/index.ts';
export { bowling } from './bowling/index.ts';
