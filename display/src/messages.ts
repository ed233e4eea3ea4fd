import { messagesOf } from '@swingcast/shared/text';

/** Marks a string for translation. The translations are in `display/src/locales`. */
export const msg = messagesOf('tv');
