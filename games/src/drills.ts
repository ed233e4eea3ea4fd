// Drills calibrate a player or the TV for all games. They run as matches and store no records.
export { warmUp } from './warm-up/index.ts';
export { tapAlong } from './tap-along/index.ts';
