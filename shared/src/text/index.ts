// Translatable text. This module does not depend on the page's language, so game rules may use it.
export * from './serialization.ts';
export * from './compose.ts';
export * from './message.ts';
