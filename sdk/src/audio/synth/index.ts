export type { Layer, Patch } from '../../engine/instrument.ts';
export type { Arrangement } from './arrangement.ts';
export { loadTrack, renderBackgroundLayers } from './tracks.ts';
