import { messagesOf } from 'swingcast/sdk';

/** Marks a string for translation. The translations are in `locales`. */
export const msg = messagesOf('plinko');
