import { messagesOf } from '@swingcast/shared/text';

/** Marks a string for translation. The translations are in `locales`. */
export const msg = messagesOf('phone');
