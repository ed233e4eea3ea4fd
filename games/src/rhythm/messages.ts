import { messagesOf } from 'swingcast/sdk';

/** Marks text for translation. The translations are in `locales`. */
export const msg = messagesOf('rhythm');
