// The API for a game's menu screens. It is separate from `sdk/view`, so that menus do not depend on Pixi.
export { t } from '@swingcast/shared/language';
export { decodeBase64, encodeBase64, splitIntoChunks } from '@swingcast/shared/utilities/chunks';
export type * from './library.ts';
export type * from './menu.ts';
export * from './icon.ts';
export * from './items.ts';
export * from './confirmation.ts';
export type * from './progression.ts';
