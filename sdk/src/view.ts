// The API for a game's view. It requires a DOM, so rules must not import it.
export type { AnimationName, Expression, Facing } from '@swingcast/shared/character';
export { getCharacter } from '@swingcast/shared/character';
export { t } from '@swingcast/shared/language';
export { loadAudio } from './audio/load-audio.ts';
export type * from './engine/view.ts';
export * from './stage/art.ts';
export * from './stage/character/character-sprite.ts';
export { listSpectators } from './stage/character/crowd.ts';
export { paintCharacter } from './stage/character/paint-character.ts';
export { avatarTexture } from './stage/character/textures.ts';
export * from './stage/label.ts';
export { Pen } from './stage/pen/pen.ts';
export { layPlayerPanels } from './stage/player-panels.ts';
export { heldPose, Racket, turnedPose } from './stage/racket.ts';
