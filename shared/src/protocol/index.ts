export * from './limits.ts';
export type * from './messages.ts';
export * from './names.ts';
export type * from './relay-events.ts';
export * from './text.ts';
export * from './validators.ts';
export * from './saved-log.ts';
export * from './pairing.ts';
