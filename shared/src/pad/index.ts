export type * from './character-editor.ts';
export type * from './gestures.ts';
export * from './icons.ts';
export * from './looks.ts';
export * from './widgets.ts';
export type * from './cards.ts';
