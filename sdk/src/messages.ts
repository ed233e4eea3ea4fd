import { messagesOf } from '@swingcast/shared/text';

/** Marks a string for translation. The translations are in `sdk/src/locales`. */
export const msg = messagesOf('sdk');
